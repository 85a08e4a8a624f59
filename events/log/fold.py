"""Replays entries. It trusts them: checking is the referee's job, and the audit's."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import Any, TypeAlias, get_args

from msgspec.structs import replace

from events.log import clocks
from events.log import events as told
from events.log.events import EngineEvent
from events.log.format import Bot, Empty, LogEntry, Person
from events.log.table import DeclinedSeat, Quit, Table, TakebackOffer, Terms, is_invitation
from events.log.times import ms_of
from games.core.pacing import paced
from games.core.tuples import put

Rewind: TypeAlias = Callable[[int], Table[Any]]
#: A look-up here is quicker than `isinstance`, which asks the metaclass whenever the answer is no.
_ENGINE_EVENTS = frozenset(get_args(told.TableEvent))


def others_to_ask(table: Table[Any], seat: int) -> tuple[int, ...]:
    return tuple(other for other in range(len(table.seating)) if other != seat and table.player_at(other))


def _seated(table: Table[Any], seat: int, occupant: Person | Bot | Empty) -> Table[Any]:
    declined = tuple(one for one in table.declined if one.seat != seat)
    return replace(table, seating=put(table.seating, seat, occupant), declined=declined)


def _undoable(table: Table[Any], after: int, last: int) -> Table[Any]:
    """Adds the newest span of entries that can be undone, joined with those that it touches."""
    spans = table.undoable
    apart = bisect_left(spans, after, key=itemgetter(1))
    start = min(after, spans[apart][0]) if spans[apart:] else after
    return replace(table, undoable=(*spans[:apart], (start, last)))


def _apply(table: Table[Any], event: EngineEvent, entry: LogEntry[Any], rewind: Rewind) -> Table[Any]:
    seq = entry.seq
    match event:
        case told.MatchStarted():
            return replace(table, status="playing", set_up=True)
        case told.MatchEnded(status, result):
            return replace(table, status=status, result=result, offer=None)
        case told.SeatJoined(seat, name, public_key):
            return _seated(table, seat, Person(name, public_key))
        case told.SeatLeft(seat, name, declined=True):
            declined = (*table.declined, DeclinedSeat(seat, name, seq))
            return replace(_seated(table, seat, Empty()), declined=declined, asked_at=entry.at)
        case told.SeatLeft(seat):
            return _seated(table, seat, Empty())
        case told.SeatRewritten(seat, occupant):
            by_invitation = put(table.by_invitation, seat, is_invitation(occupant))
            return replace(_seated(table, seat, occupant), by_invitation=by_invitation, asked_at=entry.at)
        case told.MatchForked():
            return replace(table, forked_from=event)
        case told.SeatQuit(seat, reason):
            quit = Quit(reason, seq, no_show=reason == "timeout" and not table.last_move[seat])
            return replace(table, quits=put(table.quits, seat, quit), offer=None)
        case told.TakebackOffered(seat, to_seq):
            offer = TakebackOffer(seat, to_seq, seq, others_to_ask(table, seat))
            return replace(_undoable(table, to_seq, seq), offer=offer)
        case told.TakebackAccepted(seat) if table.offer:
            waiting = tuple(other for other in table.offer.waiting_for if other != seat)
            return replace(_undoable(table, seq - 1, seq), offer=replace(table.offer, waiting_for=waiting))
        case told.TakebackDeclined():
            return replace(_undoable(table, seq - 1, seq), offer=None)
        case told.TakenBack(to_seq):
            then, reopened = rewind(to_seq), (seq,) * len(table.seating)
            return replace(table, state=then.state, last_move=then.last_move, open_since=reopened, offer=None)
    return table


def _remaining(
    terms: Terms, table: Table[Any], entry: LogEntry[Any], mover: int | None, newly_to_act: Sequence[int]
) -> tuple[int, ...]:
    clock, first = terms.header.clock, entry.events[0]
    assert clock
    credit = first.ms if isinstance(first, told.ClocksCredited) else 0
    remaining = clocks.remaining_at(table, ms_of(entry.at), credit)
    if clock.increment_seconds is None:
        return tuple(
            clock.full_ms if seat in (mover, *newly_to_act) else ms for seat, ms in enumerate(remaining)
        )
    return (
        remaining
        if mover is None
        else put(remaining, mover, remaining[mover] + 1000 * clock.increment_seconds)
    )


def _through(
    terms: Terms, before: Table[Any], entries: Iterable[LogEntry[Any]], rewind: Rewind
) -> Table[Any]:
    """The table after one entry or more, or with a clock after just one.

    What most entries change is kept in variables, since a table for each would take as long as the game's reducer.
    """
    apply, to_act_in, table = terms.game.apply, terms.game.to_act, before
    state, to_act, offer, set_up = table.state, table.to_act, table.offer, table.set_up
    open_since, last_move, is_playing = (
        list(table.open_since),
        list(table.last_move),
        table.status == "playing",
    )
    for entry in entries:
        for event in entry.events:
            if type(event) in _ENGINE_EVENTS:
                so_far = replace(
                    table, state=state, offer=offer, open_since=tuple(open_since), last_move=tuple(last_move)
                )
                table = _apply(so_far, event, entry, rewind)
                state, offer, is_playing = table.state, table.offer, table.status == "playing"
                open_since, last_move = list(table.open_since), list(table.last_move)
            else:
                state, set_up = apply(state, event), True
        seq, mover, were_to_act = entry.seq, None, to_act
        to_act = to_act_in(state) if is_playing else ()
        if to_act != were_to_act:
            for seat in to_act + were_to_act:
                if seat not in to_act or seat not in were_to_act:
                    open_since[seat] = seq
        if type(entry.events[0]) not in _ENGINE_EVENTS:
            mover, offer = entry.seat, None
            if mover is not None:
                open_since[mover] = last_move[mover] = seq
    remaining = before.remaining_ms
    if remaining:
        newly_to_act = [seat for seat in to_act if open_since[seat] == seq]
        remaining = _remaining(terms, before, entry, mover, newly_to_act)
    return replace(
        table,
        seq=seq,
        hash=entry.hash,
        at=entry.at,
        entropy=entry.entropy,
        state=state,
        set_up=set_up or table.set_up,
        to_act=to_act,
        open_since=tuple(open_since),
        last_move=tuple(last_move),
        remaining_ms=remaining,
        offer=offer,
    )


def advance(terms: Terms, before: Table[Any], entry: LogEntry[Any], rewind: Rewind) -> Table[Any]:
    """The table after one more entry. `rewind(seq)` gives an earlier table, for a takeback."""
    return _through(terms, before, (entry,), rewind)


def rewinds(entries: Sequence[LogEntry[Any]]) -> set[int]:
    """The entries that takebacks among these go back to."""
    return {entry.events[-1].to_seq for entry in entries if type(entry.events[-1]) is told.TakenBack}


def fold(terms: Terms, table: Table[Any], entries: Sequence[LogEntry[Any]]) -> Table[Any]:
    """The table after the entries that follow it. None of them may take back to before it."""
    wanted, kept = rewinds(entries), {table.seq: table}
    if table.remaining_ms:
        stops: Sequence[int] = range(1, len(entries) + 1)
    else:
        stops = (
            [number for number, entry in enumerate(entries, start=1) if entry.seq in wanted] if wanted else []
        )
    for start, stop in pairwise([0, *stops, len(entries)]):
        if start < stop:
            table = _through(terms, table, paced(entries[start:stop]), kept.__getitem__)
            if table.seq in wanted:
                kept[table.seq] = table
    return table


def standing(entries: Sequence[LogEntry[Any]]) -> list[LogEntry[Any]]:
    """The entries of a log that were not taken back."""
    kept: list[LogEntry[Any]] = []
    for entry in paced(entries):
        if isinstance(last := entry.events[-1], told.TakenBack):
            while kept and kept[-1].seq > last.to_seq:
                kept.pop()
        else:
            kept.append(entry)
    return kept


def game_events(entries: Sequence[LogEntry[Any]]) -> list[Any]:
    """The events that lead to the game's state at the end of a log."""
    events = (event for entry in paced(standing(entries)) for event in entry.events)
    return [event for event in events if not isinstance(event, EngineEvent)]
