import statistics

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.simulation.statistics import MOST_BINS, counts_of, percentile, spread_of, wilson


@pytest.mark.parametrize(
    ("successes", "trials", "low", "high"),
    # The worked examples of Newcombe, Statistics in Medicine 17 (1998), for the score method.
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0.0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_wilson_intervals_match_published_ones(successes, trials, low, high):
    assert wilson(successes, trials) == pytest.approx((low, high), abs=5e-5)


def test_a_percentile_is_the_nearest_rank():
    counts = counts_of([15, 20, 35, 40, 50])
    assert [percentile(counts, percent) for percent in (5, 30, 40, 50, 100)] == [15, 20, 20, 35, 50]


def test_no_values_have_no_spread():
    assert spread_of(()) is None


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(-500, 5000), min_size=1))
def test_a_spread_agrees_with_the_standard_library_and_bins_every_value_once(values):
    spread = spread_of(counts_of(values))
    assert spread.mean == pytest.approx(statistics.mean(values), abs=0.006)
    assert spread.deviation == pytest.approx(statistics.pstdev(values), abs=0.006)
    assert (spread.least, spread.median, spread.most) == (
        min(values),
        statistics.median_low(values),
        max(values),
    )
    assert len(spread.histogram) <= MOST_BINS
    assert sum(one.count for one in spread.histogram) == len(values)
    for one in spread.histogram:
        assert one.count == sum(one.low <= value <= one.high for value in values)
