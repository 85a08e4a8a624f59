"""Factories for what the server stores. All but a player go through the real services.

Where one takes a player's name, it also takes a `Player` or a client.
"""

import random

import factory
import msgspec
from django.test import TestCase

from api import names
from api.accounts import tokens
from api.models import Player, Token
from api.objects.seating import Wanted, seating_for
from api.webhooks import subscriptions
from api.webhooks.models import Webhook
from events.jobs import analyses, simulations
from events.jobs.models import Job
from events.jobs.tournaments import registration
from events.jobs.tournaments.spec import TournamentSpec
from events.log.format import Clock, Person
from events.models import Upload
from events.now import now_ms
from events.services import creation, turns
from events.services.commands import send_command
from events.services.packs import upload_pack
from events.store import matches
from events.store.matches import LoadedMatch
from games import registry
from tests.harness.client import CRITTERS, ME, OPEN, bot
from tests.harness.jobs import LONG_CLOCK


class PlayerFactory(factory.django.DjangoModelFactory):
    """A player with no token. A name that is taken gives the player who has it."""

    class Meta:
        model = Player
        django_get_or_create = ("name",)

    name = factory.Sequence("player-{}".format)
    key = factory.LazyAttribute(lambda player: names.key_of(player.name))
    created_at = factory.LazyFunction(now_ms)
    password = factory.django.Password(None)


def _name(player):
    return PlayerFactory(name=getattr(player, "name", player)).name


def _game(game, rules_version):
    newest = registry.get(game)
    return newest.at_version(rules_version or newest.rules_version)


def _seating(seats, creator):
    """A player is seated at once. Any other seat is written as in a request."""
    return tuple(
        seating_for([msgspec.convert(seat, Wanted)], creator)[0]
        if isinstance(seat, dict)
        else Person(_name(seat))
        for seat in seats
    )


class ServiceFactory(factory.Factory):
    """Calls `store` with the fields, and then whatever waits for a commit."""

    class Meta:
        abstract = True

    @classmethod
    def _create(cls, model_class, **fields):
        with TestCase.captureOnCommitCallbacks(execute=True):
            return cls.store(**fields)


class TokenFactory(ServiceFactory):
    """The token's `secret` is what a client sends."""

    class Meta:
        model = Token

    player = factory.SubFactory(PlayerFactory)
    label = "first"

    @staticmethod
    def store(player, label):
        token, secret = tokens.add_token(PlayerFactory(name=_name(player)).id, label)
        token.secret = secret
        return token


class PackFactory(ServiceFactory):
    """An upload of the game's default pack, with any other field replaced. Its digest is `pack_id`."""

    class Meta:
        model = Upload

    player = factory.SubFactory(PlayerFactory)
    game = CRITTERS
    name = factory.Sequence("Pack {}".format)

    @staticmethod
    def store(player, game, **changes):
        pack = msgspec.structs.replace(registry.get(game).default_pack(), **changes)
        return upload_pack(pack=pack, player=_name(player))


def play_bots(match):
    """Plays the turns that bots owe, as a worker would. Takes a stored match or a match object."""
    match = matches.load(match["id"] if isinstance(match, dict) else match.id)
    while match.table.awaits_server:
        turns.play_turns(match.id, match.table.seq)
        match = matches.load(match.id)
    return match


def play(match, moves=None, seed=0):
    """Makes that many random moves for the players, or plays to the end. Bots move when it is their turn."""
    chance, made = random.Random(seed), 0
    while (match := play_bots(match)).table.status == "playing" and made != moves:
        seat = match.table.to_act[0]
        command = msgspec.to_builtins(chance.choice(match.terms.game.legal(match.table.state, seat)))
        send_command(match_id=match.id, player=match.table.player_at(seat), seat=seat, command=command)
        made += 1
    return match


class MatchFactory(ServiceFactory):
    """A match that has just started, or is `open`, `moves` moves in, or `finished`.

    One that is played has a seed unless it is rated, so it reaches the same position each time.
    """

    class Meta:
        model = LoadedMatch

    class Params:
        open = factory.Trait(seats=(ME, OPEN))
        finished = factory.Trait(moves=None)

    creator = factory.SubFactory(PlayerFactory)
    game = CRITTERS
    rules_version = None
    seats = factory.LazyAttribute(lambda match: (ME, PlayerFactory() if match.rated else ME))
    options = factory.Dict({})
    rated = False
    clock = factory.Maybe("rated", LONG_CLOCK, None)
    moves = 0
    seed = factory.LazyAttribute(lambda match: None if match.rated or match.moves == 0 else "factory")

    @staticmethod
    def store(creator, game, rules_version, seats, clock, moves, **terms):
        match = creation.create_match(
            creator=_name(creator),
            game=_game(game, rules_version),
            seating=_seating(seats, _name(creator)),
            clock=clock and Clock(**clock),
            **terms,
        )
        return match if moves == 0 else play(match, moves)


class JobFactory(ServiceFactory):
    """A job that no worker has touched."""

    class Meta:
        model = Job
        abstract = True

    creator = factory.SubFactory(PlayerFactory)


class SimulationFactory(JobFactory):
    game = CRITTERS
    rules_version = None
    bots = ("random", "random")
    matches = 1
    options = factory.Dict({})
    pack = None
    seed = "factory"

    @staticmethod
    def store(creator, game, rules_version, **plan):
        return simulations.start(creator=_name(creator), game=_game(game, rules_version), **plan)


class AnalysisFactory(JobFactory):
    match = factory.SubFactory(MatchFactory, finished=True)

    @staticmethod
    def store(creator, match):
        return analyses.start(creator=_name(creator), match=match)


class TournamentFactory(JobFactory):
    game = CRITTERS
    rules_version = None
    entrants = (bot(), bot())
    rounds = 1
    clock = LONG_CLOCK
    options = factory.Dict({})
    pack = None
    rated = False

    @staticmethod
    def store(creator, game, rules_version, entrants, clock, **terms):
        version = _game(game, rules_version).rules_version
        spec = TournamentSpec(game=game, rules_version=version, clock=Clock(**clock), **terms)
        return registration.create(
            creator=_name(creator), spec=spec, field=_seating(entrants, _name(creator))
        )


class WebhookFactory(ServiceFactory):
    """Nothing is sent to it, since no worker runs."""

    class Meta:
        model = Webhook

    player = factory.SubFactory(PlayerFactory)
    url = "https://receiver.invalid/hook"
    events = ("your_turn",)

    @staticmethod
    def store(player, url, events):
        return subscriptions.subscribe(PlayerFactory(name=_name(player)), url, events)
