"""Loads once what forked processes then share."""

import gc
from functools import cache
from importlib import import_module

from django.conf import settings

from events.store import snapshots
from games import registry
from games.bots import installed

_WORKER_MODULES = (
    "celery.app.amqp",
    "celery.app.control",
    "celery.apps.worker",
    "celery.worker.components",
    "celery.worker.consumer",
    "kombu.transport.redis",
    "api.webhooks.tasks",
    "events.tasks",
)


@cache
def preload() -> None:
    """Loads before the fork what every process would otherwise load on its first request."""
    import_module(settings.ROOT_URLCONF)
    snapshots.build()
    for game in registry.all_games():
        game.default_pack()
    installed.by_name()
    gc.freeze()
    # States hold no cycles, so the collector need seldom look through all of them. It stops every thread, so while an
    # audit makes a million objects it looks at few at a time.
    gc.set_threshold(5000, 0, 200)


def preload_for_workers() -> None:
    """Loads before the fork what each worker would otherwise hold a copy of."""
    for name in _WORKER_MODULES:
        import_module(name)
    gc.freeze()
