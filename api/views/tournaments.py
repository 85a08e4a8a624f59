"""Round robins among built-in bots and invited players."""

from typing import Annotated

from django.http import HttpResponse
from msgspec import Meta

from api.accounts import players
from api.http.endpoint import Endpoint, json_response, operation
from api.http.paging import Page, Paging, newest_first
from api.objects.match import GameOptions
from api.objects.seating import BotSeat, InvitedSeat, MySeat, seating_for
from api.objects.tournament import Tournament, tournament_object
from api.views import path_to
from api.views.games import GameId, RulesVersion, game_in_field
from events.jobs import lifecycle, models
from events.jobs.tournaments import registration
from events.jobs.tournaments.spec import TournamentSpec
from events.log.format import Clock, Digest, PublicKey
from games.core.records import Record

TAG = "tournaments"
_REPLY_ERRORS = ["not_your_seat", "not_found", "match_not_playing"]


class NewTournament(Record, frozen=True):
    """The terms of a tournament.

    In each of the `rounds`, every two entrants play one match. In the next they swap seats.
    """

    game: GameId
    entrants: Annotated[
        tuple[MySeat | InvitedSeat | BotSeat, ...], Meta(min_length=2, max_length=registration.MOST_ENTRANTS)
    ]
    rounds: Annotated[int, Meta(ge=1, le=registration.MOST_MATCHES)]
    clock: Clock
    options: GameOptions = {}
    pack: Digest | None = None
    rated: bool = False
    rules_version: RulesVersion | None = None


class TournamentFilters(Paging, frozen=True):
    game: GameId | None = None
    status: models.Status | None = None
    player: Annotated[str, Meta(max_length=80, description="Entered or invited.")] | None = None
    creator: Annotated[str, Meta(max_length=80)] | None = None
    invited: Annotated[bool, Meta(description="Whether it is waiting for your answer.")] | None = None


class Acceptance(Record, frozen=True):
    """With a `public_key`, your seat in each of the tournament's matches signs its commands."""

    public_key: PublicKey | None = None


class Tournaments(Endpoint):
    @operation("list_tournaments", tag=TAG, answer=Page[Tournament])
    def get(self, query: TournamentFilters) -> Page[Tournament]:
        """List tournaments, or your invitations to them

        All are public, and the newest come first. `invited` needs a token.
        """
        found = models.Job.objects.filter(kind="tournament")
        if query.game:
            found = found.filter(game=game_in_field(query.game).id)
        if query.status:
            found = found.filter(status=query.status)
        if query.creator:
            found = found.filter(creator=players.as_registered(query.creator))
        if query.player:
            found = found.filter(
                entrants__player=players.as_registered(query.player),
                entrants__answer__in=("invited", "accepted"),
            )
        if query.invited is not None:
            asked = registration.unanswered(self.me.name).values("tournament")
            found = found.filter(id__in=asked) if query.invited else found.exclude(id__in=asked)
        return newest_first(self.http, found, query, tournament_object)

    @operation("create_tournament", tag=TAG, answer=Tournament, status=202, needs_token=True)
    def post(self, body: NewTournament) -> HttpResponse:
        """Create a tournament

        It is a round robin of logged matches with two seats, and starts once every invited player has
        answered. You need not enter it yourself.
        """
        game = game_in_field(body.game, body.rules_version)
        spec = TournamentSpec(
            game=game.id,
            rules_version=game.rules_version,
            rounds=body.rounds,
            clock=body.clock,
            options=body.options,
            pack=body.pack,
            rated=body.rated,
        )
        field = seating_for(body.entrants, self.me.name, "/entrants")
        job = registration.create(creator=self.me.name, spec=spec, field=field)
        return json_response(tournament_object(job), 202, path_to(f"/tournaments/{job.key}"))


class OneTournament(Endpoint):
    @operation("get_tournament", tag=TAG, answer=Tournament, errors=["not_found"])
    def get(self, tournament_id: str) -> Tournament:
        """Read a tournament and its standings

        An entrant who aborts a match has lost it. One that the operator aborts counts for nobody.
        """
        return tournament_object(lifecycle.find("tournament", tournament_id))

    @operation(
        "cancel_tournament", tag=TAG, answer=Tournament, errors=["forbidden", "not_found"], needs_token=True
    )
    def delete(self, tournament_id: str) -> Tournament:
        """Cancel a tournament that you created

        No more matches start, and those that are running are played out. One that has ended stays as it is.
        """
        return tournament_object(lifecycle.cancel("tournament", tournament_id, player=self.me.name))


class Entrants(Endpoint):
    @operation("accept_tournament", tag=TAG, answer=Tournament, errors=_REPLY_ERRORS, needs_token=True)
    def post(self, tournament_id: str, entrant: int, body: Acceptance) -> Tournament:
        """Accept an invitation to a tournament

        You are then seated in its matches, one at a time, with your clock running. `/me/stream` says
        `your_turn`.
        """
        job = registration.reply(
            key=tournament_id,
            number=entrant,
            player=self.me.name,
            answer="accepted",
            public_key=body.public_key,
        )
        return tournament_object(job)

    @operation("decline_tournament", tag=TAG, answer=Tournament, errors=_REPLY_ERRORS, needs_token=True)
    def delete(self, tournament_id: str, entrant: int) -> Tournament:
        """Decline an invitation, or withdraw before the start

        The tournament goes on without you, if two entrants are left.
        """
        job = registration.reply(key=tournament_id, number=entrant, player=self.me.name, answer="declined")
        return tournament_object(job)
