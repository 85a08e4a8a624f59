"""Files each match under all that a list can ask of it, so that every filter is a walk along one index.

A facet is one fact, such as ("winner", "ada"). A key is the digest of some facets and of an audience: everyone for a
public match, and otherwise each player whose match it is. docs/many-matches.md gives the whole scheme.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any, NamedTuple, TypeAlias

import msgspec
from django.db.models import OuterRef, QuerySet, Subquery

from events.log.canonical import digest
from events.log.times import ms_of
from events.store import sql

Facet: TypeAlias = tuple[str, ...]

EVERYONE = ""
#: Stands for any other facet, in a match that has too many of them to be filed under each pair.
CROWD: Facet = ("crowd",)
_MOST_PAIRED = 10


def position(ms: int, match_id: str = "") -> str:
    return f"{ms:015}{match_id}"


def key_of(audience: str, facets: Iterable[Facet] = (), game: str = "") -> str:
    return digest([audience, game, sorted(facets)])[:24]


def state_of(status: str, rated: bool) -> str:
    return f"{status}+" if rated else status


def _of_the_seats(outline: Mapping[str, Any], involvements: Sequence[Any]) -> set[Facet]:
    """Returns who sits in a match, and who won it. Involvements give the names, so an import's claims are left out."""
    winners = sum(1 << seat for seat in outline["result"]["winners"]) if outline["result"] else 0
    return {
        *(("level", held["level"]) for held in outline["seating"] if held["kind"] == "bot"),
        *(("player", one.player) for one in involvements if one.held or one.invited),
        *(("winner", one.player) for one in involvements if one.held & winners),
    }


def _groups(seated: set[Facet], tournament: str | None) -> Iterator[Sequence[Facet]]:
    yield ()
    yield from ([facet] for facet in seated)
    if len(seated) > _MOST_PAIRED:
        yield from ([facet, CROWD] for facet in seated)
    else:
        # A winner is always a player, so no list asks for both of one name.
        pairs = combinations(sorted(seated), 2)
        yield from (pair for pair in pairs if pair != (("player", pair[0][1]), ("winner", pair[0][1])))
    if tournament:
        yield [("tournament", tournament)]


def with_sources(rows: QuerySet[Any], header: Any, fixture: Any) -> Any:
    """Adds to matches' rows what `columns` needs. It is given the models, so that a migration can use it."""
    headers = header.objects.filter(id=OuterRef("id"))
    return rows.annotate(
        header=Subquery(headers.values("text")),
        imported_by=Subquery(headers.values("imported_by")),
        tournament=Subquery(fixture.objects.filter(match_id=OuterRef("id")).values("tournament_id")),
    )


def columns(row: Any, involvements: Sequence[Any], metadata: Mapping[str, str]) -> Iterator[dict[str, str]]:
    """Yields the columns of each `models.Filing` of a match, from a row of `with_sources`."""
    header = msgspec.json.decode(row.header)
    # An import's time is only a claim, like its names, so it is filed by when it came.
    place = row.position if row.imported_by else position(ms_of(header["created_at"]), row.id)
    audiences = [EVERYONE] if row.visibility == "public" else [one.player for one in involvements]
    groups = list(_groups(_of_the_seats(msgspec.json.decode(row.outline), involvements), row.tournament))
    filed = [(audience, group) for audience in audiences for group in groups]
    filed += [(header["creator"], [("metadata", *item)]) for item in metadata.items()]
    for audience, group in filed:
        yield {
            "match_id": row.id,
            "key": key_of(audience, group),
            "key_in_game": key_of(audience, group, row.game),
            "state": state_of(row.status, row.rated),
            "position": place,
        }


class Row(NamedTuple):
    """As much as `columns` reads of a row of `with_sources`."""

    id: str
    position: str
    game: str
    visibility: str
    status: str
    rated: bool
    outline: str
    header: str
    imported_by: str | None
    tournament: str | None


class _Involved(NamedTuple):
    player: str
    held: int
    invited: int


# Each match is filed again as it starts and ends, and the ORM would take as long for that as for three commands.
_ROW = """
    SELECT played.id, played.position, played.game, played.visibility, played.status, played.rated, played.outline,
        header.text, header.imported_by, (SELECT tournament_id FROM events_fixture WHERE match_id = played.id)
    FROM events_match played JOIN events_header header ON header.id = played.id WHERE played.id = %s
"""
_INVOLVED = "SELECT player, held, invited FROM events_involvement WHERE match_id = %s"
_METADATA = 'SELECT "key", text FROM events_annotation WHERE match_id = %s AND seat IS NULL'
_FILED = 'SELECT id, match_id, "key", key_in_game, state, position FROM events_filing WHERE match_id = %s'
_FILE = 'INSERT INTO events_filing (match_id, "key", key_in_game, state, position)'


def refile(match_id: str) -> None:
    """Brings a match's filings up to date with its other rows. The caller holds the lock on the match's row."""
    row = Row(*sql.fetch(_ROW, match_id)[0])
    involvements = [_Involved(*one) for one in sql.fetch(_INVOLVED, match_id)]
    metadata = dict(sql.fetch(_METADATA, match_id))
    due = dict.fromkeys(tuple(one.values()) for one in columns(row, involvements, metadata))
    stored = {tuple(values): pk for pk, *values in sql.fetch(_FILED, match_id)}
    sql.delete_ids("events_filing", [pk for values, pk in stored.items() if values not in due])
    sql.insert_rows(_FILE, [values for values in due if values not in stored])
