"""Turns an archive into rows for analysis. It trusts the log: checking it is the audit's job."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec

from events.log import events as told
from events.log.archive import Archive
from events.log.canonical import canonical
from events.log.decoding import decoder_for
from events.log.fold import fold, game_events, standing
from events.log.format import Bot, Empty, LogEntry, Person
from events.log.redaction import redact_entry
from events.log.reexecution import terms_of
from events.log.table import Terms, UnknownRules
from games.core.convert import convert
from games.core.faults import Fault, Invalid

COLUMNS = {
    "matches": (
        *("match", "game", "rules_version", "pack", "options", "seats", "creator", "visibility", "rated"),
        *("seeded", "forked_from", "created_at", "finished_at", "status", "reason", "entries"),
    ),
    "seats": ("match", "seat", "kind", "name", "level", "quit", "won", "rank", "score"),
    "features": ("match", "seat", "kind", "name"),
    "entries": ("match", "seq", "time", "seat", "type", "taken_back", "command", "entropy", "hash", "text"),
    "events": ("match", "seq", "number", "type", "taken_back", "event"),
    "draws": ("match", "seq", "number", "n", "result"),
}


class Rows(NamedTuple):
    """Each table's rows, without their first column, which is always the match."""

    tables: dict[str, list[tuple[Any, ...]]]
    has_rules: bool


def _json(value: object) -> str:
    return canonical(value).decode()


def _with_engine_events(entry: LogEntry[Any]) -> LogEntry[Any]:
    """Reads the engine's own events, which takes no game."""
    events = [
        convert(one, told.TableEvent) if one["type"] in told.ENGINE_TAGS else one for one in entry.events
    ]
    return msgspec.structs.replace(entry, events=tuple(events))


def _seats(archive: Archive, events: Sequence[Any], ending: told.MatchEnded) -> Iterator[tuple[Any, ...]]:
    seating, quits, result = list(archive.header.seating), {}, ending.result
    for event in events:
        match event:
            case told.SeatJoined(seat, name):
                seating[seat] = Person(name)
            case told.SeatLeft(seat):
                seating[seat] = Empty()
            case told.SeatRewritten(seat, occupant):
                seating[seat] = occupant
            case told.SeatQuit(seat, reason):
                quits[seat] = reason
    for seat, held in enumerate(seating):
        yield (
            seat,
            held.__struct_config__.tag,
            getattr(held, "name", None),
            held.level if isinstance(held, Bot) else None,
            quits.get(seat),
            bool(result and seat in result.winners),
            *((result.ranks[seat], result.scores[seat]) if result else (None, None)),
        )


def _features(terms: Terms, entries: Sequence[LogEntry[Any]]) -> Iterator[tuple[Any, ...]]:
    """A game knows its features only once it is played to its end, so a match that was cut short has none."""
    state, events = fold(terms, terms.opening(), entries).state, game_events(entries)
    if events and terms.game.outcome(state):
        for seat in range(terms.header.seats):
            yield from ((seat, *one) for one in sorted(set(terms.game.features(state, events, seat))))


def _match(archive: Archive, entries: Sequence[LogEntry[Any]], ending: told.MatchEnded) -> tuple[Any, ...]:
    header, first = archive.header, entries[0].events[0]
    return (
        *(header.game, header.rules_version, header.pack, _json(header.options), header.seats),
        *(header.creator, header.visibility, header.rated, header.seeded),
        first.source if isinstance(first, told.MatchForked) else None,
        *(header.created_at, entries[-1].at, ending.status, ending.result and ending.result.reason),
        len(entries),
    )


def rows_of(archive: Archive) -> Rows:
    """Raises `Invalid` if an entry is malformed, and whatever the game's code raises on a log that it never made."""
    try:
        plain: list[LogEntry[Any]] = convert(archive.entries, list[LogEntry[Any]])
    except Invalid as invalid:
        raise invalid.under("/entries") from None
    try:
        terms = terms_of(archive)
    except UnknownRules:
        terms = None
    entries = list(map(decoder_for(terms.game).typed if terms else _with_engine_events, plain))
    events = [event for entry in entries for event in entry.events]
    if not events or not isinstance(ending := events[-1], told.MatchEnded):
        raise Invalid(Fault("", "Its log is cut off."))
    # A takeback undoes moves. What the engine did meanwhile, the takeback included, stays done.
    stands = {entry.seq for entry in standing(entries)}
    stands |= {entry.seq for entry in entries if isinstance(entry.events[0], told.EngineEvent)}
    tables: dict[str, list[tuple[Any, ...]]] = {name: [] for name in COLUMNS}
    tables["matches"] = [_match(archive, entries, ending)]
    tables["seats"] = list(_seats(archive, events, ending))
    tables["features"] = list(_features(terms, entries)) if terms else []
    for stored, entry in zip(plain, entries, strict=True):
        seq, undone, command = entry.seq, entry.seq not in stands, entry.command
        text = redact_entry(terms, entry, "all", over=True).text if terms else None
        tables["entries"].append(
            (
                seq,
                entry.at,
                entry.seat,
                command["type"],
                undone,
                _json(command),
                entry.entropy,
                entry.hash,
                text,
            )
        )
        tables["events"] += [
            (seq, number, event["type"], undone, _json(event))
            for number, event in enumerate(stored.events, start=1)
        ]
        tables["draws"] += [(seq, number, *draw) for number, draw in enumerate(entry.draws, start=1)]
    return Rows(tables, terms is not None)
