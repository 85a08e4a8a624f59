"""The few statements of the command path. They are written out because the ORM would halve its speed."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, TypeAlias

from django.db import connection, transaction

Statement: TypeAlias = tuple[str, Sequence[Any]]

ENTRIES = "SELECT text FROM events_entry WHERE match_id = %s AND seq > %s AND seq <= %s ORDER BY seq"
OPENING = """
    SELECT header.text, header.imported_by, seed.value, snapshot.data
    FROM events_header header
    JOIN events_seed seed ON seed.match_id = header.id
    LEFT JOIN events_snapshot snapshot ON snapshot.match_id = header.id AND snapshot.build = %s
    WHERE header.id = %s
"""
ADD_ENTRY = "INSERT INTO events_entry (match_id, seq, text) VALUES (%s, %s, %s)"
# If the row's hash is not the one that the entry follows, the null version fails the whole append.
MOVE_ON = """
    UPDATE events_match
    SET version = CASE WHEN hash = %s THEN version + 1 END, hash = %s, status = %s, updated_at = %s,
        awaited = %s, turn_due_at = %s, deadline = %s, outline = %s
    WHERE id = %s
"""
ADD_NOTICE = "INSERT INTO events_notice (player, kind, at, text) VALUES (%s, %s, %s, %s)"
ADD_KEY = 'INSERT INTO events_idempotencykey (player, "key", fingerprint, seq) VALUES (%s, %s, %s, %s)'
SAVE_SNAPSHOT = """
    INSERT INTO events_snapshot (match_id, build, data) VALUES (%s, %s, %s)
    ON CONFLICT (match_id) DO UPDATE SET build = excluded.build, data = excluded.data
"""
MARK_OVER = 'UPDATE events_involvement SET "over" = true, idle = false WHERE match_id = %s'

# SQLite has one writer, and the others poll for their turn with sleeps of up to 100 ms. A lock hands over at once.
_SQLITE_WRITER = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    """A transaction, or a savepoint inside one."""
    with _SQLITE_WRITER if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


def fetch(sql: str, *params: Any) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        rows: list[Any] = cursor.fetchall()
    return rows


def run_together(statements: Sequence[Statement]) -> None:
    """All or none. PostgreSQL takes them as one statement, in one round trip, and runs the first one first."""
    if connection.vendor == "sqlite":
        with writing(), connection.cursor() as cursor:
            for sql, params in statements:
                cursor.execute(sql, params)
        return
    first, *rest = statements
    parts = ", ".join(f"part{number} AS ({sql})" for number, (sql, _) in enumerate(rest))
    with writing() if connection.in_atomic_block else nullcontext(), connection.cursor() as cursor:
        cursor.execute(
            f"WITH {parts} {first[0]}", [param for _, params in (*rest, first) for param in params]
        )
