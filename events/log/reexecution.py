"""Plays an archive's commands through the referee again, and compares what it gives with the log."""

from collections.abc import Sequence
from typing import Any

import msgspec

from events.log import lobby, referee, rulebook
from events.log.archive import Archive
from events.log.commands import Fork
from events.log.decoding import decoder_for
from events.log.discrepancies import Comparison, faults_in
from events.log.events import EngineEvent
from events.log.fold import advance
from events.log.format import LogEntry
from events.log.refusals import Refused
from events.log.seat_keys import BadSignature
from events.log.table import Table, Terms, game_of
from events.log.times import is_stamp
from games.core.convert import convert
from games.core.faults import Invalid
from games.core.rules import IllegalCommand


class Mismatch(Exception):
    """Raised when the audit's `check` of that name fails, at entry `seq` if an entry is at fault."""

    def __init__(self, check: str, detail: str, seq: int | None = None) -> None:
        super().__init__(detail)
        self.check = check
        self.detail = detail
        self.seq = seq


def terms_of(archive: Archive) -> Terms:
    """Returns what an archive was played by. Raises `Mismatch` if that is unsound, or else `UnknownRules`."""
    header = archive.header
    if header.rules_version < 1:
        raise Mismatch("rules", "Rules versions start at 1.")
    game = game_of(header)
    if not game.min_seats <= header.seats == len(header.seating) <= game.max_seats:
        raise Mismatch("rules", "The header's seats do not fit the game.")
    if any(lobby.is_missing_level(game, held) for held in header.seating):
        raise Mismatch("rules", "The header seats a bot that the game does not have.")
    if not is_stamp(header.created_at):
        raise Mismatch("clocks", "The header's `created_at` is not a time in UTC, to the millisecond.")
    try:
        pack = game.read_pack(archive.pack)
        game.initial(header.seats, convert(header.options, game.options_type), pack)
    except Invalid as invalid:
        raise Mismatch("rules", f"The game cannot be played with this pack and options: {invalid}") from None
    return Terms(header, game, pack, bytes.fromhex(archive.server_seed))


def _typed(terms: Terms, plain: LogEntry[Any]) -> tuple[LogEntry[Any], Any]:
    """Returns the entry and its command in the game's own types."""
    decoder, part = decoder_for(terms.game), "its events"
    try:
        entry, part = decoder.typed(plain), "its command"
        return entry, decoder.command(plain)
    except Invalid as invalid:
        detail = f"Entry {plain.seq} has something that this game does not have. {faults_in(part, invalid)}"
        raise Mismatch("rules", detail, plain.seq) from None


def _bad_time(entry: LogEntry[Any], table: Table[Any]) -> str:
    if is_stamp(entry.at):
        return f"Time runs backwards at entry {entry.seq}: from {table.at} to {entry.at}."
    return f"Entry {entry.seq} has {entry.at!r:.40} for its time, which is not written like {table.at}."


class Reexecution:
    """Judges a log's entries one by one. It keeps each, and the table after it, as the referee's `History`."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.entries: list[LogEntry[Any]] = []
        self.tables = [terms.opening()]

    def table_at(self, seq: int) -> Table[Any]:
        return self.tables[seq]

    def entries_after(self, seq: int, most: int | None = None) -> Sequence[LogEntry[Any]]:
        return self.entries[seq : None if most is None else seq + most]

    def judge(self, plain: LogEntry[Any]) -> None:
        """Passes the next entry, or raises `Mismatch`."""
        seq = len(self.tables)
        try:
            self._judge(msgspec.structs.replace(plain, seq=seq))
        except Mismatch:
            raise
        except IllegalCommand as illegal:
            check = "clocks" if illegal.rule == rulebook.CLOCK.id else "rules"
            raise Mismatch(check, f"Entry {seq} breaks rule {illegal.rule}: {illegal.message}", seq) from None
        except BadSignature as bad:
            raise Mismatch(
                "seat_keys", f"Entry {seq} is not shown to be its seat's. {bad.reason}", seq
            ) from None
        except (Refused, Invalid) as refusal:
            raise Mismatch("rules", f"Entry {seq} would have been refused: {refusal}", seq) from None
        except Exception as error:
            # A forged fork can hold a position that no play leads to, and the rules may raise anything on it.
            detail = f"The rules cannot play on at entry {seq}, as if no play led there ({error!r:.200})."
            raise Mismatch("rules", detail, seq) from None

    def _judge(self, plain: LogEntry[Any]) -> None:
        terms, table, seq = self.terms, self.tables[-1], plain.seq
        if not is_stamp(plain.at) or plain.at < table.at:
            raise Mismatch("clocks", _bad_time(plain, table), seq)
        if plain.seat is not None and not 0 <= plain.seat < terms.header.seats:
            raise Mismatch("rules", f"Entry {seq} is by seat {plain.seat}, which does not exist.", seq)
        if (plain.seat is None or table.bot_at(plain.seat)) and plain.entropy != table.entropy:
            raise Mismatch(
                "draws", f"Entry {seq} has entropy that no client sent, which picks its dice.", seq
            )
        entry, command = _typed(terms, plain)
        copied = entry.events[1:] if isinstance(command, Fork) else ()
        decided = referee.decide(
            terms,
            table,
            self,
            seat=entry.seat,
            command=command,
            at=entry.at,
            entropy=entry.entropy,
            signature=entry.signature or None,
            copied=[event for event in copied if not isinstance(event, EngineEvent)],
        )
        if (entry.events, entry.draws) != (decided.events, decided.draws):
            raise Mismatch(*Comparison(terms, table, command, entry, decided).discrepancy(), seq)
        self.tables.append(advance(terms, table, entry, self.table_at))
        self.entries.append(entry)
