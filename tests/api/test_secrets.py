"""What each seat of a match may see and do. test_access.py has what each kind of token may."""

import json
import re
from itertools import islice

import pytest
from django.urls import resolve

from events.ledger import numbering
from tests.api.routes import routes
from tests.harness.client import ME, OPEN, bot, invite

COLLEGE = "creature-college"


OK = 200


# Route, then the status for: no token, a player with no seat, the opponent (seat 1), the owner (seat 0).
WHILE_PLAYING = [
    ("GET", "", None, (OK, OK, OK, OK)),
    ("GET", "?seat=spectator", None, (OK, OK, OK, OK)),
    ("GET", "?seat=0", None, (403, 403, 403, OK)),
    ("GET", "?seat=0&at=0", None, (403, 403, 403, OK)),
    ("GET", "?seat=all", None, (403, 403, 403, 403)),
    ("GET", "?seat=all&at=0", None, (403, 403, 403, 403)),
    ("GET", "/log", None, (OK, OK, OK, OK)),
    ("GET", "/log?seat=0", None, (403, 403, 403, OK)),
    ("GET", "/log?seat=all", None, (403, 403, 403, 403)),
    ("GET", "/board.svg", None, (OK, OK, OK, OK)),
    ("GET", "/board.svg?seat=0", None, (403, 403, 403, OK)),
    ("GET", "/board.svg?seat=all&at=0", None, (403, 403, 403, 403)),
    ("GET", "/board.txt?names=true", None, (OK, OK, OK, OK)),
    ("GET", "/board.txt?seat=0&at=1", None, (403, 403, 403, OK)),
    ("GET", "/board.txt?seat=all", None, (403, 403, 403, 403)),
    ("GET", "/allowed", None, (OK, OK, OK, OK)),
    ("PATCH", "", {"metadata": {"room": "7"}}, (401, 403, 403, OK)),
    ("PATCH", "/seats/0", {"label": "Ann"}, (401, 403, 403, OK)),
    ("HEAD", "/stream?seat=0&include=match", None, (403, 403, 403, OK)),
    ("HEAD", "/stream", None, (OK, OK, OK, OK)),
    ("HEAD", "/stream?seat=0", None, (403, 403, 403, OK)),
    ("HEAD", "/stream?seat=all", None, (403, 403, 403, 403)),
    ("GET", "/audit", None, (OK, OK, OK, OK)),
    ("GET", "/receipt", None, (OK, OK, OK, OK)),
    ("GET", "/archive", None, (409, 409, 409, 409)),
    ("POST", "/forks", {"at": 1, "seats": [ME, ME]}, (401, 409, 409, 409)),
    ("POST", "/analysis", None, (401, 409, 409, 409)),
    ("GET", "/analysis", None, (404, 404, 404, 404)),
    ("DELETE", "/analysis", None, (401, 404, 404, 404)),
    ("POST", "/seats/0", None, (401, 409, 409, 409)),
    ("DELETE", "/seats/0", None, (401, 403, 403, 409)),
    ("PUT", "/seats/1", OPEN, (401, 403, 403, 409)),
    ("POST", "/rematch", None, (401, 403, 409, 409)),
    ("DELETE", "", None, (401, 403, 403, 409)),
    ("POST", "/commands?seat=all", {"seat": 0, "command": {"type": "resign"}}, (401, 403, 403, 403)),
    ("POST", "/commands?seat=1", {"seat": 0, "command": {"type": "resign"}}, (401, 403, 403, 403)),
    ("POST", "/commands", {"seat": 0, "command": {"type": "resign"}}, (401, 403, 403, OK)),
]


ONCE_OVER = [
    ("GET", path, None, (OK,) * 4)
    for path in (
        "?seat=0",
        "?seat=all&at=2",
        "/log?seat=all",
        "/board.svg?seat=1",
        "/stream?seat=all",
        "/archive",
    )
] + [("POST", "/forks", {"at": 1, "seats": [ME, ME]}, (401, 201, 201, 201))]


@pytest.mark.parametrize("visibility", ["public", "unlisted", "private"])
def test_every_route_of_a_match_as_stranger_spectator_opponent_and_owner(stranger, ada, bob, cyd, visibility):
    match = bob.join(ada.create(ME, invite(bob), game=COLLEGE, visibility=visibility), 1)
    for method, path, body, statuses in [*WHILE_PLAYING, *ONCE_OVER]:
        if visibility == "private":
            statuses = (401 if statuses[0] == 401 else 404, 404, *statuses[2:])
        askers = (stranger, cyd, bob, ada)
        found = tuple(
            asker.request(method, f"/matches/{match['id']}{path}", body).status_code for asker in askers
        )
        assert found == statuses, f"{method} {path}"


def test_every_route_of_a_match_has_a_row():
    covered = {
        (method.replace("HEAD", "GET"), resolve(f"/api/v1/matches/1{path.partition('?')[0]}").route)
        for method, path, *_ in WHILE_PLAYING
    }
    of_a_match = {(method, route) for method, route in routes() if "match_id" in route}
    assert covered == of_a_match, "Give each route of a match a row in `WHILE_PLAYING`."


def test_nobody_revokes_anothers_token(ada, bob):
    (token,) = ada.get("/me/tokens")["results"]
    bob.delete(f"/me/tokens/{token['id']}", status=404)


def test_a_mission_stays_secret_in_every_answer_until_the_end(stranger, ada, bob):
    match = bob.join(ada.create(ME, OPEN, game=COLLEGE, visibility="public"), 1)
    picked = ada.move(ada.read(match))
    mission = re.compile(re.escape(json.dumps(picked["entry"]["command"]["mission"])))
    path = f"/matches/{match['id']}"
    assert mission.search(json.dumps(picked["view"]))
    numbering.catch_up()
    for other in (bob, stranger):
        seen = [path + rest for rest in ("", "/log", "/board.svg", "/board.txt")]
        seen += [f"{one}?names=true" for one in seen] + [f"{path}?at=2", f"{path}/board.txt?at=2"]
        seen += [path + rest for rest in ("/audit", "/receipt", "/allowed")]
        seen += ["/matches", "/archives", "/feed", "/players", "/players/ada", "/ledger/leaves"]
        for one in seen:
            answer = other.request("GET", one)
            assert answer.status_code == OK and not mission.search(answer.text), one
        for one, params in ((f"{path}/stream", {"include": "match", "names": True}), ("/feed/stream", {})):
            with other.stream(one, after=0, **params) as events:
                told = [event.data for event in islice(events, 4 if params else 3)]
            assert not mission.search(json.dumps(told)), one
        assert [(entry["command"], entry["draws"]) for entry in other.log(match)[1:]] == [(None, None)] * 2
    assert [entry["draws"] for entry in ada.log(match)] == [None] * 3
    bob.send(match, 1, "resign")
    opened = stranger.log(match, seat="all")
    assert opened[1]["draws"]
    assert mission.search(json.dumps(opened[2]["events"]))
    assert opened[2]["command"] == picked["entry"]["command"]


def test_a_running_match_forks_only_between_its_caller_and_bots(ada, bob):
    alone = ada.create(ME, bot())
    path = f"/matches/{alone['id']}/forks"
    assert ada.post(path, {"at": 1, "seats": [bot(), ME]}, 201)["you"] == [1]
    for seats in ([ME, OPEN], [ME, invite(bob)]):
        assert ada.post(path, {"at": 1, "seats": seats}, 409)["code"] == "match_not_finished"
    bob.post(path, {"at": 1, "seats": [ME, ME]}, 409)
    for barred in (ada.create(ME, OPEN), ada.create(ME, bot(), rated=True, clock={"seconds_per_move": 600})):
        ada.post(f"/matches/{barred['id']}/forks", {"at": 0, "seats": [ME, ME]}, 409)
