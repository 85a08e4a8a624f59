"""Every route, by every kind of token. A new route needs a row here."""

import re
from contextlib import contextmanager, nullcontext
from functools import cache
from urllib.parse import urlencode

import pytest
from django.db import transaction
from django.urls import resolve

from api.models import Token
from events.ledger import numbering
from events.now import now_ms
from tests.api.oauth.app import ASK, app_of
from tests.api.routes import routes
from tests.factories import (
    AnalysisFactory,
    MatchFactory,
    PackFactory,
    SimulationFactory,
    TournamentFactory,
    WebhookFactory,
)
from tests.harness import isolation
from tests.harness.client import CRITTERS, ME, OPEN, bot, invite
from tests.harness.jobs import LONG_CLOCK

#: All are ada's. `SEAT` are bound to seat 0 of the row's match, and "other seat" to another match.
DEAD = {"revoked", "expired"}
PLAY = {"full", "play", "relay", "app", "app, manage"}
READ = PLAY | {"read"}
OWNER = {"full", "manage"}
MANAGE = OWNER | {"app, manage"}
SEAT = {"seat", "seat, read"}
BOUND = SEAT | {"other seat"}
UNBOUND = READ | MANAGE
NONE = {"none"}
PUBLIC, ANYONE = READ | NONE, UNBOUND | BOUND | NONE
KINDS = ANYONE | DEAD

RESIGN = {"seat": 0, "command": {"type": "resign"}}
PASSWORD = {"password": "otters hold hands"}
CONTEST = {"game": CRITTERS, "entrants": [ME, bot()], "rounds": 1, "clock": LONG_CLOCK}

#: The request, its body, who gets through, and the status that they get.
MATCHES = [
    ("GET /matches", None, PUBLIC, 200),
    ("POST /matches", {"game": CRITTERS, "seats": [ME, ME]}, PLAY, 201),
    ("GET /matches/{playing}", None, PUBLIC | SEAT, 200),
    ("PATCH /matches/{playing}", {"metadata": {"room": "7"}}, PLAY, 200),
    ("DELETE /matches/{open}", None, PLAY, 200),
    ("POST /matches/{playing}/commands", RESIGN, PLAY | {"seat"}, 200),
    ("POST /matches/{open}/seats/1", None, PLAY, 200),
    ("PUT /matches/{open}/seats/1", bot(), PLAY, 200),
    ("PATCH /matches/{playing}/seats/0", {"label": "Ann"}, PLAY | {"seat"}, 200),
    ("DELETE /matches/{open}/seats/0", None, PLAY, 200),
    ("GET /matches/{playing}/allowed", None, PUBLIC | SEAT, 200),
    ("GET /matches/{playing}/log", None, PUBLIC | SEAT, 200),
    ("GET /matches/{playing}/board.svg", None, PUBLIC | SEAT, 200),
    ("GET /matches/{playing}/board.txt", None, PUBLIC | SEAT, 200),
    ("GET /matches/{over}/stream", None, PUBLIC | SEAT, 200),
    ("GET /matches/{over}/archive", None, PUBLIC | SEAT, 200),
    ("GET /matches/{playing}/audit", None, PUBLIC | SEAT, 200),
    ("GET /matches/{playing}/receipt", None, PUBLIC | SEAT, 200),
    ("POST /matches/{over}/forks", {"at": 1, "seats": [ME, ME]}, PLAY, 201),
    ("POST /matches/{over}/rematch", None, PLAY, 201),
    ("GET /matches/{over}/analysis", None, PUBLIC | SEAT, 200),
    ("POST /matches/{over}/analysis", None, PLAY, 202),
    ("DELETE /matches/{over}/analysis", None, PLAY, 200),
]
ACCOUNT = [
    ("GET /players", None, PUBLIC, 200),
    ("POST /players", {"name": "dee"}, UNBOUND | NONE, 201),
    ("GET /players/ada", None, PUBLIC, 200),
    ("POST /sign-in", {"name": "ada"} | PASSWORD, UNBOUND | NONE, 201),
    ("GET /me", None, UNBOUND | BOUND, 200),
    ("PATCH /me", {"bot": True}, MANAGE, 200),
    ("DELETE /me", None, OWNER, 204),
    ("PUT /me/password", PASSWORD, {"full"}, 204),
    ("GET /me/blocks", None, MANAGE, 200),
    ("PUT /me/blocks/bob", None, MANAGE, 204),
    ("DELETE /me/blocks/bob", None, MANAGE, 204),
    ("GET /me/stream", None, READ | BOUND, 200),
    ("GET /me/tokens", None, MANAGE | {"relay"}, 200),
    ("POST /me/tokens", {}, MANAGE, 201),
    ("DELETE /me/tokens/0", None, MANAGE | {"relay"}, 404),
    ("GET /me/webhooks", None, MANAGE, 200),
    ("POST /me/webhooks", {"url": "https://receiver.invalid/"}, MANAGE, 201),
    ("GET /me/webhooks/{webhook}", None, MANAGE, 200),
    ("DELETE /me/webhooks/{webhook}", None, MANAGE, 204),
    ("GET /me/webhooks/{webhook}/deliveries", None, MANAGE, 200),
]
CATALOGUE = [
    ("GET /server", None, ANYONE, 200),
    ("GET /games", None, ANYONE, 200),
    ("GET /games/{game}", None, ANYONE, 200),
    ("GET /games/{game}/rules", None, ANYONE, 200),
    ("GET /games/{game}/schemas/options", None, ANYONE, 200),
    ("GET /games/{game}/leaderboard", None, PUBLIC, 200),
    ("GET /games/{game}/packs", None, PUBLIC, 200),
    ("POST /games/{game}/packs", "pack_file", PLAY, 201),
    ("GET /packs/{pack}", None, PUBLIC | BOUND, 200),
    ("GET /packs/{pack}/choices", None, PUBLIC | BOUND, 200),
]
RECORDS = [
    ("GET /feed", None, PUBLIC, 200),
    ("GET /feed/stream", None, PUBLIC, 200),
    ("GET /archives", None, PUBLIC, 200),
    ("POST /archives", "archive", PLAY, 201),
    ("POST /archives/verify", "archive", PUBLIC, 200),
    ("GET /ledger/checkpoint", None, PUBLIC, 200),
    ("GET /ledger/leaves", None, PUBLIC, 200),
    ("GET /ledger/orphans", None, PUBLIC, 200),
    ("GET /ledger/inclusion?match={over}", None, PUBLIC, 200),
    ("GET /ledger/consistency?from=1", None, PUBLIC, 200),
]
SEEKS_AND_JOBS = [
    ("GET /seeks", None, READ, 200),
    ("POST /seeks", {"game": CRITTERS, "seats": 2}, PLAY, 201),
    ("GET /seeks/{seek}", None, READ, 200),
    ("DELETE /seeks/{seek}", None, PLAY, 200),
    ("GET /simulations", None, READ, 200),
    ("POST /simulations", {"game": CRITTERS, "bots": ["random"] * 2, "matches": 1}, PLAY, 202),
    ("GET /simulations/{simulation}", None, PUBLIC, 200),
    ("DELETE /simulations/{simulation}", None, PLAY, 200),
    ("GET /tournaments", None, PUBLIC, 200),
    ("POST /tournaments", CONTEST, PLAY, 202),
    ("GET /tournaments/{tournament}", None, PUBLIC, 200),
    ("DELETE /tournaments/{tournament}", None, PLAY, 200),
    ("POST /tournaments/{invitation}/entrants/1", None, PLAY, 200),
    ("DELETE /tournaments/{invitation}/entrants/1", None, PLAY, 200),
]
#: `//` marks a route outside the base path. Those for `KINDS` read no token.
OUTSIDE = [
    ("GET //", None, KINDS, 200),
    ("GET //api/docs", None, KINDS, 200),
    ("GET //api/schema", None, KINDS, 200),
    ("GET //healthz", None, KINDS, 200),
    ("GET //readyz", None, KINDS, 200),
    ("GET //metrics", None, KINDS, 200),
    ("GET //admin", None, KINDS, 302),
    ("GET //.well-known/oauth-authorization-server", None, KINDS, 200),
    (f"GET //oauth/authorize?{urlencode(ASK)}", None, ANYONE, 200),
    (f"POST //oauth/authorize?{urlencode(ASK)}", None, {"full"}, 200),
    ("POST //oauth/token", None, KINDS, 400),
    ("POST //oauth/revoke", None, KINDS, 400),
]
TABLES = {
    "matches": MATCHES,
    "account": ACCOUNT,
    "catalogue": CATALOGUE,
    "records": RECORDS,
    "seeks and jobs": SEEKS_AND_JOBS,
    "outside": OUTSIDE,
}


class World(dict):
    """What the rows name. Each thing is made when it is first asked for."""

    def __init__(self, ada, bob):
        self.ada, self.bob = ada, bob

    def __missing__(self, name):
        self[name] = self._make(name, self.ada, self.bob)
        return self[name]

    def _make(self, name, ada, bob):
        match name:
            case "playing" | "elsewhere" | "open":
                return ada.create(ME, OPEN if name == "open" else ME)["id"]
            case "over":
                over = MatchFactory(creator=ada, finished=True)
                AnalysisFactory(creator=ada, match=over)
                numbering.catch_up()
                return over.id
            case "archive":
                with isolation.another_server():
                    return ada.get(f"/matches/{MatchFactory(creator=ada, finished=True).id}/archive")
            case "pack_file":
                return ada.get(f"/packs/{self['pack']}") | {"name": "Another"}
            case "seek":
                return ada.post("/seeks", {"game": CRITTERS, "seats": 2, "clock": LONG_CLOCK}, 201)["id"]
        return {
            "game": lambda: CRITTERS,
            "pack": lambda: PackFactory(player=ada).pack_id,
            "webhook": lambda: WebhookFactory(player=ada).id,
            "simulation": lambda: SimulationFactory(creator=ada).key,
            "tournament": lambda: TournamentFactory(creator=ada).key,
            "invitation": lambda: TournamentFactory(creator=bob, entrants=[bob, invite(ada)]).key,
        }[name]()


def tokens_of(ada, world):
    """Returns a function that gives each kind's token, with those for a seat bound to the match that it is given."""

    def made(**powers):
        return ada.post("/me/tokens", powers, 201)["token"]

    found = {scope: made(scopes=[scope]) for scope in ("read", "play", "manage")}
    found |= {"none": None, "full": ada.token, "relay": made(relay=True)}
    found |= {"app": app_of(ada).token, "app, manage": app_of(ada, scope="play manage").token}
    found |= {kind: made(label=kind) for kind in DEAD} | {
        "other seat": made(match=world["elsewhere"], seat=0)
    }
    ada.delete(f"/me/tokens/{Token.objects.get(label='revoked').id}", 204)

    @cache
    def for_match(match):
        bound = {"seat": made(match=match, seat=0), "seat, read": made(match=match, seat=0, scopes=["read"])}
        Token.objects.filter(label="expired").update(expires_at=now_ms())
        return found | bound

    return for_match


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    isolation.forget_everything()


def method_and_path(request):
    method, path = request.split(" ")
    return method, path[1:] if path.startswith("//") else f"/api/v1{path}"


@pytest.mark.parametrize("table", TABLES)
def test_every_route_by_every_kind_of_token(ada, bob, stranger, table):
    ada.put("/me/password", PASSWORD, 204)
    world = World(ada, bob)
    tokens_for, wrong = tokens_of(ada, world), []
    for request, body, allowed, success in TABLES[table]:
        body = world[body] if isinstance(body, str) else body
        method, path = method_and_path(request.format_map(world))
        tokens = tokens_for(resolve(path.partition("?")[0]).kwargs.get("match_id") or world["playing"])
        # A stream would never end, and the document is large.
        method = "HEAD" if path.endswith(("/stream", "/api/schema")) else method
        for kind in sorted(KINDS):
            headers = {"Authorization": f"Bearer {tokens[kind]}"} if tokens[kind] else {}
            with undone() if kind in allowed and method not in ("GET", "HEAD") else nullcontext():
                status = stranger.request(method, stranger.url + path, body, headers=headers).status_code
            if status != (success if kind in allowed else 401 if kind in DEAD | NONE else 403):
                wrong.append(f"{request} with {kind}: {status}")
    assert wrong == []


def test_every_route_has_a_row():
    covered = set()
    for request, *_ in (row for table in TABLES.values() for row in table):
        method, path = method_and_path(request.partition("?")[0])
        covered.add((method, resolve(re.sub(r"\{\w+\}", "1", path)).route))
    assert covered == set(routes()), "Give each route a row in `TABLES`."
