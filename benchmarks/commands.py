"""Commands a second on PostgreSQL, beside boardgame.io."""

import json
import socket
import subprocess
from collections.abc import Iterator

from benchmarks import peers
from benchmarks.figures import Figure
from benchmarks.load import CLIENTS, Run, median_run, play_critters, production, summarised
from tests.harness.services import eventually, free_port, shared_postgres

RUNS = 3


def _boardgame_io() -> Run:
    port, environment = free_port(), peers.node_environment()
    serve = ["node", peers.HERE / "boardgame_server.cjs", str(port), shared_postgres().new_database()]
    load = ["node", peers.HERE / "boardgame_load.cjs", str(port), str(CLIENTS), "10"]
    with subprocess.Popen(serve, env=environment, stdout=subprocess.DEVNULL) as server:
        try:
            eventually(lambda: socket.create_connection(("127.0.0.1", port)), ignoring=OSError).close()
            reports = [subprocess.check_output(load, env=environment, timeout=120) for _ in range(1 + RUNS)]
        finally:
            server.terminate()
    return median_run([summarised(**json.loads(report)) for report in reports[1:]])


def measure() -> Iterator[Figure]:
    with production("--workers", 2) as server:
        ours = median_run([play_critters(server, 12) for _ in range(1 + RUNS)][1:])
    theirs = _boardgame_io()
    yield Figure("Commands, beside boardgame.io", ours.per_second, theirs.per_second, "/s", at_least=2)
    yield Figure("Their p99", ours.p99_ms, theirs.p99_ms, "ms", at_most=1)
