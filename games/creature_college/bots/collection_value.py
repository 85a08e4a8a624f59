"""Estimates what a seat's creatures will score on the tracks and the mission, if it bids well.

This is dynamic programming over the bids that are left. In each, the seat has its choice of a few cards out
of the deck. Their number is its `reach`, which stands for the dealt cards that its tokens can win.
"""

from operator import add, ge, mul

from games.creature_college.pack.shape import ELEMENTS, CreatureKind
from games.creature_college.rules import scoring
from games.creature_college.state import State

KINDS: tuple[CreatureKind, ...] = (*ELEMENTS, "wild")
#: A collection is one number, with a hexadecimal digit for the count of each kind.
_DIGITS = tuple(16**place for place in range(len(KINDS)))
_WILD = _DIGITS[-1]


class CollectionValue:
    def __init__(self, state: State, seat: int) -> None:
        pack, student = state.pack, state.students[seat]
        assert student.mission
        self._track = pack.track
        self._needs = tuple(map(pack.mission[student.mission].needs.count, ELEMENTS))
        self._prize = scoring.mission_prize(state, seat)
        self._head_start = scoring.ability_boxes(state, seat)
        self._research = tuple(scoring.track_research(state, seat).values())
        counts, wild_cards = scoring.collection(state, seat)
        self._owned: int = sum(map(mul, (*counts, len(wild_cards)), _DIGITS))
        self._bids = len(student.tokens)
        deck = [pack.creature[card].element for card in state.creature_deck]
        self._deck = tuple(zip(_DIGITS, map(deck.count, KINDS), strict=True))
        self._scores: dict[int, int] = {}
        self._expectations: dict[tuple[int, float], float] = {}

    def before_the_deal(self, reach: float) -> float:
        return self._expected(self._owned, 0, self._bids, reach)

    def with_a_dealt(self, kind: CreatureKind, reach: float) -> float:
        return self._expected(self._owned + _DIGITS[KINDS.index(kind)], 0, self._bids - 1, reach)

    def _score(self, owned: int) -> int:
        if (score := self._scores.get(owned)) is None:
            if owned >= _WILD:
                score = max([self._score(owned - _WILD + digit) for digit in _DIGITS[:-1]])
            else:
                counts = [owned // digit % 16 for digit in _DIGITS[:-1]]
                boxes = map(add, counts, self._head_start)
                score = scoring.most_track_points(self._track, boxes, self._research)
                score += self._prize * all(map(ge, counts, self._needs))
            self._scores[owned] = score
        return score

    def _expected(self, owned: int, drawn: int, bids: int, reach: float) -> float:
        """Returns the expected score with `bids` to go. `drawn` is the part of `owned` that left the deck."""
        if not bids:
            return self._score(owned)
        if (expected := self._expectations.get((owned, reach))) is None:
            choices = [
                (self._expected(owned + digit, drawn + digit, bids - 1, reach), left)
                for digit, supply in self._deck
                if (left := supply - drawn // digit % 16) > 0
            ]
            expected = self._expectations[owned, reach] = _best_within(reach, choices)
        return expected


def _best_within(reach: float, choices: list[tuple[float, int]]) -> float:
    """Returns the mean worth of the best of `reach` cards drawn from a bag of `(worth, count)` pairs."""
    in_bag = sum([count for _, count in choices])
    mean, none_yet = 0.0, 1.0
    for worth, count in sorted(choices, reverse=True):
        before = none_yet
        for size in range(in_bag, in_bag - count, -1):
            none_yet *= 1 - reach / size if size > reach else 0
        mean += worth * (before - none_yet)
        in_bag -= count
    return mean
