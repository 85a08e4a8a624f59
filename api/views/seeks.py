"""Seeking a match against whoever wants the same."""

from typing import Annotated

from django.http import HttpResponse
from msgspec import Meta

from api.http.endpoint import Endpoint, json_response, operation
from api.http.paging import Page, Paging, newest_first
from api.objects.match import GameOptions
from api.views import path_to
from api.views.games import GameId, game_in_field
from api.views.matches import WaitParameter
from events.lobby.models import Seek
from events.log.format import MOST_SEATS, Clock, PublicKey
from events.log.times import Stamp, stamp
from events.now import now_ms
from events.services import seeks
from events.services.seeks import SeekStatus, SeekTerms
from events.store import wakeups
from games.core.records import Record

TAG = "seeks"


class NewSeek(Record, frozen=True):
    """The terms that you want to play on. `seats` is how many players the match has, you among them."""

    game: GameId
    seats: Annotated[int, Meta(ge=1, le=MOST_SEATS)]
    clock: Clock | None = None
    rated: bool = False
    options: GameOptions = {}
    public_key: PublicKey | None = None


class SeekObject(Record, frozen=True):
    """A seek of yours. Once it is `paired`, you hold `seat` of `match`. If it is not, it lapses at `expires_at`."""

    id: str
    game: str
    seats: int
    clock: Clock | None
    rated: bool
    options: GameOptions
    status: SeekStatus
    created_at: Stamp
    expires_at: Stamp
    match: str | None
    seat: int | None


class SeekFilters(Paging, frozen=True):
    waiting: Annotated[bool, Meta(description="List only those that are waiting.")] = False


class SeekQuery(Record, frozen=True):
    wait: WaitParameter = 0


def _shown(seek: Seek) -> SeekObject:
    terms = seeks.terms_of(seek)
    return SeekObject(
        id=seek.key,
        game=terms.game,
        seats=terms.seats,
        clock=terms.clock,
        rated=terms.rated,
        options=terms.options,
        status=seeks.status_of(seek, now_ms()),
        created_at=stamp(seek.created_at),
        expires_at=stamp(seek.expires_at),
        match=seek.match_id,
        seat=seek.seat,
    )


class Seeks(Endpoint):
    @operation("list_seeks", tag=TAG, answer=Page[SeekObject], needs_token=True)
    def get(self, query: SeekFilters) -> Page[SeekObject]:
        """List your seeks

        The newest come first. Each is kept for a day after its `expires_at`.
        """
        rows = seeks.waiting(now_ms()) if query.waiting else Seek.objects.all()
        return newest_first(self.http, rows.filter(player=self.me.name), query, _shown)

    @operation("create_seek", tag=TAG, answer=SeekObject, status=201, needs_token=True)
    def post(self, body: NewSeek) -> HttpResponse:
        """Seek a match

        Seeks on the same terms are paired as soon as they fill a match, the nearest ratings first. The match then
        starts at once, with its seats drawn by lot.
        """
        terms = SeekTerms(game_in_field(body.game).id, body.seats, body.clock, body.rated, body.options)
        seek = seeks.create(player=self.me.name, terms=terms, public_key=body.public_key)
        return json_response(_shown(seek), 201, path_to(f"/seeks/{seek.key}"))


class OneSeek(Endpoint):
    @operation("get_seek", tag=TAG, answer=SeekObject, errors=["not_found"], needs_token=True)
    def get(self, seek_id: str, query: SeekQuery) -> SeekObject | HttpResponse:
        """Read a seek of yours, or wait for it

        With `wait`, the answer comes as soon as it is paired, lapses or is cancelled.
        """
        name = self.me.name
        if query.wait:
            self.hold.watch(wakeups.player_topic(name), wakeups.access_topic(name))
        seek, now = seeks.find(key=seek_id, player=name), now_ms()
        seconds = min(query.wait, (seek.expires_at + 1 - now) / 1000)
        if query.wait and seeks.status_of(seek, now) == "waiting" and self.hold.wait(seconds, self.client):
            return HttpResponse(status=204)
        return _shown(seek)

    @operation(
        "cancel_seek", tag=TAG, answer=SeekObject, errors=["not_found", "seat_taken"], needs_token=True
    )
    def delete(self, seek_id: str) -> SeekObject:
        """Cancel a seek of yours

        If it was paired first, the answer is `seat_taken`, and the match goes on.
        """
        return _shown(seeks.cancel(key=seek_id, player=self.me.name))
