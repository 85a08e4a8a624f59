"""The medium and hard bots: each decision is a step of the best plan for the rest of the turn."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from msgspec.structs import replace

from games.battlelore_creatures import commands as c
from games.battlelore_creatures import reducer
from games.battlelore_creatures.bots import reacting, skirmish
from games.battlelore_creatures.bots.evaluation import Evaluator, Weights
from games.battlelore_creatures.bots.ground import special_worth
from games.battlelore_creatures.bots.odds import FACE, Roll, life, stance_of
from games.battlelore_creatures.bots.outlook import Outlook
from games.battlelore_creatures.bots.planner import Plan, Planner
from games.battlelore_creatures.bots.rules_of_thumb import score_routine
from games.battlelore_creatures.events import CardPlayed, OrdersAdded
from games.battlelore_creatures.pack.shape import Face, Moment, Slot, TimedLoreCard
from games.battlelore_creatures.rules import command_cards, flow, moments, spells
from games.battlelore_creatures.rules.board import Hex
from games.battlelore_creatures.state import Cast, State
from games.core.decision import Decision
from games.core.step import Step
from games.core.tuples import unique

#: Stands in for the dice of a card that rolls for its orders.
TYPICAL_ROLL: tuple[Face, ...] = ("blue", "green", "red")
#: The moments that are still to come in each phase, of the lore cards that change a plan.
MOMENTS_LEFT: dict[str, tuple[Moment, ...]] = {
    "card": ("with_command", "orders", "moves"),
    "orders": ("orders", "moves"),
    "moves": ("moves",),
}
MEMORY = "intent"
TARGETS_WEIGHED = 3


class Style(NamedTuple):
    """How a level plays. It weighs `breadth` parts at each step of a plan, and polishes its `finalists`."""

    weights: Weights
    breadth: int
    finalists: int
    #: Whether it lets itself be asked for reactions that it does not hold, which keeps its hand secret.
    bluffs: bool


class Course(NamedTuple):
    """One way to go on with the turn: from `state`, which has the lore card's effect, by `plan`."""

    opening: c.Command | None
    spell: c.PlayLoreCard | None
    #: What the lore card does beyond the plan, less the worth of the cards and tokens that are spent.
    bonus: float
    state: State
    plan: Plan


class Intent(NamedTuple):
    """A course as it is remembered. It holds as long as the turn has one of its `marks`."""

    marks: tuple[object, ...]
    spell: c.PlayLoreCard | None
    steps: tuple[tuple[Hex, Slot | None, Hex], ...]


def mark(state: State) -> object:
    """Sums up what a plan for this turn rests on, which the plan's own orders and moves do not change."""
    turn = state.turn
    slots = sorted([*turn.orders, *(order.using for _, order in state.ordered())])
    enemies = [(hex, state.units[hex]) for hex in state.army(1 - turn.seat)]
    return turn.number, turn.card.id, slots, turn.casts, enemies, len(state.units), state.sites


class Tactician:
    """Makes one decision."""

    def __init__(self, decision: Decision[c.Command, Any, Any], style: Style) -> None:
        self.decision = decision
        self.style = style
        self.state: State = decision.imagine()
        self.seat = decision.seat
        self.evaluator = Evaluator(self.state, self.seat, style.weights)

    @cached_property
    def planner(self) -> Planner:
        breadth = 1 + self.decision.budget(self.style.breadth)
        return Planner(Outlook(self.evaluator), breadth, self.decision.out_of_time)

    def worth(self, course: Course) -> float:
        return self.planner.worth(course.plan) + course.bonus

    def keeping(self, orders: tuple[Slot, ...]) -> float:
        """Values a command card in hand by the units that it could soon send into battle."""
        outlook, idle, total = self.planner.outlook, self.state.army(self.seat), 0.0
        ready = {hex: 0.2 + outlook.readiness(self.state.units[hex], hex) for hex in idle}
        idle.sort(key=ready.__getitem__, reverse=True)
        for slot in orders:
            if hex := next(
                (hex for hex in idle if command_cards.fits(self.state.units[hex], hex, slot)), None
            ):
                idle.remove(hex)
                total += ready[hex]
        return self.style.weights.card_kept * total

    def with_card(self, id: str) -> Course:
        state, seat = self.state, self.seat
        played = command_cards.acts_as(state, seat, state.pack.command_card_by_id[id])
        given = command_cards.orders_given(state, seat, played, TYPICAL_ROLL)
        begun = reducer.apply(state, CardPlayed(seat, id, played, given, ()))
        kept = self.keeping(given) * (1 + (begun.turn.card.bonus_dice + begun.turn.card.melee_dice) / 2)
        return Course(c.PlayCard(id), None, -kept, begun, self.planner.sketch(begun))

    def aimed_spell(self, card: TimedLoreCard, hex: Hex) -> float:
        state, evaluator, unit = self.state, self.evaluator, self.state.units[hex]
        strength, stance = moments.strength_of(card, state.council(self.seat)), stance_of(state, unit, hex)
        match card.effect:
            case "bolt":
                return evaluator.blow(Roll(strength, 0, unit.poisoned), unit, stance)
            case "heal":
                healed = min(strength, unit.kind.figures - unit.figures)
                return evaluator.harm(unit, healed + unit.poisoned, healed * 0.2 / unit.figures)
            case "terror" if not stance.critical_only:
                owed = max(0, strength - stance.boldness) * stance.hexes_per_flag
                lost = (
                    strength if unit.webbed else max(0, owed - stance.room) + owed * FACE * stance.frightened
                )
                return evaluator.harm(unit, min(lost, life(unit)), lost >= life(unit))
            case "web" | "poison":
                return 0.03 * unit.kind.dice + 0.05 * len(state.beside(hex, self.seat))
        return 0

    def spell_in_plan(self, plain: Course, card: TimedLoreCard, hex: Hex) -> float:
        """Values an aimed card by what it adds to the turn's battles, and takes from the enemy's reply."""
        state, unit, outlook = plain.state, plain.state.units[hex], self.planner.outlook
        strength, stands = moments.strength_of(card, state.council(self.seat)), plain.plan.stands
        if card.effect == "bolt":
            return outlook.worth(stands, bolt=(hex, Roll(strength, 0, unit.poisoned))) - outlook.worth(stands)
        step = Step(state, reducer.apply, self.decision.chance)
        spells.cast_on_unit(step, Cast(self.seat, card.id, card.effect, strength), hex)
        after = Outlook(Evaluator(step.state, self.seat, self.style.weights))
        planner = Planner(after, 1, self.decision.out_of_time)
        gain = planner.worth(planner.sketch(step.state)) - self.planner.worth(plain.plan)
        if card.effect == "heal":
            healed = step.state.units[hex].figures - unit.figures
            return gain + self.evaluator.harm(unit, healed + unit.poisoned, 0)
        # A web or poison outlasts the turns that a plan weighs.
        return gain + (0.02 * unit.kind.dice if card.effect == "web" else 0.05)

    def aim(self, plain: Course, card: TimedLoreCard, hexes: list[Hex]) -> tuple[float, Hex]:
        """Picks a card's target, and says what it gains there."""
        best = sorted(hexes, key=lambda hex: self.aimed_spell(card, hex), reverse=True)[:TARGETS_WEIGHED]
        if not self.style.finalists or card.effect == "terror":
            return self.aimed_spell(card, best[0]), best[0]
        return max((self.spell_in_plan(plain, card, hex), hex) for hex in best)

    def with_spell(self, plain: Course, card: TimedLoreCard) -> Course | None:
        """Returns the course with that lore card, on its best target, if it has any."""
        state, seat, planner = plain.state, self.seat, self.planner
        bonus = plain.bonus - reacting.price(self.evaluator, card)
        if card.effect in moments.AIMED:
            hexes = [hex for hex in moments.spell_targets(state, seat, card) if hex]
            if not hexes:
                return None
            gain, target = self.aim(plain, card, hexes)
            spell, bonus = c.PlayLoreCard(card.id, target), bonus + gain
            if not card.orders:
                return plain._replace(spell=spell, bonus=bonus)
            begun = reducer.apply(
                replace(state, phase="orders"), OrdersAdded(command_cards.ONE_PLAIN_ORDER * card.orders)
            )
            return Course(spell, spell, bonus, begun, planner.sketch(begun))
        spell, step = c.PlayLoreCard(card.id), Step(state, reducer.apply, self.decision.chance)
        spells.pay_and_show(step, seat, card)
        spells.take_effect(step, seat, None)
        if card.effect == "steal":
            stolen = state.camps[1 - seat].lore - step.state.camps[1 - seat].lore
            bonus += 1.5 * stolen * self.style.weights.lore_token
        elif card.effect == "courage":
            bonus += 0.02 * sum(
                self.planner.outlook.steps_to_enemy[stand.hex] == 1 for stand in plain.plan.stands
            )
        opening = spell if card.moment == "instead_of_command" else plain.opening
        if isinstance(opening, c.PlayCard) and card.moment == "with_command":
            opening = c.PlayCard(opening.card, card.id)
        return Course(opening, spell, bonus, step.state, planner.sketch(step.state))

    def lore_cards(self, *at: Moment) -> list[TimedLoreCard]:
        """Lists the cards for those moments that it can pay for. While a summoning waits, it saves for that."""
        state, seat = self.state, self.seat
        if (
            moments.has_cast(state, seat)
            or state.camp.reserve
            or any(order.moved for _, order in state.ordered())
        ):
            return []
        cards = (state.pack.lore_card_by_id[id] for id in unique(state.camp.lore_hand))
        return [card for card in cards if card.moment in at and moments.can_afford(state, seat, card)]

    def best_course(self) -> Course:
        """Sketches every course, and polishes the best few."""
        state, planner, is_late = self.state, self.planner, self.decision.out_of_time
        if state.phase == "card":
            first, *others = unique(state.camp.hand)
            plain = [self.with_card(first), *(self.with_card(id) for id in others if not is_late())]
            plain.sort(key=self.worth, reverse=True)
        else:
            plain = [Course(None, None, 0, state, planner.sketch(state))]
        tries = [(one, card) for one in plain[:2] for card in self.lore_cards(*MOMENTS_LEFT[state.phase])]
        if state.phase == "card":
            idle = Course(None, None, 0, state, planner.blank(state))
            tries += [(idle, card) for card in self.lore_cards("instead_of_command")]
        found = (self.with_spell(one, card) for one, card in tries if not is_late())
        courses = sorted([*plain, *(one for one in found if one)], key=self.worth, reverse=True)
        if not self.style.finalists:
            return courses[0]
        plans: dict[int, Plan] = {}
        for one in (*courses[: self.decision.budget(self.style.finalists)], plain[0]):
            if id(one.plan) not in plans and not is_late():
                plans[id(one.plan)] = planner.polished(one.state, one.plan)
        return max((one._replace(plan=plans.get(id(one.plan), one.plan)) for one in courses), key=self.worth)

    def remember(self, course: Course) -> Intent:
        before = self.state
        if isinstance(course.opening, c.PlayCard):
            before = self.with_card(course.opening.card).state
        steps = tuple((part.start, part.using, part.stand.hex) for part in course.plan.parts)
        intent = self.decision.memory[MEMORY] = Intent(
            (mark(before), mark(course.state)), course.spell, steps
        )
        return intent

    def next_step(self, intent: Intent, legal: Sequence[c.Command]) -> c.Command | None:
        """Returns the intent's next command, or None if it can no longer be followed."""
        state = self.state
        if intent.spell and intent.spell in legal:
            return intent.spell
        units = [(state.units.get(start), start, using, to) for start, using, to in intent.steps]
        wanted: list[c.Command]
        if state.phase == "orders":
            wanted = [
                c.OrderUnit(start, using)
                for unit, start, using, _ in units
                if using and unit and not unit.order
            ]
        else:
            wanted = [
                c.Move(start, to)
                for unit, start, _, to in units
                if to != start and unit and unit.order and unit.order.may_move
            ]
        return next((one for one in wanted if one in legal), None) if wanted else c.Pass()

    def follow_plan(self, legal: Sequence[c.Command]) -> c.Command:
        intent = self.decision.memory.get(MEMORY)
        if intent and mark(self.state) in intent.marks and (command := self.next_step(intent, legal)):
            return command
        return self.next_step(self.remember(self.best_course()), legal) or c.Pass()

    def decide(self) -> c.Command:
        state, legal = self.state, self.decision.legal
        match flow.due(state):
            case "reaction":
                return reacting.react(self.evaluator, legal, bluffs=self.style.bluffs)
            case "card":
                course = self.best_course()
                self.remember(course)
                assert course.opening
                return course.opening
            case "orders":
                if summonings := [one for one in legal if isinstance(one, c.Summon)]:
                    return skirmish.best_summoning(self.evaluator, summonings)
                return self.follow_plan(legal)
            case "moves":
                uses = {one: worth for one in legal if (worth := special_worth(state, self.seat, one))}
                if uses and max(uses.values()) > 0:
                    return max(uses, key=uses.__getitem__)
                return self.follow_plan(legal)
            case "battles" | "pursuit" | "gain_ground" | "retreat":
                return max(legal, key=skirmish.Skirmish(self.evaluator).score)
        return max(legal, key=lambda command: score_routine(state, self.seat, command))
