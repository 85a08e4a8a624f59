"""What the commands that use the database have in common."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor


def unusable(error: DatabaseError) -> CommandError:
    is_pooled = "unsupported startup parameter" in str(error)
    advice = "\nIf that is PgBouncer, set MENAGERIE_PGBOUNCER=true." if is_pooled else ""
    return CommandError(f"Cannot use the database: {error}{advice}")


def database_in_words() -> str:
    """Names the database for an operator, with no password."""
    database = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"the SQLite file {database['NAME']}"
    place = ":".join(str(part) for part in (database["HOST"], database["PORT"]) if part)
    name = database["NAME"] or database["OPTIONS"]["service"]
    return f"the PostgreSQL database {name}" + (f" at {place}" if place else "")


def is_migrated() -> bool:
    try:
        executor = MigrationExecutor(connection)
    except DatabaseError as error:
        raise unusable(error) from None
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def _not_migrated() -> CommandError:
    if connection.introspection.table_names():
        return CommandError(
            f"The tables in {database_in_words()} are not up to date. Run `menagerie migrate`."
        )
    return CommandError(
        f"There are no tables in {database_in_words()}. Set DATABASE_URL and MENAGERIE_DATA_DIR as the server "
        "has them, or run `menagerie migrate` to start a new one."
    )


class DatabaseCommand(BaseCommand):
    """A command that first makes sure that the database answers, and has the tables of this release."""

    requires_system_checks = ()

    def execute(self, *args: Any, **options: Any) -> Any:
        if not is_migrated():
            raise _not_migrated()
        return super().execute(*args, **options)
