"""Registering, and the directory of players."""

from typing import Annotated, Any

from django.db.models import Case, When
from django.http import HttpResponse
from msgspec import Meta

from api import names
from api.accounts import presence, registration
from api.http import idempotency, throttling
from api.http.endpoint import Endpoint, json_response, operation
from api.http.paging import Page, Paging, newest_first
from api.models import Player
from events.log.format import PlayerName
from events.log.refusals import Refused
from events.log.times import Stamp, stamp
from games.core.records import Record

TAG = "players"


class NewPlayer(Record, frozen=True):
    name: Annotated[PlayerName, Meta(examples=["ada"])]


class Registered(Record, frozen=True):
    """Keep `token`: only a retry of this request can show it again."""

    id: int
    name: str
    token: str | None


class DirectoryFilters(Paging, frozen=True):
    search: Annotated[str, Meta(max_length=80, description="Part of a name, in any letter case.")] = ""
    bot: Annotated[bool, Meta(description="Whether they have marked themselves as a bot.")] | None = None
    online: Annotated[bool, Meta(description="Whether they have `/me/stream` open.")] | None = None


class ListedPlayer(Record, frozen=True):
    """What anyone may know of a player. `online` means that they have `/me/stream` open."""

    name: str
    created_at: Stamp
    bot: bool
    about: str
    online: bool


def _listed(player: Any) -> ListedPlayer:
    return ListedPlayer(player.name, stamp(player.created_at), player.bot, player.about, player.online)


class Players(Endpoint):
    @operation("list_players", tag=TAG, answer=Page[ListedPlayer])
    def get(self, query: DirectoryFilters) -> Page[ListedPlayer]:
        """Find players

        The newest come first. Those who are disabled or deleted are left out.
        """
        is_online = presence.is_online()
        found = Player.objects.filter(disabled=False, key__contains=names.key_of(query.search))
        if query.bot is not None:
            found = found.filter(bot=query.bot)
        if query.online is not None:
            found = found.filter(is_online if query.online else ~is_online)
        shown = found.annotate(online=Case(When(is_online, then=True), default=False))
        return newest_first(self.http, shown, query, _listed)

    @operation(
        "register",
        tag=TAG,
        answer=Registered,
        status=201,
        errors=["forbidden", "name_taken"],
        retries="own",
        scope="any",
    )
    def post(self, body: NewPlayer) -> HttpResponse:
        """Register, and get a token

        Names are unique whatever their letter case, and never change. One that looks like a taken name is
        taken too. To make a retry safe, send a random
        `Idempotency-Key` of 32 characters or more, such as a UUID, and keep it secret: for an hour, the same name
        and key get the same token again.
        """
        key = idempotency.sent_key(self.http)

        def register() -> HttpResponse:
            player, token = registration.register(body.name, throttling.address_of(self.http.META), key)
            return json_response(Registered(player.id, player.name, token), 201)

        def repeat() -> HttpResponse | None:
            if not (key and (known := registration.recall(body.name, key))):
                return None
            player, token = known
            return idempotency.as_repeat(json_response(Registered(player.id, player.name, token), 201))

        try:
            response = idempotency.once(self.key, lambda: register) if self.key else register()
        except Refused as refusal:
            # A retry finds its name taken, or that its own first try used up the quota.
            if refusal.code != "idempotency_key_reused" and (repeated := repeat()):
                return repeated
            raise
        return (repeat() or response) if response.has_header(idempotency.REPLAYED) else response
