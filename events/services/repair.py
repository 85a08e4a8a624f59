"""The operator's tools: rebuilding what is derived, and ending a match whose rules have failed."""

import dataclasses
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from django.db import transaction

from events import models
from events.ledger import numbering
from events.log.commands import CallOff
from events.log.events import ENGINE_TAGS, TableEvent
from events.log.fold import fold
from events.log.format import LogEntry, LogHeader
from events.log.refusals import Refused
from events.log.table import Terms
from events.now import now_ms
from events.ratings import ladder
from events.services import recording
from events.store import matches, projection, sql
from events.store.matches import LoadedMatch
from games import registry


def engine_events_only(text: str) -> LogEntry[Any]:
    entry = msgspec.json.decode(text, type=LogEntry)
    events = [
        msgspec.convert(event, TableEvent) if event["type"] in ENGINE_TAGS else None for event in entry.events
    ]
    return msgspec.structs.replace(entry, events=tuple(events))


def load_without_rules(match_id: str) -> LoadedMatch:
    """The match's seats, status and last hash, folded with a game that does nothing and so cannot fail."""
    row = models.Header.objects.filter(id=match_id).first()
    if row is None:
        raise matches.not_found()
    header = msgspec.json.decode(row.text, type=LogHeader)
    inert = dataclasses.replace(
        registry.find(header.game) or registry.all_games()[0],
        id=header.game,
        options_type=dict,
        initial=lambda seats, options, pack: None,
        apply=lambda state, event: None,
        to_act=lambda state: (),
    )
    terms = Terms(header, inert, None, bytes.fromhex(models.Seed.objects.get(pk=match_id).value))
    entries = [engine_events_only(text) for text in matches.texts(match_id)]
    return LoadedMatch(match_id, terms, fold(terms, terms.opening(), entries), row.imported_by)


def abort(match_id: str) -> None:
    with sql.writing():
        projection.lock(match_id)
        recording.record(load_without_rules(match_id), seat=None, command=CallOff("operator"), now=now_ms())
        models.Snapshot.objects.filter(match_id=match_id).delete()
        # The commit caches the match as it was folded here, with no state.
        transaction.on_commit(lambda: matches.forget(match_id))


def _rebuild_one(match_id: str, stored_at: int) -> bool:
    """Remakes one match's rows, and returns whether its rules could replay it.

    The row is locked and kept, so a server may go on playing meanwhile.
    """
    models.Snapshot.objects.filter(match_id=match_id).delete()
    matches.forget(match_id)
    # The whole log is folded first, so that only what is newer is folded while other writers wait.
    with suppress(Refused):
        matches.load(match_id)
    with sql.writing():
        projection.lock(match_id)
        try:
            match, replays = matches.load(match_id), True
        except Refused:
            match, replays = load_without_rules(match_id), False
        # Without its rules, nothing is known of who is to act, so a row that is there knows more.
        if replays or not models.Match.objects.filter(id=match_id, hash=match.table.hash).exists():
            projection.match_row(match, stored_at).save()
        projection.reseat(match)
    return replays


def rebuild() -> Iterator[tuple[str, bool]]:
    """Remakes all derived rows from the logs. Yields each match's id, and whether it replays."""
    headers = models.Header.objects.order_by("id").values_list("id", "stored_at")
    last = ""
    while batch := list(headers.filter(id__gt=last)[:1000]):
        for last, stored_at in batch:
            yield last, _rebuild_one(last, stored_at)
    logged = models.Header.objects.values("id")
    models.Involvement.objects.exclude(match_id__in=logged).delete()
    models.Filing.objects.exclude(match_id__in=logged).delete()
    models.Match.objects.exclude(id__in=logged).delete()
    ladder.rebuild()
    numbering.fill_in()
