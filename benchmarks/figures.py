"""A measurement beside the one that it is judged by."""

from collections.abc import Callable
from typing import NamedTuple

RUNS = 5


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def alternating(*measures: Callable[[], float]) -> list[float]:
    """The median of each measure, over runs in which they take turns."""
    rounds = [[measure() for measure in measures] for _ in range(RUNS)]
    return [percentile(list(runs), 0.5) for runs in zip(*rounds, strict=True)]


class Figure(NamedTuple):
    """The target is for `value / beside`: it is to be `at_least` or `at_most` that."""

    name: str
    value: float
    beside: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    def row(self) -> str:
        ratio = self.value / self.beside
        target, is_met = (
            (f"≥ {self.at_least:g}×", ratio >= self.at_least)
            if self.at_least
            else (f"≤ {self.at_most:g}×", ratio <= self.at_most)
        )
        shown = [
            f"{number:,.{0 if number >= 100 else 1}f} {self.unit}" for number in (self.value, self.beside)
        ]
        return f"| {self.name} | {' | '.join(shown)} | {ratio:.2f}× | {target} | {'met' if is_met else '**missed**'} |"
