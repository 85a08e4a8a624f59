"""What each kind of process does: serve HTTP, run tasks, or sweep."""

import os
import signal
import socket
import sys
import threading
import warnings
from collections.abc import Iterable
from functools import partial
from types import FrameType
from typing import Any

import uvicorn
from celery import signals
from celery.exceptions import SecurityWarning
from celery.worker import state

from api.live.hold import hub
from api.live.protocol import DeclinesUpgrades
from config import chores, preloading
from config.celery import app
from config.supervisor import GRACE_SECONDS, Role

#: Workers yield to the web process, and jobs to bots.
NICENESS = {"turns": 5, "webhooks": 5, "jobs": 15}


def web(listener: socket.socket) -> None:
    from config.asgi import application

    class Server(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            # Closing takes a lock, which the code that this signal interrupted may hold.
            threading.Thread(target=hub.close).start()
            super().handle_exit(sig, frame)

    # A request passes between threads, and by default would wait 5 ms for each that is busy.
    sys.setswitchinterval(0.003)
    config = uvicorn.Config(
        application,
        interface="asgi3",
        lifespan="off",
        http=DeclinesUpgrades,
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        # api/http/proxies.py reads them, under any server.
        proxy_headers=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=GRACE_SECONDS - 2,
    )
    Server(config).run([listener])


def _stop_at_once_if_idle(**details: Any) -> None:
    """Celery would take three seconds to notice. A task that is fetched but not begun is asked for again."""
    if not state.active_requests:
        os._exit(0)


def worker(queue: str) -> None:
    signals.worker_shutting_down.connect(_stop_at_once_if_idle)
    os.environ["CELERY_SKIP_CHECKS"] = "true"
    os.nice(NICENESS[queue])
    # Celery's warning about root is for pickled tasks. Ours are JSON, and each worker would repeat it.
    warnings.filterwarnings("ignore", category=SecurityWarning)
    # All that Celery writes to standard output is a line about its shutdown, once for each worker.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if queue != "turns" and "polling_interval" in app.conf.broker_transport_options:
        app.conf.broker_transport_options["polling_interval"] = 0.1
    app.Worker(
        hostname=f"{queue}-{os.getpid()}@{socket.gethostname()}",
        queues=[queue],
        pool_cls="solo",
        concurrency=1,
        quiet=True,
        redirect_stdouts=False,
        without_gossip=True,
        # Monitors such as Flower go by heartbeats.
        without_heartbeat=not app.conf.worker_enable_remote_control,
        without_mingle=True,
    ).start()


def workers(queues: Iterable[str], concurrency: int | None = None) -> dict[str, Role]:
    """By default one process for each core and queue, but at most four."""
    preloading.preload_for_workers()
    count = concurrency or min(4, os.cpu_count() or 1)
    return {f"{queue}-{number}": partial(worker, queue) for queue in queues for number in range(count)}


def sweep() -> None:
    stop = threading.Event()
    signal.signal(signal.SIGTERM, lambda number, frame: threading.Thread(target=stop.set).start())
    chores.sweep(stop)
