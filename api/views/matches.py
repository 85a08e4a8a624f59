"""Creating, reading and cancelling matches."""

from hashlib import sha256
from typing import Annotated, TypeAlias

import msgspec
from django.http import HttpResponse, HttpResponseNotModified
from django.utils.http import parse_etags
from msgspec import Meta

from api.http.endpoint import Endpoint, json_response, operation
from api.http.rendering import JSON
from api.live import lanes
from api.live.polls import Poll
from api.live.rounds import Round
from api.objects.audience import NamesParameter, audience_of
from api.objects.match import GameOptions, MatchObject, match_object
from api.objects.seating import WantedSeats, labels_in, seating_for
from api.views import path_to
from api.views.games import GameId, RulesVersion, game_in_field
from api.views.match_list import MatchList
from events import viewers
from events.log.format import Clock, Digest, Visibility
from events.now import now_ms
from events.services import creation, lobby
from events.services.annotations import MOST_METADATA, change_metadata
from events.store import matches, wakeups
from events.store.annotations import Annotations
from events.store.matches import LAST, LoadedMatch
from games.core.faults import Fault, Invalid
from games.core.records import Record, Viewer

TAG = "matches"
MAX_WAIT_SECONDS = 60

WaitParameter: TypeAlias = Annotated[
    float, Meta(ge=0, le=MAX_WAIT_SECONDS, description="The most seconds to wait.")
]
MetadataKey: TypeAlias = Annotated[str, Meta(min_length=1, max_length=40)]
MetadataText: TypeAlias = Annotated[str, Meta(max_length=200)]
Metadata: TypeAlias = Annotated[
    dict[MetadataKey, MetadataText],
    Meta(max_length=MOST_METADATA, description="Your own notes, which nobody else sees."),
]


class NewMatch(Record, frozen=True):
    """The terms of a new match. With a `seed`, the same commands meet the same dice, and the match says `seeded`."""

    game: GameId
    seats: WantedSeats
    options: GameOptions = {}
    pack: Digest | None = None
    visibility: Visibility = "unlisted"
    rated: bool = False
    clock: Clock | None = None
    seed: Annotated[str, Meta(max_length=1000)] | None = None
    rules_version: RulesVersion | None = None
    metadata: Metadata = {}


class MatchChanges(Record, frozen=True):
    """Changes to a match's metadata. A key with null is erased, and keys that are left out stay."""

    metadata: Annotated[dict[MetadataKey, MetadataText | None], Meta(max_length=2 * MOST_METADATA)]


class StepQuery(Record, frozen=True):
    seat: viewers.SeatParameter | None = None
    at: Annotated[int, Meta(ge=0, le=LAST, description="As it stood after this entry.")] | None = None
    names: NamesParameter = False


class MatchQuery(StepQuery, frozen=True):
    wait: WaitParameter = 0
    after: Annotated[int, Meta(ge=0, le=LAST, description="Wait for `version` to pass this.")] | None = None


def shown_to(player: str | None, match: LoadedMatch) -> MatchObject:
    return match_object(match, player, viewers.pick(match, player, None), now_ms())


def created(player: str, match: LoadedMatch) -> HttpResponse:
    return json_response(shown_to(player, match), 201, path_to(f"/matches/{match.id}"))


def at_step(latest: LoadedMatch, player: str | None, step: StepQuery) -> tuple[LoadedMatch, Viewer]:
    """Returns the match at the step asked for, and the viewer.

    What may be seen goes by the match as it stands now, whichever step is asked for.
    """
    viewer = viewers.pick(latest, player, step.seat)
    if step.at is None:
        return latest, viewer
    if step.at > latest.table.seq:
        raise Invalid(Fault("/at", f"The match's last entry is {latest.table.seq}."))
    with matches.contained(latest.id):
        then = latest.at(latest.table_at(step.at))
    # With several seats, the default is the one that was to act then.
    was_to_act = [seat for seat in latest.seats_of(player) if seat in then.table.to_act]
    return then, was_to_act[0] if was_to_act and not step.seat else viewer


def _is_ready(match: LoadedMatch, player: str | None, query: MatchQuery) -> bool:
    table, viewer = match.table, viewers.pick(match, player, query.seat)
    if table.over or query.at is not None:
        return True
    if query.after is not None:
        return table.seq > query.after
    mine = [viewer] if query.seat and isinstance(viewer, int) else match.seats_of(player)
    asked = (*table.to_act, *(table.offer.waiting_for if table.offer else ()))
    return any(seat in asked and table.player_at(seat) for seat in mine)


def _answer(latest: LoadedMatch, player: str | None, query: StepQuery, if_none_match: str) -> HttpResponse:
    match, viewer = at_step(latest, player, query)
    audience = audience_of(latest, player, viewer, names=query.names)
    shown = match_object(match, player, viewer, now_ms() if query.at is None else None, audience)
    body = msgspec.json.encode(shown)
    # It covers the whole body, since clocks, labels and the rematch change with no new entry.
    etag = f'W/"{shown.version}-{sha256(body).hexdigest()[:24]}"'
    is_known = {etag, etag.removeprefix("W/"), "*"} & set(parse_etags(if_none_match))
    response = HttpResponseNotModified() if is_known else HttpResponse(body, JSON)
    response["ETag"], response["Vary"] = etag, "Authorization"
    return response


class Matches(MatchList):
    @operation("create_match", tag=TAG, answer=MatchObject, status=201, needs_token=True)
    def post(self, body: NewMatch) -> HttpResponse:
        """Create a match

        It starts when all its seats are filled. You may hold several seats, or none. A rated match has the
        default pack, the newest rules, a clock, options that favour no seat, no seed, and no player in two seats.
        """
        match = creation.create_match(
            creator=self.me.name,
            game=game_in_field(body.game, body.rules_version),
            seating=seating_for(body.seats, self.me.name),
            options=body.options,
            pack=body.pack,
            visibility=body.visibility,
            rated=body.rated,
            clock=body.clock,
            seed=body.seed,
            annotations=Annotations(labels_in(body.seats, self.me.name), body.metadata),
        )
        return created(self.me.name, match)


class OneMatch(Endpoint):
    @operation(
        "get_match",
        tag=TAG,
        answer=MatchObject,
        errors=["forbidden", "not_your_seat", "not_found"],
        headers={"If-None-Match": "The `ETag` that you have. If it still holds, the answer is 304."},
        seat_bound=True,
    )
    def get(self, match_id: str, query: MatchQuery) -> HttpResponse:
        """Read a match, or wait for it

        With `wait`, the answer comes as soon as you are to act or are offered a takeback, or the match is over.
        With `after` as well, it comes as soon as `version` passes that.
        """
        if query.at is not None:
            self.take_turn(lanes.READS)
        elif query.wait:
            self.hold.watch(wakeups.match_topic(match_id), wakeups.access_topic(self.owner or ""))
        caller, known = self.caller, self.http.META.get("HTTP_IF_NONE_MATCH", "")

        def respond(shared: Round) -> HttpResponse | None:
            latest, player = shared.match_for(caller, match_id)
            if not _is_ready(latest, player, query):
                return None
            asked = ("answer", player, query.seat, query.names, known)
            return shared.once(asked, lambda: _answer(latest, player, query, known))

        latest = matches.load_for(self.player, match_id)
        should_wait = query.wait and not _is_ready(latest, self.player, query)
        topic = wakeups.match_topic(match_id)
        if should_wait and self.hold.wait(query.wait, self.client, Poll(topic, caller, respond)):
            return HttpResponse(status=204)
        return _answer(latest, self.player, query, known)

    @operation(
        "change_match", tag=TAG, answer=MatchObject, errors=["forbidden", "not_found"], needs_token=True
    )
    def patch(self, match_id: str, body: MatchChanges) -> MatchObject:
        """Change or erase the metadata of a match that you created"""
        match = change_metadata(match_id=match_id, player=self.me.name, changes=body.metadata)
        return shown_to(self.me.name, match)

    @operation(
        "cancel_match",
        tag=TAG,
        answer=MatchObject,
        errors=["forbidden", "not_found", "match_not_playing"],
        needs_token=True,
    )
    def delete(self, match_id: str) -> MatchObject:
        """Cancel a match that you created

        It must be open, or else played only by bots and neither rated nor part of a tournament. It is aborted,
        and its log stays.
        """
        return shown_to(self.me.name, lobby.cancel(match_id=match_id, player=self.me.name))
