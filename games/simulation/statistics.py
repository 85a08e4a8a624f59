"""Intervals and spreads, from counts alone."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist
from typing import TypeAlias

from games.core.records import Record

#: Pairs of a value and how often it came, in rising order. Unlike a dict's keys, they survive JSON.
Counts: TypeAlias = tuple[tuple[int, int], ...]

MOST_BINS = 24
_Z95 = NormalDist().inv_cdf(0.975)


class Bin(Record, frozen=True):
    """How many values lay from `low` to `high`, both included."""

    low: int
    high: int
    count: int


class Spread(Record, frozen=True):
    mean: float
    deviation: float
    least: int
    p5: int
    median: int
    p95: int
    most: int
    histogram: tuple[Bin, ...]


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a rate."""
    centre = successes + _Z95**2 / 2
    reach = _Z95 * sqrt(successes * (trials - successes) / trials + _Z95**2 / 4)
    scale = trials + _Z95**2
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)


def counts_of(values: Iterable[int]) -> Counts:
    return tuple(sorted(Counter(values).items()))


def add_counts(first: Counts, second: Counts) -> Counts:
    return tuple(sorted((Counter(dict(first)) + Counter(dict(second))).items()))


def percentile(counts: Counts, percent: int) -> int:
    """The least value that at least `percent` in a hundred do not exceed."""
    total, seen = sum(count for _, count in counts), 0
    for value, count in counts:
        seen += count
        if seen * 100 >= percent * total:
            return value
    raise ValueError("There are no values.")


def _histogram(counts: Counts) -> tuple[Bin, ...]:
    least, most = counts[0][0], counts[-1][0]
    width = (most - least) // MOST_BINS + 1
    filled: Counter[int] = Counter()
    for value, count in counts:
        filled[value - (value - least) % width] += count
    return tuple(Bin(low, low + width - 1, filled[low]) for low in range(least, most + 1, width))


def spread_of(counts: Counts) -> Spread | None:
    if not counts:
        return None
    total = sum(count for _, count in counts)
    mean = sum(value * count for value, count in counts) / total
    variance = sum((value - mean) ** 2 * count for value, count in counts) / total
    return Spread(
        mean=round(mean, 2),
        deviation=round(sqrt(variance), 2),
        least=counts[0][0],
        p5=percentile(counts, 5),
        median=percentile(counts, 50),
        p95=percentile(counts, 95),
        most=counts[-1][0],
        histogram=_histogram(counts),
    )
