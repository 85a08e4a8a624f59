"""Estimates the points that a player can expect if their turn ends in a position."""

from collections.abc import Iterable, Sequence
from math import exp, inf, sqrt

from games.creature_caravan.bots.weights import Worths
from games.creature_caravan.pack import cards
from games.creature_caravan.pack.cards import Card, Cost, Reward, SetScoring, Slot
from games.creature_caravan.rules import zombies
from games.creature_caravan.rules.free_actions import caravan_limit
from games.creature_caravan.rules.rounds import MAP_REWARDS
from games.creature_caravan.rules.scoring import caravan_points
from games.creature_caravan.rules.slots import value_of
from games.creature_caravan.state import Goods, Member, State
from games.creature_caravan.world.rules.side_boards import usable_columns, zombie_penalty
from games.creature_caravan.world.spaces import COLUMNS, EASTREY, ROWS, Space, terrain_at
from games.creature_caravan.world.state import ROUNDS, Board, World

#: Stands for a card that a plan draws, and so cannot know.
UNKNOWN = "?"

#: Steps into each terrain in a usual round. A camp there is a little over half as likely.
_STEPS_A_ROUND = {"plains": 1.2, "canyon": 0.55, "mountain": 0.3, "lake": 0.2}
#: Rows down and columns east.
_A_ROUND_AHEAD = ((0, 1), (0, 2), (0, 3), (-1, 1), (1, 1), (-1, 2), (1, 2))


def _step_effort(world: World, space: Space, worths: Worths) -> float:
    terrain = terrain_at(world.map, space)
    ground = 0.0 if terrain == "plains" else worths.canyon if terrain == "canyon" else worths.hard_ground
    return 1 + ground + (worths.zombie_detour if world.live_feature(space) == "zombie" else 0)


def dice_to_eastrey(world: World, first_column: int, worths: Worths) -> dict[Space, float]:
    """Estimates how many dice the way to Eastrey takes from each space, never turning west."""
    table = {EASTREY: 0.0}
    onward = [1.0] * ROWS
    for column in range(COLUMNS, first_column - 1, -1):
        spaces = [Space(row, column) for row in range(1, ROWS + 1)]
        entering = [_step_effort(world, space, worths) for space in spaces]
        for row in range(1, ROWS):
            onward[row] = min(onward[row], onward[row - 1] + entering[row - 1])
        for row in range(ROWS - 2, -1, -1):
            onward[row] = min(onward[row], onward[row + 1] + entering[row + 1])
        table.update(zip(spaces, onward, strict=True))
        onward = [way + entry for way, entry in zip(onward, entering, strict=True)]
    return table


def _fading_sum(values: Sequence[float], share: float, most: int = 5) -> float:
    """Adds up the `most` greatest values. Each counts for `share` of the one before it."""
    total = 0.0
    for value in sorted(values)[-most:] if most > 0 else ():
        total = total * share + value
    return total


def _set_effects(faces: Iterable[Card]) -> list[SetScoring]:
    return [one for card in faces for one in card.effects if isinstance(one, SetScoring)]


def _kinds(faces: Iterable[Card]) -> list[str]:
    return [kind for card in faces for kind in card.kinds]


def _held(effect: SetScoring, kinds: list[str]) -> list[int]:
    """Counts how many sets the kinds are enough for, in each place of the set."""
    return [kinds.count(kind) // effect.kinds.count(kind) for kind in effect.kinds]


def _set_points(effect: SetScoring, kinds: list[str]) -> int:
    return effect.points * (
        kinds.count(effect.kinds[0]) if len(effect.kinds) == 1 else min(_held(effect, kinds))
    )


class Evaluator:
    """Evaluates the positions that one seat can reach in one turn, and caches what they share."""

    def __init__(self, state: State, seat: int, worths: Worths) -> None:
        self.seat, self.worths = seat, worths
        self._cards = state.pack.card
        self._rounds_left = ROUNDS - max(1, state.world.round)
        #: Goods lose their use as the journey ends. A trace remains, so that none is thrown away.
        self._future = min(1.0, 0.02 + sqrt(self._rounds_left / worths.useful_rounds))
        #: A card that is drawn in the last round may still be recruited in it.
        self._card_use = max(0.5, self._future)
        space = state.players[seat].space
        self._dice_to_eastrey = dice_to_eastrey(state.world, space.column if space else 1, worths)
        self._camps = set(state.world.camps_of(seat))
        self._first_caravan = state.players[seat].caravan
        self._all_sets = _set_effects(state.pack.cards)
        kinds = _kinds(state.cards_of(seat))
        self._sets_in_hand = [
            (card, effect, _set_points(effect, kinds))
            for card in [self._cards[id] for id in state.secrets[seat].hand if id != UNKNOWN]
            for effect in _set_effects([card])
        ]
        self._caravans: dict[tuple[Member, ...], tuple[float, int, int]] = {}
        self._journeys: dict[tuple[Space, int], float] = {}
        self._camped: dict[tuple[Space, tuple[Member, ...]], tuple[float, int]] = {}
        self._promises = {UNKNOWN: 0.0}
        self._hands: dict[tuple[tuple[str, ...], int], float] = {}
        self._stocks: dict[tuple[Goods, int, int], float] = {}
        self._hoards: dict[tuple[int, Board], float] = {}
        self._members: dict[Member, tuple[float, float]] = {}
        prices: dict[Board, float] = {"coin": worths.coin, "bag": worths.bag}
        self._markets = {
            board: (price, self._trades(state.world, board, price)) for board, price in prices.items()
        }

    def _trades(self, world: World, board: Board, price: float) -> list[tuple[int, float]]:
        """Lists what each open column needs, and what trading there gains."""
        return [
            (one.needs, one.points + (one.needs + 2) * self.worths.food - one.needs * price)
            for one in usable_columns(world, board, self.seat)
        ]

    def _goods_worth(self, goods: Reward | Cost) -> float:
        worths = self.worths
        worth = goods.food * worths.food + goods.coins * worths.coin + goods.bags * worths.bag
        if isinstance(goods, Reward):
            worth += goods.fruit * worths.fruit + goods.cards * (worths.food + worths.new_card)
        return worth

    def _slot_edge(self, slot: Slot, value: int) -> float:
        """Estimates what a die earns on this slot each round, beyond what it would on the player board."""
        worths = self.worths
        match slot.action:
            case cards.Walk(terrains, vertical) as walk:
                reach = sum(0.3 if terrain == "plains" else 0.4 for terrain in terrains)
                edge = (
                    worths.walk_edge * (0.4 if vertical else 0.5 + reach) - self._goods_worth(slot.cost) / 3
                )
                # A further step takes no die, but the ground does not always allow it.
                edge += (walk.reach - 1) * worths.step * (0.1 if vertical else min(1.0, reach))
            case cards.Attack(strength):
                edge = worths.attack_edge * strength
            case cards.Gain(reward):
                edge = self._goods_worth(reward) - self._goods_worth(slot.cost) - worths.board_die
            case cards.Search(draw, keep):
                edge = (
                    keep * (worths.food + worths.new_card)
                    + (draw - keep) * worths.seen_card
                    - worths.board_die
                )
            case cards.Market():
                edge = worths.market_edge
        return max(0.0, edge) * (1.1 - value / 10)

    def _income(self, card: Card) -> float:
        income = 0.0
        for effect in card.effects:
            if isinstance(effect, cards.TurnStart):
                income += self._goods_worth(effect.reward)
            elif isinstance(effect, cards.PassThrough):
                income += self._goods_worth(effect.reward) * _STEPS_A_ROUND[effect.terrain]
            elif isinstance(effect, cards.OnCamp):
                income += self._goods_worth(effect.reward) * _STEPS_A_ROUND[effect.terrain] * 0.6
        return income

    def _member(self, member: Member, card: Card) -> tuple[float, float]:
        """Works out and keeps the edge of a card's slot, and its income."""
        edge = self._slot_edge(card.slot, value_of(card.slot, member)) if card.slot else 0.0
        return self._members.setdefault(member, (edge, self._income(card)))

    def _sets_to_come(self, faces: Sequence[Card], recruits: float) -> float:
        """Estimates what cards that score sets will add, from the caravan, hand and deck, after so many recruits."""
        if not recruits:
            return 0.0
        worths, kinds, early = self.worths, _kinds(faces), min(1.0, recruits / 3)
        points = (
            worths.unseen_set * early * max([_set_points(one, kinds) for one in self._all_sets], default=0)
        )
        for effect in _set_effects(faces):
            held = _held(effect, kinds)
            points += effect.points * (
                worths.set_a_recruit * recruits / sqrt(len(effect.kinds))
                + worths.begun_set * early * (1 - held.count(min(held)) / len(held))
            )
        for card, effect, before in self._sets_in_hand:
            if card not in faces:
                points += worths.set_in_hand * max(0, _set_points(effect, kinds) - before)
        return points

    def _caravan(self, caravan: tuple[Member, ...]) -> tuple[float, int, int]:
        """Returns a caravan's worth, its free places, and how many steps east its slots give."""
        if caravan not in self._caravans:
            faces = [self._cards[member.card] for member in caravan]
            edges: dict[type, list[float]] = {cards.Walk: [], cards.Attack: [], cards.Gain: []}
            walks, income = 0, 0.0
            for member, card in zip(caravan, faces, strict=True):
                edge, earned = self._members.get(member) or self._member(member, card)
                income += earned
                if slot := card.slot:
                    edges.get(type(slot.action), edges[cards.Gain]).append(edge)
                    if isinstance(slot.action, cards.Walk) and not slot.action.vertical:
                        walks += slot.action.reach
            a_round = sum(_fading_sum(one, self.worths.next_slot) for one in edges.values())
            a_round = self.worths.engine * a_round + self.worths.income * income
            places = caravan_limit(faces) - len(caravan)
            worth = caravan_points(faces) + a_round * self._rounds_left
            recruits = min(places, self.worths.places_a_round * self._rounds_left)
            worth += self.worths.place * recruits + self._sets_to_come(faces, recruits)
            self._caravans[caravan] = worth, places, min(walks, 2)
        return self._caravans[caravan]

    def recruit_worth(self, id: str) -> float:
        """Estimates what recruiting the card would gain, after its cost."""
        if id not in self._promises:
            card = self._cards[id]
            gain = (
                self._caravan((*self._first_caravan, Member(id)))[0] - self._caravan(self._first_caravan)[0]
            )
            gain += sum(
                self._goods_worth(one.reward) for one in card.effects if isinstance(one, cards.OnPlay)
            )
            self._promises[id] = gain - (self._goods_worth(card.cost) + self.worths.food) * max(
                0.6, self._future
            )
        return self._promises[id]

    def _hand(self, hand: tuple[str, ...], places: int) -> float:
        if (hand, places) not in self._hands:
            promises = [max(0.0, self.recruit_worth(id)) for id in hand]
            playable = min(places, self._rounds_left * 2, 5)
            worth = self.worths.promise * _fading_sum(promises, self.worths.next_promise, playable)
            self._hands[hand, places] = (worth + 0.01 * len(hand)) * self._future
        return self._hands[hand, places]

    def _discounted(self, amount: int, plenty: float) -> float:
        """Discounts the part of an amount beyond `plenty`, which cannot soon be spent."""
        return amount if amount <= plenty else plenty + (amount - plenty) * self.worths.surplus

    def _wares(self, amount: int, board: Board) -> float:
        """Values coins or bags. With no column in reach, only the few that a card may cost are of use."""
        if (worth := self._hoards.get(key := (amount, board))) is None:
            worths, rounds = self.worths, self._rounds_left
            price, trades = self._markets[board]
            best_trade = max([0.0, *[gain for needs, gain in trades if needs <= amount]])
            can_trade = any(needs <= amount + worths.wares_a_round * rounds for needs, _ in trades)
            plenty = min(worths.plenty, worths.plenty_a_round * (1 + rounds)) if can_trade else 1
            worth = self._discounted(amount, plenty) * price + worths.next_trade * best_trade
            self._hoards[key] = worth
        return worth

    def _stock(self, goods: Goods, cards_held: int, places: int) -> float:
        if (worth := self._stocks.get((goods, cards_held, places))) is None:
            worths, rounds = self.worths, self._rounds_left
            plenty = min(places * worths.food_a_place, 4 + 4 * rounds, 16)
            worth = self._discounted(goods.food + cards_held, plenty) * worths.food * (1 if places else 0.1)
            worth += self._wares(goods.coins, "coin") + self._wares(goods.bags, "bag")
            worth += min(goods.fruit, 2) * worths.fruit * rounds / ROUNDS / 2
            worth = self._stocks[goods, cards_held, places] = worth * self._future
        return worth

    def _map_reward(self, world: World, space: Space) -> float:
        feature = world.live_feature(space)
        if feature in MAP_REWARDS:
            return self._goods_worth(MAP_REWARDS[feature]) * self._future
        return self.worths.treasure if feature == "chest" else 0.0

    def _next_camp(self, world: World, space: Space) -> float:
        """Returns the best reward among the squares that are a usual round's travel from `space`."""
        ahead = (Space(space.row + down, space.column + east) for down, east in _A_ROUND_AHEAD)
        on_the_map = [one for one in ahead if 1 <= one.row <= ROWS and one.column <= COLUMNS]
        return max([self._map_reward(world, one) for one in on_the_map], default=0.0)

    def journey(self, world: World, space: Space, walks: int = 0) -> float:
        """Values a camp on `space`: its rewards, less the way still to go and the risk of not arriving."""
        if (space, walks) not in self._journeys:
            worths = self.worths
            effort, rounds = self._dice_to_eastrey.get(space, inf), self._rounds_left
            worth = float(space not in self._camps) - effort * worths.step
            if space == EASTREY:
                worth -= rounds
            elif not rounds:
                worth -= worths.stranded * 2
            else:
                in_reach = rounds * (worths.pace + worths.pace_per_walk * walks)
                slack = (in_reach - effort) / (worths.spread * sqrt(rounds) + 0.3)
                worth += worths.next_camp * self._next_camp(world, space)
                worth -= worths.stranded * (1 / (1 + exp(min(slack, 30))) if slack > 0 else 0.5 - slack / 4)
            self._journeys[space, walks] = worth + self._map_reward(world, space)
        return self._journeys[space, walks]

    def _camp_rewards(self, world: World, space: Space, caravan: tuple[Member, ...]) -> float:
        terrain = terrain_at(world.map, space)
        return self._future * sum(
            self._goods_worth(effect.reward)
            for member in caravan
            for effect in self._cards[member.card].effects
            if isinstance(effect, cards.OnCamp) and effect.terrain == terrain
        )

    def worth(self, state: State) -> float:
        player, hand = state.players[self.seat], state.secrets[self.seat].hand
        ledger = state.world.ledgers[self.seat]
        if (known := self._camped.get(key := (player.here, player.caravan))) is None:
            caravan, places, walks = self._caravan(player.caravan)
            camp = self.journey(state.world, player.here, walks) + self._camp_rewards(state.world, *key)
            known = self._camped[key] = caravan + camp, places
        worth, places = known
        worth += ledger.points - ledger.penalty + self._hand(hand, places)
        worth += self._stock(player.goods, len(hand), places)
        if places:
            unseen = hand.count(UNKNOWN) * self.worths.new_card
            worth += (unseen + state.discards.count(UNKNOWN) * self.worths.seen_card) * self._card_use
        if zombies.owes_penalty(state, self.seat):
            worth -= zombie_penalty(state.world, self.seat).points
        return worth

    def dice_worth(self, dice: Sequence[int]) -> float:
        """Estimates what unspent dice may still earn in this turn."""
        return self.worths.die * (len(dice) * 0.7 + sum(dice) * 0.1)
