"""The Celery app. The broker only carries hints, so nothing here needs to be durable."""

import os
from typing import Any

from celery import Celery, signals
from celery.worker import state
from django.conf import settings
from django.db import close_old_connections

#: Each has workers of its own, so that a simulation or a slow receiver never holds up a bot's turn.
QUEUES = ("turns", "webhooks", "jobs")


def _route(name: str, *rest: Any, **options: Any) -> dict[str, str]:
    return {"queue": name.partition(".")[0]}


def _broker() -> dict[str, Any]:
    if settings.REDIS_URL:
        options = {**settings.REDIS_TIMEOUTS, "max_retries": 0}
        return {"broker_url": settings.REDIS_URL, "broker_transport_options": options}
    folder = settings.DATA_DIR / "broker"
    (folder / "messages").mkdir(parents=True, exist_ok=True)
    return {
        "broker_url": "filesystem://localhost//",
        "broker_transport": "events.broker:Transport",
        "broker_transport_options": {
            "data_folder_in": str(folder / "messages"),
            "data_folder_out": str(folder / "messages"),
            "control_folder": str(folder / "control"),
            "polling_interval": 0.02,
        },
    }


# Celery's Django fix-up would close the database connection after every task.
app = Celery("menagerie", fixups=[])
app.conf.update(
    **_broker(),
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    task_ignore_result=True,
    task_routes=[_route],
    # A busy worker must not keep a task from an idle one.
    task_acks_late=True,
    worker_prefetch_multiplier=1,
    worker_cancel_long_running_tasks_on_connection_loss=False,
    worker_enable_remote_control=False,
)
app.autodiscover_tasks(lambda: settings.INSTALLED_APPS)
app.set_default()


@signals.setup_logging.connect
def _keep_our_logging(**details: Any) -> None:
    """Celery leaves logging alone if this signal has a receiver."""


@signals.task_postrun.connect
def _drop_broken_connections(**details: Any) -> None:
    close_old_connections()


@signals.worker_shutting_down.connect
def _stop_at_once_if_idle(**details: Any) -> None:
    """Celery would take three seconds to notice. A task that is fetched but not begun is asked for again."""
    if not state.active_requests:
        os._exit(0)
