"""All that one entry adds to the database. It is stored by statements of its own, or as a row of a batch."""

from typing import Any, NamedTuple

from events.log.canonical import canonical
from events.log.format import LogEntry
from events.store import news, projection, snapshots, sql
from events.store.keys import RequestKey
from events.store.matches import LoadedMatch


class Append(NamedTuple):
    match_id: str
    #: The hash of the entry before it.
    follows: str
    seq: int
    text: str
    #: The new values of `sql.CHANGING_COLUMNS`.
    columns: dict[str, Any]
    #: Each is a player, the kind of news, and its text.
    notices: list[tuple[str, str, str]]
    key: RequestKey | None
    snapshot: sql.Statement | None
    is_last: bool


def describe(before: LoadedMatch, after: LoadedMatch, entry: LogEntry[Any], key: RequestKey | None) -> Append:
    return Append(
        match_id=after.id,
        follows=before.table.hash,
        seq=entry.seq,
        text=canonical(entry).decode(),
        columns=projection.changing_columns(after.table),
        notices=[(player, item.type, news.text_of(item)) for player, item in news.caused_by(entry, after)],
        key=key,
        snapshot=snapshots.saving(after.id, after.terms, after.table) if snapshots.is_due(entry) else None,
        is_last=after.table.over,
    )


def statements(append: Append) -> list[sql.Statement]:
    match_id, columns = append.match_id, append.columns
    found: list[sql.Statement] = [
        (sql.MOVE_ON, [append.follows, *(columns[name] for name in sql.CHANGING_COLUMNS), match_id]),
        (sql.ADD_ENTRY, [match_id, append.seq, append.text]),
        *(
            (sql.ADD_NOTICE, [player, kind, columns["updated_at"], text])
            for player, kind, text in append.notices
        ),
    ]
    if append.key:
        found.append((sql.ADD_KEY, [*append.key, append.seq]))
    if append.snapshot:
        found.append(append.snapshot)
    if append.is_last:
        found.append((sql.MARK_OVER, [match_id]))
    return found
