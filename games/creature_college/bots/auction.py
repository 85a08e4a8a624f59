"""Values picks and bids in points, by what they add to the seat's collection over all the bids to come."""

from collections.abc import Sequence

from games.core.step import Step
from games.core.tuples import unique
from games.creature_college import reducer
from games.creature_college.bots import policy
from games.creature_college.bots.collection_value import CollectionValue
from games.creature_college.bots.weights import Weights
from games.creature_college.bots.worlds import Worlds, with_mission
from games.creature_college.commands import PickCards, PlaceBid
from games.creature_college.rules import bidding_round
from games.creature_college.state import TOKENS, State, market_size

#: How many of the dealt creatures are worth trying.
_CREATURES = 3
#: What a pip is worth beyond the reach that it gives later bids.
_PIP = 0.05
#: How much the rivals' gains count against the seat, shared among them.
_RIVAL_WEIGHT = 0.85
#: A track's head start, beside its usual worth, if the mission needs that element and if it does not.
_ON_MISSION, _OFF_MISSION = 1.07, 0.7
#: The abilities' weights rank them only roughly, and for one pack. So most of that choice is left to the race.
_ABILITY_SHARE = 0.25


def _reaches(state: State) -> tuple[float, float]:
    """Estimates how many dealt creatures a seat can choose among, with low tokens and with high."""
    rivals = len(state.students) - 1
    dealt = market_size(rivals + 1)
    return dealt - rivals, dealt - rivals / 3


def pick_worths(worlds: Worlds, legal: Sequence[PickCards]) -> dict[PickCards, float]:
    state, seat, pack = worlds.state, worlds.seat, worlds.state.pack
    reach = sum(_reaches(state)) / 2
    expected = {
        mission: CollectionValue(with_mission(state, seat, mission), seat).before_the_deal(reach)
        for mission in state.students[seat].offered_missions
    }

    def worth(command: PickCards) -> float:
        ability, needs = pack.ability[command.ability], pack.mission[command.mission].needs
        fit = 1 if ability.element is None else _ON_MISSION if ability.element in needs else _OFF_MISSION
        usual = ability.amount * worlds.weights.abilities[ability.effect]
        return expected[command.mission] + _ABILITY_SHARE * fit * usual

    return {command: worth(command) for command in legal}


def _if_won(state: State, seat: int, weights: Weights) -> dict[PlaceBid, float]:
    """Estimates the seat's score after it wins each dealt creature with each token."""
    value, tokens = CollectionValue(state, seat), state.students[seat].tokens
    worths = {}
    for card in state.market:
        kind = state.pack.creature[card].element
        low, high = (value.with_a_dealt(kind, reach) for reach in _reaches(state))
        for token in tokens:
            later = (sum(tokens) - token) / max(1, len(tokens) - 1) + state.ability_amount(seat, "bid_bonus")
            collection = low + (high - low) * min(1, later / (max(TOKENS) + 1))
            battles = policy.battle_worth(state, seat, card, weights)
            worths[PlaceBid(card, token)] = collection + battles - _PIP * token
    return worths


class _Auction:
    """One round's bidding in one world. Rivals bid by rules of thumb."""

    def __init__(self, worlds: Worlds, if_won: dict[PlaceBid, float]) -> None:
        self._seat, self._chance, self._if_won = worlds.seat, worlds.decision.chance, if_won
        self._world, self._styles = worlds.imagine()
        self._wants = {
            rival: policy.creature_worths(self._world, rival, style)
            for rival, style in enumerate(self._styles)
            if rival != self._seat
        }

    def _played_out(self, first: PlaceBid) -> State:
        step = Step(self._world, reducer.apply, self._chance)
        bidding_round.place(step, self._seat, first)
        while step.state.queue:
            state, seat = step.state, step.state.queue[0]
            legal = bidding_round.bids(state, seat)
            if seat == self._seat:
                bid = max(legal, key=self._if_won.__getitem__)
            else:
                bid = policy.bid_for(self._wants[seat], state, seat, legal, self._styles[seat])
            bidding_round.place(step, seat, bid)
        return step.state

    def worth(self, first: PlaceBid) -> float:
        total = 0.0
        for card, bid in self._played_out(first).market.items():
            if bid and bid.seat == self._seat:
                total += self._if_won[PlaceBid(card, bid.token)]
            elif bid:
                gain = self._wants[bid.seat][card] - self._styles[bid.seat].token_pip * bid.token
                total -= _RIVAL_WEIGHT / len(self._wants) * gain
        return total


def bid_worths(worlds: Worlds, legal: Sequence[PlaceBid], auctions: int) -> dict[PlaceBid, float]:
    """Values the bids on the best few creatures, by playing the round's bidding out that many times."""
    if_won = _if_won(worlds.state, worlds.seat, worlds.weights)
    best_first = sorted(legal, key=if_won.__getitem__, reverse=True)
    creatures = unique(one.creature for one in best_first)[:_CREATURES]
    played = [_Auction(worlds, if_won) for _ in range(auctions)]
    return {
        bid: sum([auction.worth(bid) for auction in played]) / auctions
        for bid in best_first
        if bid.creature in creatures
    }
