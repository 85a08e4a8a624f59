"""The rows that are derived from a match's log, for lists and for the sweeper."""

from collections.abc import Iterable
from typing import Any

import msgspec
from django.db.models import F

from events import models
from events.log import clocks, lobby
from events.log.canonical import canonical
from events.log.events import MatchForked
from events.log.format import Bot, Person, Seating
from events.log.table import DeclinedSeat, Quit, Table, TakebackOffer
from events.log.times import ms_of
from events.store import facets
from events.store.facets import position, refile
from events.store.matches import LoadedMatch
from games.core.records import Outcome, Record

#: How long a worker has for a turn before the sweeper asks for it again.
TURN_PATIENCE_MS = 3000


class Outline(Record, frozen=True, omit_defaults=True):
    """As much of a table as a list shows."""

    seating: Seating
    quits: tuple[Quit | None, ...]
    to_act: tuple[int, ...]
    offer: TakebackOffer | None
    forked_from: MatchForked | None
    result: Outcome | None
    declined: tuple[DeclinedSeat, ...] = ()


def outline_of(table: Table[Any]) -> Outline:
    return Outline(
        table.seating, table.quits, table.to_act, table.offer, table.forked_from, table.result, table.declined
    )


def mask(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in seats)


def unmask(bits: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(bits.bit_length()) if bits >> seat & 1)


def changing_columns(table: Table[Any]) -> dict[str, Any]:
    """Returns the values of `sql.CHANGING_COLUMNS`."""
    at = ms_of(table.at)
    return {
        "hash": table.hash,
        "status": table.status,
        "updated_at": at,
        "awaited": mask(filter(table.player_at, table.to_act)),
        "turn_due_at": at + TURN_PATIENCE_MS if table.awaits_server else None,
        "deadline": clocks.deadline(table),
        "outline": msgspec.json.encode(outline_of(table)).decode(),
    }


def _seating_columns(table: Table[Any]) -> dict[str, Any]:
    return {
        "bot_seats": sum(isinstance(held, Bot) for held in table.seating),
        "has_players": any(map(table.player_at, range(len(table.seating)))),
    }


def match_row(match: LoadedMatch, stored_at: int) -> models.Match:
    header, is_ours = match.terms.header, not match.imported_by
    return models.Match(
        id=match.id,
        position=position(stored_at, match.id),
        game=header.game,
        visibility=header.visibility if is_ours else "unlisted",
        rated=header.rated and is_ours,
        version=match.table.seq,
        creator=header.creator if is_ours else None,
        **_seating_columns(match.table),
        **changing_columns(match.table),
    )


def involvements(match: LoadedMatch, place: str) -> list[models.Involvement]:
    """Returns a row for each player whose match this is. `place` is the match's position."""
    table, owner = match.table, match.imported_by or match.terms.header.creator
    claimants = (
        [] if match.imported_by else [lobby.claimant(table, seat) for seat in range(len(table.seating))]
    )
    has_players = any(isinstance(held, Person) for held in table.seating)
    idle = not table.over and not (has_players and lobby.is_full(table))
    return [
        models.Involvement(
            match_id=match.id,
            player=player,
            position=place,
            held=mask(match.seats_of(player)),
            invited=0 if match.imported_by else mask(table.invitations_of(player)),
            over=table.over,
            idle=idle and player == owner,
        )
        for player in dict.fromkeys([owner, *claimants])
        if player
    ]


def lock(match_id: str) -> None:
    """Keeps others from changing the match's row, until the transaction ends.

    It writes the row as it is, because a batch of commands that is under way would not notice a mere lock.
    """
    models.Match.objects.filter(id=match_id).update(version=F("version"))


def plain_filings(match: LoadedMatch) -> list[dict[str, str]]:
    """Returns what `refile` would store for a match that is played here and has no metadata. It reads nothing."""
    header, table = match.terms.header, match.table
    row = facets.Row(
        id=match.id,
        position="",
        game=header.game,
        visibility=header.visibility,
        status=table.status,
        rated=header.rated,
        outline=msgspec.json.encode(outline_of(table)).decode(),
        header=canonical(header).decode(),
        imported_by=None,
        tournament=match.tournament,
    )
    return list(facets.columns(row, involvements(match, row.position), {}))


def add(match: LoadedMatch, stored_at: int) -> None:
    row = match_row(match, stored_at)
    row.save(force_insert=True)
    models.Involvement.objects.bulk_create(involvements(match, row.position))
    refile(match.id)


def reseat(match: LoadedMatch) -> None:
    place = models.Match.objects.values_list("position", flat=True).get(id=match.id)
    models.Match.objects.filter(id=match.id).update(**_seating_columns(match.table))
    models.Involvement.objects.filter(match_id=match.id).delete()
    models.Involvement.objects.bulk_create(involvements(match, place))
    refile(match.id)
