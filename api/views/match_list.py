"""Listing matches, and the filters that the list shares with the export."""

import re
from datetime import date, datetime
from typing import Annotated, TypeAlias, get_args

from msgspec import Meta

from api import names
from api.accounts import players
from api.http.endpoint import Endpoint, operation
from api.http.paging import Cursor, Limit, Page, page
from api.objects.match import MatchSummary, summaries
from api.views.games import GameId, game_in_field
from events.log.format import Status
from events.log.times import ms_of
from events.now import DAY_MS
from events.services.annotations import MOST_METADATA
from events.store import listing
from games.bots.levels import Level
from games.core.expectations import found
from games.core.faults import Fault, Invalid
from games.core.records import Record

# A `+` that was not escaped arrives as a space.
_MOMENT = re.compile(r"(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d:\d\d(?:\.\d+)?)(Z|[-+ ]\d\d:\d\d))?", re.ASCII)

_Text: TypeAlias = Annotated[str, Meta(min_length=1, max_length=80)]


class MatchFilters(Record, frozen=True):
    game: GameId | None = None
    status: Status | None = None
    player: Annotated[str, Meta(max_length=80, description="Seated or invited.")] | None = None
    my_turn: Annotated[bool, Meta(description="Whether you are to act.")] | None = None
    since: (
        Annotated[_Text, Meta(description="Created at this RFC 3339 time, or on this date in UTC, or later.")]
        | None
    ) = None
    until: (
        Annotated[
            _Text, Meta(description="Created before this RFC 3339 time, or by the end of this date in UTC.")
        ]
        | None
    ) = None
    rated: bool | None = None
    opponent: Annotated[_Text, Meta(description="Seated or invited as well as `player`.")] | None = None
    level: Annotated[Level, Meta(description="A bot of this level has a seat.")] | None = None
    winner: Annotated[_Text, Meta(description="This player holds a seat that won.")] | None = None
    tournament: Annotated[_Text, Meta(description="The id of the tournament that it is part of.")] | None = (
        None
    )
    metadata: dict[
        str,
        Annotated[str, Meta(description="You created it, and its metadata has this text under `KEY`.")],
    ] = {}


class MatchListQuery(MatchFilters, frozen=True):
    cursor: Cursor = ""
    limit: Limit = 50


def _moment(name: str, text: str | None, *, is_end: bool = False) -> int | None:
    """Reads a time, rounded up to a millisecond. A date stands for its start, or for its end if `is_end`."""
    if text is None:
        return None
    try:
        if not (parts := _MOMENT.fullmatch(text.upper())):
            raise ValueError(text)
        day, time, offset = parts.groups()
        if not time:
            return ms_of(f"{date.fromisoformat(day)}T00:00:00Z") + DAY_MS * is_end
        whole = f"{day}T{time}{offset.replace(' ', '+')}"
        return ms_of(whole) + bool(datetime.fromisoformat(whole).microsecond % 1000)
    except ValueError:
        forms = "a date, as in 2026-01-31, or a time with its zone, as in 2026-01-31T12:00:00Z"
        raise Invalid(
            Fault(f"/{name}", f"The query parameter `{name}` must be {forms}, not {found(text)}.")
        ) from None


def filters_of(view: Endpoint, query: MatchFilters) -> tuple[str | None, listing.Filters]:
    """Returns the caller and what they ask for, or raises `Invalid`."""
    if query.opponent and not query.player:
        raise Invalid(Fault("/opponent", "`opponent` needs `player`: say whose opponent they are."))
    if query.opponent and names.key_of(query.opponent) == names.key_of(query.player or ""):
        raise Invalid(Fault("/opponent", "`opponent` must be another player than `player`."))
    if len(query.metadata) > MOST_METADATA:
        raise Invalid(Fault("/metadata", f"No match has more than {MOST_METADATA} keys of metadata."))
    since, before = _moment("since", query.since), _moment("until", query.until, is_end=True)
    if since is not None and before is not None and since > before:
        raise Invalid(Fault("/until", "`until` is earlier than `since`."))
    caller = view.me.name if query.my_turn or query.metadata else view.player
    return caller, listing.Filters(
        game=game_in_field(query.game).id if query.game else None,
        statuses=[query.status] if query.status else get_args(Status),
        rated=query.rated,
        since=since,
        before=before,
        player=query.player and players.as_registered(query.player),
        opponent=query.opponent and players.as_registered(query.opponent),
        winner=query.winner and players.as_registered(query.winner),
        level=query.level,
        tournament=query.tournament,
        metadata=query.metadata,
        my_turn=query.my_turn,
    )


class MatchList(Endpoint):
    @operation("list_matches", tag="matches", answer=Page[MatchSummary])
    def get(self, query: MatchListQuery) -> Page[MatchSummary]:
        """List public matches and your own

        The newest come first, and a match must pass every filter. `my_turn` and `metadata.KEY` need a token.
        """
        caller, filters = filters_of(self, query)
        rows = listing.newest(caller, filters, before=query.cursor, most=query.limit + 1)
        return page(self.http, rows, query.limit, summaries(rows, caller), lambda one: one.row.place)
