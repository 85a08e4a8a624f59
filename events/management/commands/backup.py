"""Copy the SQLite database to a new file. It is safe while the server runs."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import DatabaseError, connection

from events.management.base import DatabaseCommand


class Command(DatabaseCommand):
    help = __doc__

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, **options: Any) -> None:

        file: Path = options["file"]
        if connection.vendor != "sqlite":
            raise CommandError("This backs up SQLite. For PostgreSQL, use pg_dump.", returncode=2)
        if file.exists():
            raise CommandError(f"{file} is already there. Name a new file.", returncode=2)
        draft = file.with_name(f"{file.name}.{os.getpid()}.draft")
        try:
            # It holds the seeds of running matches, and the signing key.
            draft.touch(mode=0o600)
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(draft)])
            draft.rename(file)
        except (OSError, DatabaseError) as error:
            with suppress(OSError):
                draft.unlink()
            raise CommandError(f"Cannot write {file}: {error}") from None
