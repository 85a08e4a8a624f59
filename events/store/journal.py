"""Writes to the log. An entry and all that it makes due are stored together or not at all."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.db import IntegrityError

from events import models
from events.log.canonical import canonical
from events.log.fold import advance
from events.log.format import LogEntry
from events.log.table import Table
from events.store import appends, drafts, facets, matches, news, projection, sql, wakeups
from events.store.appends import Append
from events.store.drafts import Draft, NeedsDatabase
from events.store.keys import RequestKey
from events.store.matches import LoadedMatch


class Overtaken(Exception):
    """Another entry got there first, or the idempotency key was already taken."""


def open_log(
    match: LoadedMatch, stored_at: int, entries: Sequence[str] = (), signature: str | None = None
) -> None:
    """Stores a new match, inside the caller's transaction. An import comes with its entries."""
    header = canonical(match.terms.header).decode()
    models.Header(match.id, header, stored_at, match.imported_by, signature).save(force_insert=True)
    models.Seed(match.id, match.terms.seed.hex()).save(force_insert=True)
    sql.insert_rows(sql.INTO_ENTRIES, [(match.id, seq, text) for seq, text in enumerate(entries, start=1)])
    if match.tournament:
        models.Fixture.objects.create(match_id=match.id, tournament_id=match.tournament)
    projection.add(match, stored_at)
    news.send(news.invitations(match), stored_at)


def _store(append: Append, before: Table[Any], after: LoadedMatch) -> bool:
    """Returns whether the match has labels or metadata."""
    table, statements = after.table, appends.statements(append)
    try:
        if table.seating != before.seating or (table.quits != before.quits and not table.over):
            with sql.writing():
                moved = sql.run_together(statements)
                projection.reseat(after)
        elif table.status != before.status:
            with sql.writing():
                moved = sql.run_together(statements)
                facets.refile(after.id)
        else:
            moved = sql.run_together(statements)
    except IntegrityError:
        raise Overtaken from None
    return any(found for (found,) in moved)


def _note(draft: Draft, append: Append, before: Table[Any], after: LoadedMatch) -> None:
    """Notes an append that changes the position, or ends the match. It is most of them."""
    table = after.table
    is_same_table = table.over or (table.quits, table.status) == (before.quits, before.status)
    if draft.append or table.seating != before.seating or not is_same_table:
        raise NeedsDatabase
    draft.append, draft.filings = append, projection.plain_filings(after) if table.over else ()


def append(before: LoadedMatch, entry: LogEntry[Any], key: RequestKey | None = None) -> LoadedMatch:
    with matches.contained(before.id):
        after = before.at(advance(before.terms, before.table, entry, before.table_at))
        described = appends.describe(before, after, entry, key)
    if draft := drafts.here.draft:
        _note(draft, described, before.table, after)
    is_annotated = not draft and _store(described, before.table, after)
    matches.remember(after)
    players = (wakeups.player_topic(player) for player, _, _ in described.notices)
    wakeups.wake([wakeups.match_topic(after.id), *players])
    return replace(after, may_have_annotations=is_annotated)
