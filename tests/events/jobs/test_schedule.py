from collections import Counter
from itertools import combinations

import pytest

from events.jobs.tournaments.schedule import matches_in, round_robin

pytestmark = pytest.mark.one_stack


@pytest.mark.parametrize("count", range(2, 17))
def test_all_meet_once_a_round_in_balanced_seats_which_swap_in_the_next(count):
    entrants = list(range(10, 10 + count))
    meetings = list(round_robin(entrants, 3))
    first, second, third = ([(a, b) for round, a, b in meetings if round == n] for n in (1, 2, 3))
    assert len(meetings) == matches_in(count, 3)
    assert sorted(tuple(sorted(pair)) for pair in first) == list(combinations(entrants, 2))
    assert [(b, a) for a, b in second] == first == third
    starts = Counter(a for a, _ in first)
    assert all(abs(2 * starts[one] - (count - 1)) <= 1 for one in entrants)
