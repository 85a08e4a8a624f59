"""Migrate the database, then run the web server, the Celery workers and the sweeper."""

import os
import resource
import secrets
import socket
import sys
from contextlib import suppress
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser, OutputWrapper
from django.db import DatabaseError
from django.http.request import validate_host

from config.cli.arguments import between
from events.management.base import database_in_words, unusable

_LINKS = """\
  Play in the browser   {url}/
  API docs              {url}/api/docs
  A first request       curl {url}/api/v1/players -d '{{"name": "ada"}}'"""


def _welcome(host: str, port: int) -> str:
    host = f"[{host}]" if ":" in host else host
    url = f"http://{host}:{port}"
    if validate_host(host.lower(), settings.ALLOWED_HOSTS):
        start = _LINKS.format(url=url)
    else:
        start = (
            f"  It answers only requests for {', '.join(settings.ALLOWED_HOSTS)} (MENAGERIE_ALLOWED_HOSTS)."
        )
    return (
        f"Menagerie is serving at {url}\n\n{start}\n\nIts data is in {database_in_words()}. Ctrl-C stops it."
    )


def _listen(host: str, port: int, count: int) -> list[socket.socket]:
    """One for each web process. On a socket that they share, one of them would take most connections."""
    bind = partial(
        socket.create_server, family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
    )
    try:
        # This first one fails if anything else has the port, even another server that would share it.
        alone = bind((host, port))
        if count == 1 or sys.platform != "linux":
            return [alone] * count
        port = alone.getsockname()[1]
        alone.close()
        return [bind((host, port), reuse_port=True) for _ in range(count)]
    except OSError as error:
        raise CommandError(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port.") from None


def _allow_many_connections() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65536) if hard > 0 else 10240), hard))


def _migrate() -> None:
    # Not at the top, where `--help` would wait for it.
    from events.services import archives

    try:
        call_command("migrate", verbosity=0)
        archives.signing_key()
    except DatabaseError as error:
        raise unusable(error) from None


def _serve(options: dict[str, Any], out: OutputWrapper) -> None:
    # Not at the top, where `--help` would wait for them.
    from config import preloading, roles, supervisor
    from config.celery import QUEUES

    if not options["no_migrate"]:
        _migrate()
    _allow_many_connections()
    listeners = _listen(options["host"], options["port"], options["workers"])
    preloading.preload()
    wanted: dict[str, supervisor.Role] = {
        f"web-{number}": partial(roles.web, listener) for number, listener in enumerate(listeners)
    }
    if not options["no_worker"]:
        wanted |= roles.workers(QUEUES)
    if not options["no_sweeper"]:
        wanted["sweeper"] = roles.sweep
    out.write(_welcome(options["host"], listeners[0].getsockname()[1]))
    out.flush()
    supervisor.supervise(wanted)


class Command(BaseCommand):
    help = __doc__
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1")
        parser.add_argument(
            "--port", type=between(0, 65535), default=8000, help="default: 8000; 0 picks a free one"
        )
        parser.add_argument("--workers", type=between(1, 64), default=1, help="web processes; default: 1")
        parser.add_argument("--no-worker", action="store_true", help="leave tasks to `menagerie worker`")
        parser.add_argument("--no-sweeper", action="store_true", help="leave sweeping to `menagerie sweeper`")
        parser.add_argument(
            "--no-migrate", action="store_true", help="leave migrations to `menagerie migrate`"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        # The web processes add up their metrics under this name.
        os.environ["MENAGERIE_METRICS_GROUP"] = secrets.token_hex(8)
        _serve(options, self.stdout)
