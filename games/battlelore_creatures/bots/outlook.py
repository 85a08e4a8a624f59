"""Values a whole placing of the seat's army: its battles, the enemy's best reply, and where it then stands."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import get_args

from msgspec.structs import replace

from games.battlelore_creatures.bots.command_odds import chances_of_orders
from games.battlelore_creatures.bots.duels import Blow, Duel, Health, fight, gain_of
from games.battlelore_creatures.bots.evaluation import Evaluator
from games.battlelore_creatures.bots.ground import Prizes
from games.battlelore_creatures.bots.hex_sets import (
    AROUND,
    BIT,
    BOARD,
    HEX_OF,
    REAR,
    beside,
    between,
    members,
    set_of,
    within,
)
from games.battlelore_creatures.bots.odds import AMPLE_ROOM, FACE, Roll, Stance, life, roll_of
from games.battlelore_creatures.bots.rules_of_thumb import steps_to
from games.battlelore_creatures.pack.shape import Slot
from games.battlelore_creatures.rules.battle import boost, targets
from games.battlelore_creatures.rules.board import DISTANCE, SECTIONS, SECTIONS_OF, Hex, own_row
from games.battlelore_creatures.rules.command_cards import fits
from games.battlelore_creatures.rules.line_of_sight import in_sight
from games.battlelore_creatures.rules.morale import FRIENDS_FOR_SUPPORT, boldness
from games.battlelore_creatures.rules.movement import may_battle_on_entry, may_enter, must_stop
from games.battlelore_creatures.state import Reach, State, Unit

#: The share of a danger that is left for each hex of distance or figure more.
FADING = 0.55
#: The most hexes that an enemy is expected to pay for.
PAID_PACE = 3
FASTEST = 5
KIND_SLOTS = [slot for slot in get_args(Slot) if slot not in SECTIONS]


@dataclass(slots=True, eq=False)
class Stand:
    """One of the seat's units on a hex, with the rolls that it may make there this turn."""

    number: int
    hex: Hex
    bit: int
    unit: Unit
    #: The worth of the place itself.
    worth: float
    #: The dice that it could soon roll from there, and the orders that it could take.
    force: float
    slots: frozenset[Slot]
    rolls: dict[Hex, Roll] = field(default_factory=dict)
    battles: int = 0
    surprises: bool = False
    #: The hexes whose occupants change its duels, and those duels by which of them the seat holds.
    area: int = 0
    duels: dict[int, list[Duel]] = field(default_factory=dict)


@dataclass(slots=True, eq=False)
class Threat:
    """An enemy, and where it could battle next turn, by which hexes of its `area` the seat holds."""

    number: int
    hex: Hex
    pace: int
    area: int
    #: No hex outside these can be struck.
    menace: int
    #: The hexes that it may enter, go on from, and battle from.
    open: int
    clear: int
    fit: int
    reaches: dict[int, tuple[int, int]] = field(default_factory=dict)


class Outlook:
    """Weighs placings of the seat's army against enemies that stand still. Its own units are numbered first."""

    def __init__(self, evaluator: Evaluator) -> None:
        state, seat = evaluator.state, evaluator.seat
        self.seat, self.weights = seat, evaluator.weights
        self.homes = state.army(seat) + state.army(1 - seat)
        self.size = len(state.army(seat))
        self.number = {hex: number for number, hex in enumerate(self.homes)}
        self.units = [replace(state.units[hex], order=None) for hex in self.homes]
        self.healths = [
            Health([0.0] * life(unit) + [1.0], 0.0, evaluator.harm(unit, 1, 0), evaluator.harm(unit, 0, 1))
            for unit in self.units
        ]
        enemies = dict(zip(self.homes[self.size :], self.units[self.size :], strict=True))
        #: The field without the seat's army.
        self.field = replace(state, units=enemies)
        self.theirs = set_of(enemies)
        self.steps_to_enemy = steps_to(state, 1 - seat)
        self.prizes = Prizes(state)
        # Caution fades in a long game, so that two careful bots come to blows.
        self.caution = max(0.2, 1 - state.turn.number / 120)
        self._state = state
        self._lunges = {at: 0.4 + 0.6 * max(1, one.kind.move, one.kind.rush) for at, one in enemies.items()}
        self._perils: dict[Hex, float] = {}
        self._slots = [
            frozenset([slot for slot in KIND_SLOTS if fits(state.units[hex], hex, slot)])
            for hex in self.homes[: self.size]
        ]
        self._barred = set_of(hex for hex, ground in state.terrain.items() if ground.movement == "impassable")
        self._rough = set_of(hex for hex, ground in state.terrain.items() if ground.dice_from)
        self._threats = [self._threat(hex) for hex, unit in enemies.items() if self.weights.reply]
        self._orders = chances_of_orders(state, 1 - seat)
        self._blows: dict[tuple[Roll, Stance], Blow] = {}
        self._stances: dict[tuple[int, Hex, int], Stance] = {}
        self._boldness: dict[tuple[int, Hex], int] = {}
        self._rolls: dict[tuple[int, Hex, int, Hex], Roll] = {}
        self._targets: dict[tuple[Hex, int, Reach], list[Hex]] = {}
        self._sees = cache(partial(in_sight, self.field))
        self._replies: dict[tuple[int, int, int, int, int], Duel | None] = {}

    def _threat(self, hex: Hex) -> Threat:
        state, unit = self.field, self.field.units[hex]
        kind = unit.kind
        grounds = [(at, ground) for at, ground in state.terrain.items() if DISTANCE[hex][at] <= FASTEST]
        pace = max(kind.move, kind.rush)
        if kind.lore_per_hex:
            pace = min(PAID_PACE, state.camps[unit.seat].lore // kind.lore_per_hex)
        if unit.webbed or unit.weapon.range > 1:
            pace = 0
        return Threat(
            self.number[hex],
            hex,
            pace,
            within(hex, max(pace, unit.weapon.range)),
            within(hex, pace + unit.weapon.range),
            BOARD & ~self.theirs & ~set_of(at for at, ground in grounds if not may_enter(unit, ground)),
            BOARD & ~set_of(at for at, ground in grounds if must_stop(state, unit, ground)),
            BOARD & ~set_of(at for at, ground in grounds if not may_battle_on_entry(state, unit, ground)),
        )

    def readiness(self, unit: Unit, hex: Hex) -> float:
        """Says how soon the unit could battle from the hex: 1 for next turn, and half for each turn more."""
        kind = unit.kind
        pace = 1 if kind.lore_per_hex else max(kind.move, kind.rush)
        reach = unit.weapon.range if unit.weapon.range > 1 else pace + 1
        return float(0.5 ** (max(0, self.steps_to_enemy[hex] - reach) / max(1, pace)))

    def _peril(self, hex: Hex) -> float:
        """Says how many enemies could soon come at the hex. Each further one adds less."""
        if hex not in self._perils:
            far = DISTANCE[hex]
            near = sum([FADING ** max(0, far[at] - lunge) for at, lunge in self._lunges.items()])
            self._perils[hex] = near**0.5
        return self._perils[hex]

    def _safety(self, number: int, hex: Hex, is_weakened: bool) -> float:
        """Values the hex for the turns beyond the enemy's reply."""
        unit, weights = self.units[number], self.weights
        fear = 0.0 if unit.is_creature else weights.exposed
        if is_weakened:
            fear += weights.shelter * self.healths[number].of_kill * FADING ** (life(unit) - 1)
        cover = (
            weights.cover * 0.7 ** (self.steps_to_enemy[hex] - 1) if self.field.ground(hex).dice_into else 0
        )
        return cover - fear * self.caution * self._peril(hex) if fear else cover

    def resting(self, number: int, hex: Hex) -> Stand:
        """Returns the unit on that hex, with no battle to fight."""
        unit, weights = self.units[number], self.weights
        health = life(unit) / (unit.kind.necks or unit.kind.figures)
        zeal = 1.5 * health - 0.5 * self.caution
        gap = max(0, self.steps_to_enemy[hex] - max(2, unit.weapon.range - 1))
        dice = (unit.kind.dice + sum(unit.necks)) * (0.6 if unit.weapon.shields == "miss" else 1)
        force = dice * self.readiness(unit, hex)
        worth = zeal * (weights.poised * force - weights.step_closer * gap)
        worth += self._safety(number, hex, health < 1)
        worth += self.prizes.at(self._state, unit, hex, leaving=self.homes[number])
        slots = self._slots[number].union(SECTIONS_OF[self.seat][hex])
        return Stand(number, hex, BIT[hex], unit, worth, force * health**0.5, slots)

    def ordered(self, state: State, number: int, unit: Unit, hex: Hex) -> Stand:
        """Returns the unit on that hex, with the battles that its order and the state's cards give it."""
        stand, order = self.resting(number, hex), unit.order
        stand.unit = unit
        if order and order.battles and not unit.webbed and self.theirs & within(hex, unit.weapon.range):
            key = hex, unit.weapon.range, order.reach
            if key not in self._targets:
                self._targets[key] = targets(self.field, unit, hex, order.reach)
            for at in self._targets[key]:
                if (roll := roll_of(state, unit, hex, self.field.units[at], at)).dice:
                    stand.rolls[at] = roll
                    stand.area |= AROUND[hex] | AROUND[at] | between(hex, at)
            stand.battles, stand.surprises = order.battles, boost(state, unit, "surprise") > 0
        return stand

    def stance(self, number: int, hex: Hex, mine: int) -> Stance:
        key = number, hex, mine & AROUND[hex]
        if (stance := self._stances.get(key)) is None:
            unit = self.units[number]
            kind = unit.kind
            if (number, hex) not in self._boldness:
                self._boldness[number, hex] = boldness(self.field, unit, hex)
            is_supported = number < self.size and key[2].bit_count() >= FRIENDS_FOR_SUPPORT
            has_room = REAR[unit.seat][hex] & ~(mine | self.theirs | self._barred)
            stance = self._stances[key] = Stance(
                unit.is_creature and not kind.necks,
                unit.webbed and not (number < self.size and hex != self.homes[number]),
                self._boldness[number, hex] + (is_supported and not unit.is_creature),
                kind.hexes_per_flag,
                kind.frightened,
                min(AMPLE_ROOM, own_row(unit.seat, hex) - 1) if has_room else 0,
            )
        return stance

    def _blow(self, roll: Roll, stance: Stance) -> Blow:
        return self._blows.get((roll, stance)) or self._blows.setdefault((roll, stance), Blow(roll, stance))

    def _roll(self, number: int, start: Hex, target: int, at: Hex) -> Roll:
        key = number, start, target, at
        if key not in self._rolls:
            self._rolls[key] = roll_of(self.field, self.units[number], start, self.units[target], at)
        return self._rolls[key]

    def _duel(
        self, number: int, start: Hex, target: int, at: Hex, roll: Roll, mine: int, stands: int
    ) -> Duel:
        unit, stance, back = self.units[number], self.stance(target, at, mine), None
        lore = pursuit = 0.0
        if DISTANCE[start][at] == 1:
            if not stance.webbed and (stance.boldness or self.field.options.battle_savvy):
                back = self._blow(self._roll(target, at, number, start), self.stance(number, start, mine))
            if not self.field.adventure.without_lore:
                tokens = roll.dice * FACE * (self.weights.power if unit.kind.powers else 1)
                lore = tokens * self.weights.lore_token
            pursuit = self.weights.pursuit * roll.dice * (unit.kind.body == "mounted")
        return Duel(number, target, self._blow(roll, stance), back, lore, pursuit, stands)

    def duels(self, stand: Stand, mine: int) -> list[Duel]:
        if (duels := stand.duels.get(mine & stand.area)) is None:
            duels = stand.duels[mine & stand.area] = [
                self._duel(stand.number, stand.hex, self.number[at], at, roll, mine, stand.bit)
                for at, roll in stand.rolls.items()
                if not mine & between(stand.hex, at)
            ]
            if stand.surprises:
                duels[:] = [duel._replace(back=None) for duel in duels]
        return duels

    def battles(self, stands: Sequence[Stand], mine: int, healths: list[Health], first: Duel | None) -> float:
        """Fights the seat's battles that pay, the best first, and returns their gain."""
        duels = [duel for stand in stands if stand.rolls for duel in self.duels(stand, mine)]
        left = {stand.number: stand.battles for stand in stands if stand.rolls}
        total, battle_back = 0.0, self.weights.battle_back
        while duels:
            best, most = first, gain_of(first, healths, battle_back, 0) if first else 0.0
            for duel in () if first else duels:
                if (gain := gain_of(duel, healths, battle_back, 0)) > most:
                    best, most = duel, gain
            if best is None:
                break
            total, first = total + most, None
            fight(best, healths)
            left[best.attacker] -= 1
            duels = [duel for duel in duels if left[duel.attacker]]
        return total

    def _reach(self, threat: Threat, mine: int) -> tuple[int, int]:
        """Returns the hexes from which the enemy could battle, and those that it could strike."""
        home = reached = frontier = BIT[threat.hex]
        for _ in range(threat.pace):
            entered = beside(frontier) & threat.open & ~(mine | reached)
            reached, frontier = reached | entered, entered & threat.clear
        stands = reached & threat.fit | home
        struck = beside(stands)
        if self.units[threat.number].weapon.range > 1 and not struck & mine:
            in_range = members(threat.area & mine)
            struck = set_of(hex for hex in in_range if not mine & between(threat.hex, hex))
        threat.reaches[mine & threat.area] = stands, struck
        return stands, struck

    def _reply(self, threat: Threat, stand: Stand, stands: int, mine: int) -> Duel | None:
        if not (stands or self._sees(threat.hex, stand.hex)):
            return None
        choice = stands & ~self._rough or stands or BIT[threat.hex]
        start = threat.hex if choice & BIT[threat.hex] else HEX_OF[choice & -choice]
        roll = self._roll(threat.number, start, stand.number, stand.hex)
        return self._duel(threat.number, start, stand.number, stand.hex, roll, mine, stands or choice)

    def reply(self, at: dict[int, Stand], mine: int, healths: list[Health]) -> float:
        """Estimates what the enemy gains next turn from the units `at` those bits, with the orders it may have."""
        duels, replies, exposed = [], self._replies, sum(at)
        for threat in self._threats:
            if not exposed & threat.menace:
                continue
            stands, struck = threat.reaches.get(mine & threat.area) or self._reach(threat, mine)
            struck &= exposed
            while struck:
                bit = struck & -struck
                struck ^= bit
                stand = at[bit]
                around = AROUND[stand.hex]
                key = threat.number, stand.number, bit, stands & around, mine & around
                if key not in replies:
                    replies[key] = self._reply(threat, stand, key[3], mine)
                if duel := replies[key]:
                    duels.append(duel)
        return self._press(duels, healths) * self.weights.reply * self.caution if duels else 0.0

    def _press(self, duels: list[Duel], healths: list[Health]) -> float:
        """Fights the enemy's best duels, each by the chance that a card has an order left for it."""
        weights, total, taken = self.weights, 0.0, 0
        battle_back, rally = weights.battle_back, weights.rally
        given: dict[str, int] = {}
        gains = [(gain_of(duel, healths, battle_back, rally), duel) for duel in duels]
        while gains:
            most, best = max(gains, key=_first)
            if most <= 0:
                break
            sections = SECTIONS_OF[1 - self.seat][self.homes[best.attacker]]
            section = sections[-1] if sections[-1] in given else sections[0]
            count = given[section] = given.get(section, 0) + 1
            share = 1 if section == next(iter(given)) else weights.second_section
            total += most * share * self._orders[section][count]
            attacker, target = best.attacker, best.target
            healths[target] = healths[target][best.blow][1]
            free = best.stands & ~taken
            taken |= free & -free
            gains = [
                (gain_of(duel, healths, battle_back, rally) if duel.target == target else gain, duel)
                for gain, duel in gains
                if duel.attacker != attacker and duel.stands & ~taken
            ]
        return total

    def worth(
        self, stands: Sequence[Stand], first: Duel | None = None, bolt: tuple[Hex, Roll] | None = None
    ) -> float:
        """Values the army on those stands. `first` is a battle that it fights before any other, after any `bolt`."""
        at = {stand.bit: stand for stand in stands}
        mine, healths = sum(at), list(self.healths)
        gain, places, friends = 0.0, 0.0, 0
        if bolt:
            hex, roll = bolt
            target = self.number[hex]
            gain, healths[target] = healths[target][self._blow(roll, self.stance(target, hex, mine))]
        for stand in stands:
            places += stand.worth
            friends += min(FRIENDS_FOR_SUPPORT, (mine & AROUND[stand.hex]).bit_count())
        gain += self.battles(stands, mine, healths, first)
        return places + self.weights.friend_beside * friends / 2 + gain - self.reply(at, mine, healths)

    def alone(self, stand: Stand, others: int) -> tuple[float, float]:
        """Returns what one unit gains on its stand among `others` that do nothing, and what it risks there."""
        mine, healths = others | stand.bit, list(self.healths)
        friends = min(FRIENDS_FOR_SUPPORT, (others & AROUND[stand.hex]).bit_count())
        gain = stand.worth + self.weights.friend_beside * friends
        if stand.rolls:
            gain += self.battles((stand,), mine, healths, None)
        return gain, self.reply({stand.bit: stand}, mine, healths)


def _first(pair: tuple[float, Duel]) -> float:
    return pair[0]
