"""Commands a second on PostgreSQL, beside boardgame.io."""

import json
import socket
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from benchmarks import peers
from benchmarks.figures import RUNS, Figure
from benchmarks.load import CLIENTS, Run, median_run, play_critters, production, summarised
from tests.harness.services import eventually, free_port, shared_postgres


@contextmanager
def _boardgame_io() -> Iterator[Callable[[], Run]]:
    port, environment = free_port(), peers.node_environment()
    serve = ["node", peers.HERE / "boardgame_server.cjs", str(port), shared_postgres().new_database()]
    load = ["node", peers.HERE / "boardgame_load.cjs", str(port), str(CLIENTS), "4"]
    with subprocess.Popen(serve, env=environment, stdout=subprocess.DEVNULL) as server:
        try:
            eventually(lambda: socket.create_connection(("127.0.0.1", port)), ignoring=OSError).close()
            yield lambda: summarised(
                **json.loads(subprocess.check_output(load, env=environment, timeout=120))
            )
        finally:
            server.terminate()


def measure() -> Iterator[Figure]:
    with production("--workers", 2) as server, _boardgame_io() as peer:
        pairs = [(play_critters(server, 4), peer()) for _ in range(1 + RUNS)][1:]
    ours, theirs = (median_run(list(runs)) for runs in zip(*pairs, strict=True))
    yield Figure("Commands, beside boardgame.io", ours.per_second, theirs.per_second, "/s", at_least=3)
    yield Figure("Their p99", ours.p99_ms, theirs.p99_ms, "ms", at_most=1)
