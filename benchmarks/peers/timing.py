"""One way of timing work in memory, for us and for the peers."""

import time
from collections.abc import Callable

SLICES = 3
SLICE_SECONDS = 0.25


def best_rate(work: Callable[[], int]) -> float:
    """`work` says how many things it did. The best slice counts, since noise only ever slows one down."""
    rates = []
    for _ in range(SLICES):
        done, started = 0, time.process_time()
        while (spent := time.process_time() - started) < SLICE_SECONDS:
            done += work()
        rates.append(done / spent)
    return max(rates)
