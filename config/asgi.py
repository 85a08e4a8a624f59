"""The ASGI app. Importing it starts the web process's background threads."""

from django.core.handlers.wsgi import WSGIHandler

from config.commands import use_django

use_django()

from api.live.bridge import Bridge  # noqa: E402
from api.live.hold import Hub  # noqa: E402
from api.live.wakers import Wakers  # noqa: E402

hub = Hub()
application = Bridge(WSGIHandler(), hub)
Wakers(hub).start()
