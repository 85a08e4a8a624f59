"""The feed of all entries."""

from typing import Annotated

import msgspec
from django.http import HttpResponse
from msgspec import Meta

from api.http.endpoint import Endpoint, json_response, operation
from api.http.rendering import JSON
from api.live import lanes
from api.live.feeds import ServerFeed
from api.live.hold import ANY_ENTRY
from api.live.polls import Poll
from api.views.games import GameId, game_in_field
from api.views.matches import WaitParameter
from api.views.streams import EVENT_STREAM, RESUME, TAG, ResumeQuery, Stream
from events.ledger import feed
from events.ledger.feed import FeedEntry, FeedPage
from events.store import wakeups
from games.core.documents import MAX_INTEGER
from games.core.records import Record


class FeedQuery(Record, frozen=True):
    after: Annotated[int, Meta(ge=0, le=MAX_INTEGER, description="The last `cursor` that you got.")] = 0
    game: GameId | None = None
    limit: Annotated[int, Meta(ge=1, le=1000, description="The most entries to give.")] = 1000
    wait: WaitParameter = 0


class FeedStreamQuery(ResumeQuery, frozen=True):
    game: GameId | None = None


class FeedPages(Endpoint):
    @operation("get_feed", tag=TAG, answer=FeedPage, lane=lanes.READS)
    def get(self, query: FeedQuery) -> HttpResponse:
        """Read the entries of all matches

        It has every entry of every match that you may list, as a spectator sees it, each once, and in order
        within its match. With `wait`, an answer that would be empty is held until there is an entry.
        """
        game = game_in_field(query.game).id if query.game else None
        if query.wait:
            self.hold.watch(ANY_ENTRY, wakeups.access_topic(self.owner or ""))
        player = self.player

        def news() -> HttpResponse | None:
            page = feed.read(player, after=query.after, game=game, most=query.limit)
            return HttpResponse(msgspec.json.encode(page), JSON) if page.results or page.more else None

        page = feed.read(player, after=query.after, game=game, most=query.limit)
        asked = ("answer", player, game, query.after, query.limit)
        poll = Poll(ANY_ENTRY, self.caller, lambda shared: shared.once(asked, news))
        if query.wait and not (page.results or page.more) and self.hold.wait(query.wait, self.client, poll):
            return HttpResponse(status=204)
        return json_response(page)


class FeedStream(Stream):
    @operation("stream_feed", tag=TAG, answer=FeedEntry, media_type=EVENT_STREAM, headers=RESUME)
    def get(self, query: FeedStreamQuery) -> HttpResponse:
        """Follow all matches

        Each result of `/feed` comes as `event: entry`, with its `cursor` as the `id`.
        """
        game = game_in_field(query.game).id if query.game else None
        after = self.last_seen(query) or 0
        feed.newest_from(after)
        return self.open(ServerFeed(self.caller, game, after))
