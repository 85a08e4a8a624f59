"""Schemathesis against a real server: no request, valid or not, gets a 500 or an answer outside the schema.

The server has no worker, so no job that this starts is run, and no webhook is called.
FUZZ_EXAMPLES and FUZZ_SEED make a longer or another run.
"""

import copy
import os

import hypothesis
import pytest
import requests
import schemathesis
from schemathesis import GenerationMode, checks

from api.openapi.dialect import ref
from games import registry
from tests.api.lobby import seek
from tests.api.webhooks.receiver import receiving
from tests.harness.client import CRITTERS, ME, OPEN, bot, invite

EXAMPLES, SEED = int(os.environ.get("FUZZ_EXAMPLES", 7)), int(os.environ.get("FUZZ_SEED", 1))
STREAMS = {"stream_match", "stream_me", "stream_feed"}
METHODS = ["get", "put", "patch", "post", "delete"]
LONG_BODIES = {"import_archive", "verify_archive", "upload_pack"}
PASSWORD = "a plausible password"
CLOCK = {"seconds_per_move": 3600}
CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]


class World:
    """Real things for generated requests to name. Made-up ids would only ever meet a 404."""

    def __init__(self, server, receiver):
        self.ada, self.bob, self.receiver = server.player(), server.player(), receiver
        ada, bob, games = self.ada, self.bob, registry.all_games()
        # Ada's password is fuzzed, and blocking Bob would decline his invitations and bar new ones.
        bob.put("/me/password", {"password": PASSWORD}, 204)
        self.stranger = server.player()
        self.playing = [ada.create(*[ME] * game.min_seats, game=game.id, seed="fuzz") for game in games]
        self.finished = ada.play_out(ada.create(ME, ME, seed="fuzz"))
        waiting = [
            ada.create(OPEN, OPEN),
            ada.create(ME, OPEN),
            bob.create(invite(ada), OPEN, visibility="private"),
        ]
        self.archive = ada.get(f"/matches/{self.finished['id']}/archive")
        self.pack = ada.get(f"/packs/{self.finished['pack']}")
        ada.post(f"/matches/{self.finished['id']}/analysis", status=202)
        simulation = {"game": CRITTERS, "bots": ["random", "random"], "matches": 1}
        tournament = {"game": CRITTERS, "rounds": 1, "clock": CLOCK}
        invited = tournament | {"entrants": [invite(ada), invite(bob), invite(server.player())]}
        self.ids = {
            "match_id": [match["id"] for match in [self.finished, *waiting, self.finished, *self.playing]],
            "seat": [0],
            "entrant": [0],
            "seek_id": [seek(ada, clock=CLOCK)["id"]],
            "name": [ada.name, bob.name],
            "digest": [match["pack"] for match in self.playing],
            "token_id": [ada.post("/me/tokens", status=201)["id"]],
            "webhook_id": [ada.post("/me/webhooks", {"url": receiver.url}, 201)["id"]],
            "simulation_id": [ada.post("/simulations", simulation, 202)["id"]],
            "tournament_id": [
                ada.post("/tournaments", tournament | {"entrants": [ME, bot(), invite(bob)]}, 202)["id"],
                bob.post("/tournaments", invited, 202)["id"],
            ],
        }

    def make_safe(self, case, operation_id):
        if "wait" in (case.query or {}):
            case.query["wait"] = 0.01
        if operation_id == "create_webhook":
            case.body = (case.body if isinstance(case.body, dict) else {}) | {"url": self.receiver.url}

    def name_real_things(self, case, turn):
        for name in case.path_parameters or {}:
            if name in self.ids:
                case.path_parameters[name] = self.ids[name][turn % len(self.ids[name])]

    def make_plausible(self, case, operation_id, turn):
        """Mends what a schema cannot say, so that the rest of a valid request gets past the first checks."""
        for name in ("cursor", "at"):
            (case.query or {}).pop(name, None)
        body = case.body if isinstance(case.body, dict) else {}
        if operation_id == "send_command":
            match = self.playing[turn % len(self.playing)]
            case.path_parameters["match_id"], body["seat"] = match["id"], match["to_act"][0]
            body.pop("expected_version", None)
            if turn % 2 == 0:
                body["command"] = match["legal"][0]["command"]
        elif operation_id == "get_inclusion":
            case.query = (case.query or {}) | {"match": self.finished["id"]}
            if turn % 2 == 0:
                case.query.pop("size", None)
        elif operation_id == "set_password":
            body["password"] = PASSWORD + body["password"]
        elif operation_id == "sign_in" and turn % 2 == 0:
            body |= {"name": self.bob.name, "password": PASSWORD}
        elif operation_id == "block_player" and case.path_parameters["name"] == self.bob.name:
            case.path_parameters["name"] = self.stranger.name
        elif operation_id == "create_seek":
            body |= {"game": CRITTERS, "seats": 2, "rated": False, "clock": None, "options": {}}
        elif operation_id == "ask_for_rematch":
            body.pop("public_key", None)
        elif operation_id == "rewrite_seat":
            case.path_parameters["match_id"] = self.ada.create(OPEN, OPEN)["id"]
        elif operation_id == "fork_match":
            body |= {"at": 3, "seats": [ME, bot()], "clock": None}
        elif operation_id in ("create_match", "create_simulation", "create_tournament"):
            seats = registry.get(body["game"]).min_seats
            real = {
                "pack": None,
                "rated": False,
                "clock": CLOCK,
                "seats": [ME] * seats,
                "bots": ["random"] * seats,
            }
            real |= {"entrants": [ME, invite(self.bob)], "matches": 1, "rounds": 1}
            body |= {name: value for name, value in real.items() if name in body}
        elif operation_id == "upload_pack":
            case.path_parameters["game"], case.body = CRITTERS, grafted(self.pack, body, turn)
        elif operation_id in ("import_archive", "verify_archive"):
            case.body = grafted(self.archive, body, turn)


def grafted(real, generated, turn):
    """The real document at first, and then with one field after another taken from the generated one."""
    name = sorted(generated)[turn % len(generated)]
    return real | {name: generated[name]} if turn else real


def sending_one_games_documents(document):
    """Generating packs and archives of all the games would take longer than all the rest."""
    document = copy.deepcopy(document)
    for path in ("/archives", "/archives/verify", "/games/{game}/packs"):
        content = document["paths"][f"/api/v1{path}"]["post"]["requestBody"]["content"]["application/json"]
        content["schema"] = ref("ClassCrittersPack" if path.endswith("packs") else "ClassCrittersArchive")
    return document


def fuzz(operation, mode, world, session):
    """The statuses that it met."""
    operation_id, statuses = operation.definition.raw["operationId"], []

    @hypothesis.seed(SEED)
    @hypothesis.settings(
        max_examples=EXAMPLES // 2 if operation_id in LONG_BODIES else EXAMPLES,
        deadline=None,
        database=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(operation.as_strategy(mode))
    def send(case):
        turn = len(statuses)
        if turn % 7 < 6:
            world.name_real_things(case, turn)
            if mode is GenerationMode.POSITIVE:
                world.make_plausible(case, operation_id, turn)
        world.make_safe(case, operation_id)
        headers = {"Authorization": f"Bearer {world.ada.token}"}
        if (case.headers or {}).get("Idempotency-Key") and mode is GenerationMode.POSITIVE:
            headers["Idempotency-Key"] = f"{operation_id}-{turn}"
        response = case.call(world.ada.url, session, headers=headers, allow_redirects=False)
        case.validate_response(response, checks=CHECKS)
        if response.status_code >= 400:
            assert response.json()["code"] in codes_of(operation, response.status_code), response.text
        statuses.append(response.status_code)

    send()
    return statuses


def codes_of(operation, status):
    described = operation.definition.raw["responses"][str(status)]
    return described.get("x-problem-codes") or [described["$ref"].rpartition("/")[2]]


@pytest.mark.timeout(100 * EXAMPLES)
def test_no_generated_request_breaks_the_server_or_the_schema(new_site, document):
    server = new_site(WEBHOOKS_ALLOW_PRIVATE=1).serve("--no-worker", "--no-sweeper")
    schema = schemathesis.openapi.from_dict(sending_one_games_documents(document))
    schema.config.generation.update(with_security_parameters=False)
    operations = [result.ok() for result in schema.get_all_operations()]
    # Deletions come last, so that the others find things as they were made.
    operations.sort(
        key=lambda operation: (
            operation.label == "DELETE /api/v1/me",
            METHODS.index(operation.method.lower()),
        )
    )
    never_succeeded = set()
    with receiving() as receiver, requests.Session() as session:
        session.trust_env = False
        world = World(server, receiver)
        for operation in operations:
            declared = operation.definition.raw
            if declared["operationId"] in STREAMS:
                continue
            if min(fuzz(operation, GenerationMode.POSITIVE, world, session)) >= 300:
                never_succeeded.add(declared["operationId"])
            if "requestBody" in declared or any(
                one["in"] == "query" for one in declared.get("parameters", ())
            ):
                fuzz(operation, GenerationMode.NEGATIVE, world, session)
    assert never_succeeded == set()
    assert "Traceback" not in server.log
