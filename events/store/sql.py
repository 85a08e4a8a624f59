"""The few statements of the command path. They are written out because the ORM would halve its speed."""

import threading
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from typing import Any, TypeAlias

from django.db import connection, connections, transaction
from django.db.backends.utils import CursorWrapper

from events.store import drafts

Statement: TypeAlias = tuple[str, Sequence[Any]]

ENTRIES = "SELECT text FROM events_entry WHERE match_id = %s AND seq > %s AND seq <= %s ORDER BY seq"
OPENING = """
    SELECT header.text, header.imported_by, seed.value, snapshot.seq, snapshot.data, fixture.tournament_id
    FROM events_header header
    JOIN events_seed seed ON seed.match_id = header.id
    LEFT JOIN events_snapshot snapshot ON snapshot.id = (
        SELECT id FROM events_snapshot WHERE match_id = header.id AND build = %s ORDER BY seq DESC LIMIT 1
    )
    LEFT JOIN events_fixture fixture ON fixture.match_id = header.id
    WHERE header.id = %s
"""
INTO_ENTRIES = "INSERT INTO events_entry (match_id, seq, text)"
ADD_ENTRY = f"{INTO_ENTRIES} VALUES (%s, %s, %s)"
#: The columns of a match's row that an entry changes, besides its version, with their types.
CHANGING_COLUMNS = {
    **dict.fromkeys(["hash", "status", "outline"], "text"),
    **dict.fromkeys(["updated_at", "awaited", "turn_due_at", "deadline"], "bigint"),
}
# If the row's hash is not the one that the entry follows, the null version fails the whole append. It also
# tells whether there are labels or metadata to look up, which spares most commands that query.
MOVE_ON = f"""
    UPDATE events_match
    SET version = CASE WHEN hash = %s THEN version + 1 END, {", ".join(f"{name} = %s" for name in CHANGING_COLUMNS)}
    WHERE id = %s
    RETURNING EXISTS (SELECT 1 FROM events_annotation WHERE match_id = events_match.id)
"""
ADD_NOTICE = "INSERT INTO events_notice (player, kind, at, text) VALUES (%s, %s, %s, %s)"
ADD_KEY = 'INSERT INTO events_idempotencykey (player, "key", fingerprint, seq) VALUES (%s, %s, %s, %s)'
SAVE_SNAPSHOT = """
    INSERT INTO events_snapshot (match_id, seq, build, data) VALUES (%s, %s, %s, %s)
    ON CONFLICT (match_id, seq) DO UPDATE SET build = excluded.build, data = excluded.data
"""
NEAREST_SNAPSHOT = """
    SELECT seq, data FROM events_snapshot WHERE match_id = %s AND seq <= %s AND build = %s
    ORDER BY seq DESC LIMIT 1
"""
MARK_OVER = 'UPDATE events_involvement SET "over" = true, idle = false WHERE match_id = %s'

_MOST_CURSORS = 100
_MOST_ROWS = 128

# SQLite has one writer, and the others poll for their turn with sleeps of up to 100 ms. A lock hands over at once.
_SQLITE_WRITER = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    """A transaction, or a savepoint inside one."""
    drafts.end_any()
    with _SQLITE_WRITER if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


class _Cursors(threading.local):
    """One cursor for each statement: psycopg skips much of its work when a cursor runs the same one again."""

    def __init__(self) -> None:
        self.database = connections["default"]
        self._connection: object = None
        self._kept: dict[str, CursorWrapper] = {}

    def run(self, sql: str, params: Sequence[Any]) -> CursorWrapper:
        drafts.end_any()
        # Django would do this for a new cursor.
        self.database.close_if_health_check_failed()
        if self.database.connection is not self._connection or len(self._kept) > _MOST_CURSORS:
            self._kept.clear()
        if sql not in self._kept:
            self._kept[sql] = self.database.cursor()
            self._connection = self.database.connection
        self._kept[sql].execute(sql, params)
        return self._kept[sql]


_cursors = _Cursors()


def fetch(sql: str, *params: Any) -> list[Any]:
    rows: list[Any] = _cursors.run(sql, params).cursor.fetchall()
    return rows


def run_for_each(sql: str, rows: Sequence[Sequence[Any]]) -> None:
    """Runs the statement once for each row, in one transaction. The ORM would hold it several times as long."""
    with writing(), connection.cursor() as cursor:
        cursor.executemany(sql, rows)


def _in_parts(statement: str, mark: str, ending: str, rows: Sequence[Sequence[Any]]) -> None:
    """Runs the statement for a power of two of rows at a time, so that few forms of it are ever prepared."""
    start = 0
    while start < len(rows):
        size = min(_MOST_ROWS, 1 << (len(rows) - start).bit_length() - 1)
        params = [value for row in rows[start : start + size] for value in row]
        _cursors.run(f"{statement} {', '.join([mark] * size)}{ending}", params)
        start += size


def insert_rows(into: str, rows: Sequence[Sequence[Any]]) -> None:
    """`into` is an INSERT up to its VALUES. Call it in a transaction."""
    if rows:
        _in_parts(f"{into} VALUES", f"({', '.join(['%s'] * len(rows[0]))})", "", rows)


def delete_ids(table: str, ids: Sequence[int]) -> None:
    """Call it in a transaction."""
    _in_parts(f"DELETE FROM {table} WHERE id IN (", "%s", ")", [(one,) for one in ids])


def lock_quota(holder: str) -> None:
    """Makes those who count and then add to the holder's things take turns, until the transaction ends."""
    # SQLite has one writer anyway.
    if connection.vendor == "postgresql":
        fetch("SELECT pg_advisory_xact_lock(1, %s::integer)", zlib.crc32(holder.encode()) >> 1)


def after_commit(act: Callable[[], object]) -> None:
    """At once, outside a transaction. Never, if it is rolled back."""
    if drafts.here.draft:
        drafts.here.draft.after_commit.append(act)
    elif _cursors.database.in_atomic_block:
        _cursors.database.on_commit(act)
    else:
        act()


@lru_cache(maxsize=256)
def _as_one(first: str, *rest: str) -> str:
    return f"WITH {', '.join(f'part{number} AS ({sql})' for number, sql in enumerate(rest))} {first}"


def run_together(statements: Sequence[Statement]) -> list[Any]:
    """Runs all or none, and returns the rows of the first. PostgreSQL takes them in one round trip."""
    first, *rest = statements
    if _cursors.database.vendor == "sqlite":
        with writing():
            rows = fetch(first[0], *first[1])
            for sql, params in rest:
                _cursors.run(sql, params)
        return rows
    with writing() if _cursors.database.in_atomic_block else nullcontext():
        all_params = [param for _, params in (*rest, first) for param in params]
        return fetch(_as_one(*[sql for sql, _ in statements]), *all_params)
