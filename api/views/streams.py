"""Server-sent events."""

from typing import Annotated, Literal, get_args

from django.http import HttpResponse
from msgspec import Meta

from api.accounts import presence
from api.http.endpoint import Endpoint, operation
from api.live.feeds import MatchFeed, PlayerFeed, StreamEnd, end_id
from api.live.hold import Feed
from api.objects.audience import NamesParameter
from api.objects.match import MatchObject
from api.views.replay import VIEWER_ERRORS
from events import viewers
from events.log.redaction import SeenEntry
from events.store import matches, wakeups
from events.store.news import SHAPES, AnyNews, Kind
from games.core.documents import MAX_INTEGER, whole_number
from games.core.faults import Fault, Invalid
from games.core.records import Record
from games.core.words import listed

TAG = "streams"
EVENT_STREAM = "text/event-stream"
RESUME = {"Last-Event-ID": "The `id` of the last event that you got. It wins over `after`."}


class ResumeQuery(Record, frozen=True):
    after: (
        Annotated[int, Meta(ge=0, le=MAX_INTEGER, description="Start after the event with this id.")] | None
    ) = None


class MatchStreamQuery(ResumeQuery, frozen=True):
    seat: viewers.SeatParameter | None = None
    names: NamesParameter = False
    include: Annotated[Literal["match"], Meta(description="Also send `event: match`.")] | None = None


class PlayerStreamQuery(ResumeQuery, frozen=True):
    tournaments: Annotated[bool, Meta(description="Also send `tournament_invited`.")] = False
    events: (
        Annotated[str, Meta(max_length=200, description="`all`, or the kinds to send, with commas between.")]
        | None
    ) = None


def _kinds(query: PlayerStreamQuery) -> set[str]:
    if query.events == "all":
        return set(SHAPES)
    kinds = (
        set(get_args(Kind)) if query.events is None else {kind.strip() for kind in query.events.split(",")}
    )
    if unknown := kinds - SHAPES.keys():
        detail = f"There is no event {min(unknown)!r}. Give `all`, or some of {listed(SHAPES)}, with commas between."
        raise Invalid(Fault("/events", detail))
    return kinds | {"tournament_invited"} if query.tournaments else kinds


class Stream(Endpoint):
    def last_seen(self, query: ResumeQuery) -> int | None:
        header: str = self.http.META.get("HTTP_LAST_EVENT_ID", "")
        if not header:
            return query.after
        if (last := whole_number(header)) is None or last > MAX_INTEGER:
            raise Invalid(Fault("", "Last-Event-ID must be the `id` of an event, which is a whole number."))
        return last

    def open(self, feed: Feed) -> HttpResponse:
        if self.http.method == "GET":
            self.hold.watch(feed.topic, *([wakeups.access_topic(self.owner)] if self.owner else []))
            self.hold.stream(feed, self.client)
        return HttpResponse(content_type=EVENT_STREAM, headers={"X-Accel-Buffering": "no"})


class MatchStream(Stream):
    @operation(
        "stream_match",
        tag=TAG,
        answer=SeenEntry | MatchObject | StreamEnd,
        media_type=EVENT_STREAM,
        errors=VIEWER_ERRORS,
        headers=RESUME,
        seat_bound=True,
    )
    def get(self, match_id: str, query: MatchStreamQuery) -> HttpResponse:
        """Follow a match

        Each log entry comes as `event: entry`, with its `seq` as the `id`. `event: end` follows the last, with
        the next number as its `id`. A comment line comes at least every 10 seconds. If the stream closes without
        `end`, open it again. Resuming after `end` gives 204, which stops an `EventSource`.

        With `include=match`, the viewer's match object comes as `event: match`, with no `id`: once the stream has
        caught up, after each later batch of entries, and when a label changes.
        """
        match = matches.load_for(self.player, match_id)
        viewers.pick(match, self.player, query.seat)
        after = self.last_seen(query) or 0
        if match.table.over and after == end_id(match.table.seq):
            return HttpResponse(status=204)
        feed = MatchFeed(
            match_id, self.caller, query.seat, after, names=query.names, with_match=bool(query.include)
        )
        return self.open(feed)


class MyStream(Stream):
    @operation(
        "stream_me",
        tag=TAG,
        answer=AnyNews,
        media_type=EVENT_STREAM,
        needs_token=True,
        headers=RESUME,
        seat_bound=True,
    )
    def get(self, query: PlayerStreamQuery) -> HttpResponse:
        """Follow all that concerns you

        The events are `invited`, `your_turn`, `takeback_offered` and `finished`, unless `events` names others.
        A new stream opens with all that now awaits you. One that is resumed within a week
        has just what you missed. A seat-bound token hears only of its seat.
        """
        feed = PlayerFeed(self.me, self.last_seen(query), _kinds(query))
        if not self.me.powers.match_id:
            self.hold.watch(presence.topic(self.me.id))
        return self.open(feed)
