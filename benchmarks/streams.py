"""What 10,000 idle streams cost, in memory and in the speed of commands."""

import resource
import socket
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from benchmarks.figures import RUNS, Figure
from benchmarks.load import median_run, play_critters, production
from tests.harness.client import ME, OPEN
from tests.harness.site import Server

STREAMS = 10_000
MATCHES = 200


def _megabytes(server: Server) -> float:
    """Proportional set size, so that pages which the processes share count once."""
    pids = [server.popen.pid, *server.children()]
    sizes = [Path(f"/proc/{one}/smaps_rollup").read_text().partition("\nPss:")[2].split()[0] for one in pids]
    return sum(map(int, sizes)) / 1000


def _open_streams(server: Server, stack: ExitStack) -> None:
    player = server.player()
    paths = [f"/api/v1/matches/{player.create(ME, OPEN)['id']}/stream" for _ in range(MATCHES)]
    for _ in range(STREAMS // MATCHES):
        opened = [stack.enter_context(socket.create_connection(("127.0.0.1", server.port))) for _ in paths]
        for stream, path in zip(opened, paths, strict=True):
            stream.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        if not all(stream.recv(4096).startswith(b"HTTP/1.1 200") for stream in opened):
            raise RuntimeError("A stream was refused.")


def measure() -> Iterator[Figure]:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 2 * STREAMS), most_files))
    with production("--workers", 2, MAX_OPEN_MATCHES=0) as server:
        alone = [play_critters(server, 12) for _ in range(1 + RUNS // 2)][1:]
        with ExitStack() as stack:
            _open_streams(server, stack)
            crowded = median_run([play_critters(server, 12) for _ in range(RUNS)])
            megabytes = _megabytes(server)
        alone += [play_critters(server, 12) for _ in range(RUNS - RUNS // 2)]
    yield Figure("All processes with 10,000 idle streams, beside the limit", megabytes, 500, "MB", at_most=1)
    yield Figure(
        "Commands then, beside none", crowded.per_second, median_run(alone).per_second, "/s", at_least=0.85
    )
