"""Taking, leaving and rewriting seats before the start."""

from typing import Any

from events.log import revisions, rulebook
from events.log.events import SeatJoined, SeatLeft, SeatRewritten
from events.log.format import Bot, Empty, Person
from events.log.refusals import Refused
from events.log.table import Table, Terms
from events.log.times import ms_of
from games.bots.levels import levels_of
from games.core.game import AnyGame
from games.core.words import listed


def is_full(table: Table[Any]) -> bool:
    return not any(isinstance(held, Empty) for held in table.seating)


def check_exists(terms: Terms, seat: int) -> None:
    if seat >= terms.header.seats:
        raise Refused("not_found", f"The seats of this match are 0 to {terms.header.seats - 1}.")


def is_missing_level(game: AnyGame, held: Person | Bot | Empty) -> bool:
    """Whether it is a built-in bot that the game lacks. An audit cannot know which other bots were installed."""
    return isinstance(held, Bot) and not held.name and held.level not in levels_of(game)


def _unfilled(table: Table[Any], seat: int) -> Empty:
    held = table.seating[seat]
    if not isinstance(held, Empty):
        raise Refused("seat_taken", f"Seat {seat} is taken.")
    if table.status != "open":
        raise Refused("match_not_playing", f"The match is {table.status}.")
    return held


def _has_another_seat(table: Table[Any], name: str | None, seat: int) -> bool:
    return bool({*table.seats_of(name), *table.invitations_of(name)} - {seat})


def join(terms: Terms, table: Table[Any], seat: int, name: str, public_key: str | None) -> SeatJoined:
    held, creator = _unfilled(table, seat), terms.header.creator
    if held.invited not in (None, name):
        raise Refused("not_your_seat", f"Seat {seat} is kept for {held.invited}.")
    if table.declined_by(seat) and name != creator:
        raise Refused("not_your_seat", f"Seat {seat} was declined, and waits for {creator} to rewrite it.")
    if terms.header.rated and _has_another_seat(table, name, seat):
        raise rulebook.SEATS.refusal("You already have a seat in this rated match.")
    return SeatJoined(seat, name, public_key)


def named_in(held: Person | Bot | Empty) -> str | None:
    match held:
        case Person(name) | Empty(name):
            return name
    return None


def claimant(table: Table[Any], seat: int) -> str | None:
    """The player who holds the seat, or is invited to it."""
    return named_in(table.seating[seat])


def leave(terms: Terms, table: Table[Any], seat: int) -> SeatLeft:
    name = claimant(table, seat)
    if name is None:
        raise Refused("not_your_seat", f"No player holds seat {seat}.")
    if table.status != "open":
        advice = " Send `resign` or `abort` instead." if table.status == "playing" else ""
        raise Refused("match_not_playing", f"The match is no longer open.{advice}")
    if terms.header.table_version >= revisions.DECLINED_SEATS_WAIT:
        return SeatLeft(seat, name, declined=table.by_invitation[seat] and name != terms.header.creator)
    return SeatLeft(seat, name)


def rewrite(terms: Terms, table: Table[Any], seat: int, occupant: Person | Bot | Empty) -> SeatRewritten:
    header, name = terms.header, named_in(occupant)
    if header.table_version < revisions.SEATS_CAN_BE_REWRITTEN:
        raise rulebook.SEATS.refusal(
            "This match is older than the rewriting of seats. Cancel it, and make another."
        )
    if not 0 <= seat < header.seats:
        raise rulebook.REWRITE.refusal(f"There is no seat {seat}.")
    _unfilled(table, seat)
    if table.seq >= rulebook.LONGEST_LOG:
        raise rulebook.REWRITE.refusal("The log is too long for that.")
    if isinstance(occupant, Person) and name != header.creator:
        raise rulebook.REWRITE.refusal(f"{name} can be invited, but not seated.")
    if is_missing_level(terms.game, occupant):
        raise rulebook.REWRITE.refusal(f"The bots of {terms.game.name} are {listed(levels_of(terms.game))}.")
    if header.rated and _has_another_seat(table, name, seat):
        raise rulebook.SEATS.refusal(f"{name} already has a seat in this rated match.")
    return SeatRewritten(seat, occupant)


def invitations_end(terms: Terms, table: Table[Any]) -> int:
    """Returns the time before which an open match may not expire, or 0 if no rule keeps it."""
    header = terms.header
    if (
        header.table_version >= revisions.INVITATIONS_LAST_A_MOVE
        and header.clock
        and any(table.by_invitation)
    ):
        return ms_of(table.asked_at) + header.clock.invitation_ms
    return 0
