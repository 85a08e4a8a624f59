"""The Celery app, which `celery -A config` finds."""

import logging
import logging.handlers
import os
import threading
from typing import Any

from celery import Celery, signals
from django.conf import settings
from django.db import close_old_connections
from kombu import Exchange, Queue

from config.startup import load_settings
from events import redis_url

#: With workers of its own for each, a simulation or a slow receiver never holds up a bot's turn.
QUEUES = ("turns", "webhooks", "jobs")


def _route(name: str, *rest: Any, **options: Any) -> dict[str, str] | None:
    queue = name.partition(".")[0]
    return {"queue": queue} if queue in QUEUES else None


def _embedded_broker() -> dict[str, Any]:
    folder = settings.DATA_DIR / "broker"
    return {
        "broker_url": "filesystem://localhost//",
        "broker_transport": "events.broker:Transport",
        "broker_transport_options": {
            "data_folder_in": str(folder / "messages"),
            "data_folder_out": str(folder / "messages"),
            "polling_interval": 0.02,
        },
        "worker_enable_remote_control": False,
        "worker_direct": False,
    }


def _broker() -> dict[str, Any]:
    url = os.environ.get("CELERY_BROKER_URL") or getattr(settings, "CELERY_BROKER_URL", settings.REDIS_URL)
    if not url:
        return _embedded_broker()
    return redis_url.celery_settings(url) if str(url).startswith(("redis://", "rediss://")) else {}


def _defaults() -> dict[str, Any]:
    """Gives what follows from other settings. Celery would put these before a `CELERY_` setting, so they yield here."""
    # `check_worker` sends its task to one worker's own queue.
    defaults: dict[str, Any] = (
        {"worker_direct": True}
        | _broker()
        | {
            "task_queues": [Queue(name, Exchange(name), name) for name in QUEUES],
            "task_default_queue": "jobs",
            "task_routes": [_route],
            "beat_schedule_filename": str(settings.DATA_DIR / "beat-schedule"),
        }
    )
    own = {name: getattr(settings, f"CELERY_{name.upper()}", value) for name, value in defaults.items()}
    if options := defaults.get("broker_transport_options"):
        own |= {
            "broker_url": defaults["broker_url"],
            "broker_transport_options": options | own["broker_transport_options"],
        }
    return own


os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("menagerie")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.add_defaults(_defaults)
app.autodiscover_tasks()
app.set_default()


@app.on_configure.connect
def _refuse_bad_settings(**details: Any) -> None:
    load_settings()


@app.task(name="check_worker")
def do_nothing() -> None:
    """Lets `menagerie check_worker` see an idle worker run a task."""


@signals.setup_logging.connect
def _log_our_way(loglevel: int | str | None, logfile: str | None, **details: Any) -> None:
    """Applies `--loglevel` and `--logfile` to Django's logging, which Celery then leaves alone."""
    root = logging.getLogger()
    if loglevel and loglevel != logging.WARNING:
        logging.getLogger("celery").setLevel(loglevel)
    if logfile:
        file = logging.handlers.WatchedFileHandler(logfile, encoding="utf-8")
        for handler in [one for one in root.handlers if type(one) is logging.StreamHandler]:
            file.setFormatter(handler.formatter)
            root.removeHandler(handler)
        root.addHandler(file)


@signals.worker_init.connect
def _preload(**details: Any) -> None:
    from config.preloading import preload

    preload()


@signals.beat_init.connect
def _sweep_beside_the_schedule(**details: Any) -> None:
    """Runs the sweeper in beat itself. As tasks, its chores would queue behind jobs, and pile up with no worker."""
    from config.chores import sweep

    threading.Thread(target=sweep, args=[threading.Event()], name="sweeper", daemon=True).start()


@signals.task_postrun.connect
def _drop_broken_connections(sender: Any, **details: Any) -> None:
    if not sender.request.is_eager:
        close_old_connections()
