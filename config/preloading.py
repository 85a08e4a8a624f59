"""Loads once what forked processes then share."""

import gc
from functools import cache
from importlib import import_module

from django.conf import settings

from events.store import snapshots
from games import registry
from games.bots import installed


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
