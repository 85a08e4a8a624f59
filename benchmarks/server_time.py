"""Times work by the CPU that a server of one process spends on it, which other load changes little."""

import os
from collections.abc import Callable
from pathlib import Path

from tests.harness.site import Server


def _cpu_seconds(server: Server) -> float:
    fields = Path(f"/proc/{server.popen.pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:13])) / os.sysconf("SC_CLK_TCK")


def rate(server: Server, work: Callable[[], int]) -> float:
    """`work` says how many things it had the server do. It is repeated for a second of the server's time."""
    done, started = 0, _cpu_seconds(server)
    while (spent := _cpu_seconds(server) - started) < 1:
        done += work()
    return done / spent
