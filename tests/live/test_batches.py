"""Commands that are stored together, on a real server and PostgreSQL."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection

import psycopg
import pytest

from tests.harness.client import ME, invite
from tests.harness.services import eventually
from tests.harness.site import Site

pytestmark = [pytest.mark.one_stack, pytest.mark.slow]

WAITING = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"


@pytest.fixture(scope="module")
def server():
    site = Site(production=True)
    yield site.serve("--no-worker", "--no-sweeper")
    site.close()


def rows(server, query, *params):
    with psycopg.connect(server.site.settings["DATABASE_URL"]) as database:
        return database.execute(query, params).fetchall()


@contextmanager
def holding(server, statement, *params):
    with psycopg.connect(server.site.settings["DATABASE_URL"]) as database:
        database.execute(statement, params)
        yield


def start_move(server, player, match, index=0, **headers):
    """Sends a move, and returns what reads its answer."""
    move, connection = match["legal"][index], HTTPConnection("127.0.0.1", server.port, timeout=60)
    body = json.dumps(
        {"seat": move["seat"], "command": move["command"], "expected_version": match["version"]}
    )
    headers |= {"Authorization": f"Bearer {player.token}"}
    connection.request("POST", f"/api/v1/matches/{match['id']}/commands", body, headers)
    return connection.getresponse


@contextmanager
def one_batch(server, player):
    """The moves that are started inside wait behind another's append, and so go together."""
    first = player.create(ME, ME)
    with holding(server, "LOCK TABLE events_snapshot IN EXCLUSIVE MODE"):
        answer = start_move(server, player, first)
        eventually(lambda: rows(server, WAITING))
        yield
        server.stranger.request("GET", f"{server.url}/healthz")
    assert answer().status == 200


def test_commands_that_arrive_together_share_a_commit_and_each_has_its_own_fate(server, ada, bob):
    good, raced, of_bob = [ada.create(ME, ME) for _ in range(6)], ada.create(ME, ME), bob.create(ME, ME)
    with one_batch(server, ada):
        answers = [start_move(server, ada, match) for match in good]
        rivals = [start_move(server, ada, raced, index) for index in (0, 1)]
        bob.delete(f"/me/tokens/{bob.get('/me')['current_token']['id']}", 204)
        revoked = start_move(server, bob, of_bob)
    assert [answer().status for answer in answers] == [200] * 6
    assert sorted(answer().status for answer in rivals) == [200, 409]
    assert revoked().status == 401
    assert [ada.read(match)["version"] for match in (*good, raced, of_bob)] == [2] * 7 + [1]
    ids = [match["id"] for match in good]
    assert (
        len(
            rows(
                server,
                "SELECT DISTINCT xmin::text FROM events_entry WHERE match_id = ANY(%s) AND seq = 2",
                ids,
            )
        )
        < 6
    )


def test_a_batch_stores_all_that_an_append_does(server, ada):
    match = ada.create(ME, ME, game="creature-college", clock={"seconds_per_move": 600})
    first = ada.move(match, key="first")
    assert ada.move(match, key="first") == first
    assert ada.move(ada.read(match), key="first", status=422)["code"] == "idempotency_key_reused"
    while (match := ada.read(match))["version"] < 26:
        ada.move(match)
    (listed,) = ada.get("/matches", my_turn="true")["results"]
    assert [listed[field] for field in ("hash", "to_act", "deadline")] == [
        match[field] for field in ("hash", "to_act", "deadline")
    ]
    assert rows(server, "SELECT seq FROM events_snapshot WHERE match_id = %s", match["id"]) == [(25,)]
    assert ada.read(match, at=25)["hash"] == ada.log(match)[24]["hash"]
    assert rows(server, "SELECT 1 FROM events_notice WHERE player = %s AND kind = 'your_turn'", ada.name)[5:]
    lines = [json.loads(line) for line in server.log.splitlines() if f"{match['id']}/commands" in line]
    assert Counter((line["status"], line["player"]) for line in lines) == {
        (200, ada.name): 26,
        (422, ada.name): 1,
    }
    assert "snapshot" not in server.log


def test_the_answer_has_a_label_that_was_given_since_the_last_move(ada):
    match = ada.move(ada.create(ME, ME))
    ada.request("PATCH", f"/matches/{match['id']}/seats/0", {"label": "Ann"}).raise_for_status()
    assert ada.move(ada.read(match))["seats"][0]["label"] == "Ann"


def test_a_disabled_player_is_refused_at_once(server, ada):
    match = ada.move(ada.create(ME, ME))
    rows(server, "UPDATE api_player SET disabled = true WHERE name = %s RETURNING 1", ada.name)
    ada.move(match, status=401)
    assert server.stranger.read(match)["version"] == 2


def test_a_locked_match_holds_up_no_other(server, ada):
    locked, free = ada.create(ME, ME), ada.create(ME, ME)
    with (
        ThreadPoolExecutor(1) as pool,
        holding(server, "SELECT FROM events_match WHERE id = %s FOR UPDATE", locked["id"]),
    ):
        late = start_move(server, ada, locked)
        eventually(lambda: rows(server, WAITING))
        assert pool.submit(ada.move, free).result(30)["version"] == 2
    assert late().status == 200


def test_a_batch_whose_connection_is_lost_is_answered_with_503_and_not_played_again(server, ada):
    match = ada.create(ME, ME)
    with holding(server, "LOCK TABLE events_snapshot IN EXCLUSIVE MODE"):
        answer = start_move(server, ada, match)
        ((pid,),) = eventually(lambda: rows(server, WAITING))
        rows(server, "SELECT pg_terminate_backend(%s)", pid)
        refusal = answer()
    assert (refusal.status, refusal.headers["Retry-After"]) == (503, "1")
    assert ada.move(match)["version"] == 2


def listed_ids(client, **filters):
    return [one["id"] for one in client.request("GET", "/matches", params=filters).json()["results"]]


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_a_batch_ends_a_match_and_lists_find_it_as_it_ended(server, ada, bob, visibility):
    match = bob.join(ada.create(ME, invite(bob), visibility=visibility), 1)
    stray = "INSERT INTO events_filing (match_id, key, key_in_game, state, position) VALUES (%s, 'x', 'x', 'x', 'x')"
    rows(server, f"{stray} RETURNING 1", match["id"])
    # The ordinary way would wait for this table.
    with holding(server, "LOCK TABLE events_fixture"):
        assert bob.send(match, 1, "resign")["result"]["winners"] == [0]

    def listed(**filters):
        return listed_ids(bob, player=bob.name, **filters)

    assert listed(status="finished") == listed(winner=ada.name) == [match["id"]]
    assert listed(status="playing") == listed(winner=bob.name) == []
    assert rows(server, "SELECT DISTINCT state FROM events_filing WHERE match_id = %s", match["id"]) == [
        ("finished",)
    ]
    assert (
        rows(server, 'SELECT "over" FROM events_involvement WHERE match_id = %s', match["id"])
        == [(True,)] * 2
    )


PAUSE_BATCHES = """
    CREATE FUNCTION pause() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        PERFORM pg_advisory_xact_lock_shared(7) WHERE current_query() LIKE '%%json_to_recordset%%';
        RETURN NULL;
    END $$;
    CREATE TRIGGER pause BEFORE UPDATE ON events_match FOR EACH STATEMENT EXECUTE FUNCTION pause()
"""


def test_metadata_that_is_given_while_a_batch_ends_the_match_finds_it_finished(server, ada):
    match = ada.move(ada.create(ME, ME))
    with holding(server, PAUSE_BATCHES):
        pass
    with ThreadPoolExecutor(1) as pool, holding(server, "SELECT pg_advisory_xact_lock(7)"):
        ended = pool.submit(ada.send, match, 0, "resign")
        eventually(lambda: rows(server, WAITING))
        ada.request("PATCH", f"/matches/{match['id']}", {"metadata": {"room": "1"}}).raise_for_status()
    assert ended.result()["metadata"] == {"room": "1"}
    assert listed_ids(ada, status="finished", **{"metadata.room": "1"}) == [match["id"]]
