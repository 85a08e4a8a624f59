"""The ASGI app. Importing it starts the web process's background threads."""

import os

import django
from django.core import signals
from django.core.cache import close_caches
from django.core.handlers.base import reset_urlconf
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections, reset_queries

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from api.live.bridge import Bridge  # noqa: E402
from api.live.hold import hub  # noqa: E402
from api.live.wakers import Wakers  # noqa: E402
from events.store import connections  # noqa: E402

connections.limit_waits()

# These would take a tenth of each command's time. events/store/connections.py looks after the connections.
for signal in (signals.request_started, signals.request_finished):
    for receiver in (close_old_connections, reset_queries, close_caches, reset_urlconf):
        signal.disconnect(receiver)

application = Bridge(WSGIHandler(), hub)
Wakers(hub).start()
