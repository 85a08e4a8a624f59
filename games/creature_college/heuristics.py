"""How a position stands, and which commands are worth a search."""

from collections.abc import Sequence
from math import comb, exp
from typing import Any

from games.core.decision import Heuristics
from games.core.tuples import unique
from games.creature_college import commands, policy, scoring
from games.creature_college.commands import Command
from games.creature_college.fighting import strength
from games.creature_college.state import LAB_SLOTS, LAST_ROUND, State

#: The chance that a bid wins a creature that a mission needs, by how many elements would do.
_HIT_CHANCE = (1.0, 0.4, 0.6, 0.75, 0.85, 0.9)
#: What a creature adds to the tracks, and a lab slot to the score, on average.
_BID_WORTH, _SLOT_WORTH = 2.5, 5.0


def _mission_hope(state: State, seat: int) -> float:
    """The points to expect of a mission that is not yet complete."""
    student = state.students[seat]
    if student.mission is None:
        return 0.0
    mission, bids = state.pack.mission[student.mission], len(student.tokens)
    counts, wild_cards = scoring.collection(state, seat)
    lacks = scoring.lacking(mission, counts)
    missing = sum(lacks) - len(wild_cards)
    if missing <= 0:
        return 0.0
    hit = _HIT_CHANCE[sum(map(bool, lacks))]
    chance = sum(
        comb(bids, hits) * hit**hits * (1 - hit) ** (bids - hits) for hits in range(missing, bids + 1)
    )
    return chance * mission.points


def expected_score(state: State, seat: int) -> float:
    """The score as it stands, and a fair guess at what is still to come."""
    student = state.students[seat]
    rolls = len(student.tokens) + (state.phase in ("research", "discarding") and seat in state.queue)
    arms = strength(state.pack, student.ready) + policy.hand_points(state, seat, student.ready[:2])
    will_attack = state.round < LAST_ROUND or seat in state.queue
    return (
        scoring.score(state, seat).total
        + _mission_hope(state, seat)
        + _BID_WORTH * len(student.tokens)
        + policy.TOKEN_STEP_WORTH * sum(student.tokens)
        + _SLOT_WORTH * min(rolls, LAB_SLOTS - len(student.lab))
        + policy.BATTLE_POINT_WORTH * arms * will_attack
    )


def share_of_win(scores: Sequence[float], seat: int, doubt: float) -> float:
    """A soft "is the highest": a lead of `doubt` points over one rival is worth about 73%."""
    best = max(scores)
    weights = [exp((score - best) / doubt) for score in scores]
    return weights[seat] / sum(weights)


def chance_to_win(state: State, seat: int) -> float:
    scores = [expected_score(state, one) for one in range(len(state.students))]
    return share_of_win(scores, seat, doubt=4 + 0.8 * (LAST_ROUND - state.round))


def _bids(state: State, seat: int, legal: Sequence[commands.PlaceBid]) -> list[Command]:
    """The three best creatures, each with a low, a middling and a high token."""
    worths = policy.creature_worths(state, seat)
    creatures = sorted({bid.creature: None for bid in legal}, key=lambda card: -worths[card])[:3]
    kept: list[Command] = []
    for creature in creatures:
        bids = [bid for bid in legal if bid.creature == creature]
        kept += bids[:1] if len(state.queue) == 1 else [bids[0], bids[len(bids) // 2], bids[-1]]
    return kept


def _promising(state: State, seat: int, legal: Sequence[Any]) -> Sequence[Command]:
    match state.phase:
        case "bidding":
            return _bids(state, seat, legal)
        case "kevin":
            return sorted(legal, key=lambda stand: policy.stand_cost(state, seat, stand.creatures))[:5]
        case "attacking":
            return sorted(legal, key=policy.attack_worth(state, seat), reverse=True)[:6]
        case "discarding":
            return []
        case "fighting":
            faces = state.pack.battle_card
            return [*{faces[play.card].id: play for play in legal[:-1]}.values(), commands.Pass()]
    return legal


def shortlist(state: State, seat: int, legal: Sequence[Command]) -> Sequence[Command]:
    return unique([policy.rule_of_thumb(state, seat, legal), *_promising(state, seat, legal)])


HEURISTICS: Heuristics[State, Command] = Heuristics(
    lambda state, seat, legal, chance: policy.rule_of_thumb(state, seat, legal),
    chance_to_win,
    horizon=40,
    microseconds=60,
    shortlist=shortlist,
)
