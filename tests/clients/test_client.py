"""The Python client, against a real server."""

import json
import re
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice
from unittest import mock

import pytest
from menagerie_client import BrokenReceipt, Client, Match, Refused, Seat, Unreachable
from menagerie_client.signing import SeatKey

from tests.harness.client import CRITTERS, ME, OPEN, invite
from tests.harness.lossy import LossyLink
from tests.harness.site import ROOT

pytestmark = pytest.mark.one_stack

RESIGN = {"type": "resign"}


def test_its_types_name_only_fields_that_the_server_has(document):
    schemas = document["components"]["schemas"]
    assert set(Match.__annotations__) <= set(schemas["ClassCrittersMatchObject"]["properties"])
    assert set(Seat.__annotations__) <= set(schemas["Seat"]["properties"])


def test_a_move_whose_answer_is_lost_is_played_once(server, connect):
    ada, link = server.player(), LossyLink(server, 1)
    with closing(link.listener):
        client = connect(ada, link.url)
        match = client.create(CRITTERS, [ME, ME])
        after = client.play(match, match["legal"][0])
    assert link.until_loss == -1
    assert after["version"] == ada.read(match)["version"] == match["version"] + 1


def test_it_logs_a_failure_and_the_recovery_once_each(server, connect, caplog):
    link = LossyLink(server, 1, marker=b"GET /api/v1/me")
    with closing(link.listener), caplog.at_level("INFO", "menagerie_client"):
        client = connect(server.player(), link.url)
        assert client.me()["name"] == client.me()["name"]
    failure, recovery = caplog.messages
    assert failure.startswith("Trying again") and recovery.startswith("The server answers again")


def test_a_seat_token_whose_answer_is_lost_leaves_no_spare(server, connect):
    ada, link = server.player(), LossyLink(server, 1, marker=b"POST /api/v1/me/tokens")
    match = ada.create(ME, ME)
    with closing(link.listener), Client(server.url, connect(ada, link.url).seat_token(match, 1)) as seat:
        assert seat.match(match)["viewer"] == 1
    assert len(ada.get("/me/tokens")["results"]) == 2


def test_a_move_is_answered_through_the_eyes_of_its_seat(server, connect):
    client = connect(server.player())
    match = client.create("creature-college", [ME, ME])
    second = client.match(match, seat=1)
    assert client.play(second, second["legal"][0])["viewer"] == 1


def test_my_turn_does_not_ask_over_and_over_while_a_takeback_is_on_offer(server, connect):
    ada, bob = server.player(), server.player()
    match = bob.move(bob.join(ada.create(ME, OPEN, ME, game="creature-college"), 1))
    ada.move(ada.read(match, seat=0))
    assert 1 in ada.send(match, 0, "offer_takeback")["takeback_offer"]["waiting_for"]
    client = connect(bob)
    with mock.patch.object(client, "match", wraps=client.match) as read, ThreadPoolExecutor(1) as pool:
        turn = pool.submit(client.my_turn, match)
        time.sleep(0.3)
        ada.send(match, 2, "abort")
        assert turn.result(30)["status"] == "aborted"
    assert read.call_count <= 2


def test_a_refusal_has_its_code_and_names_the_field(server, connect):
    client = connect(server.player())
    with pytest.raises(Refused, match="/colour") as refusal:
        client.create(CRITTERS, [ME, ME], colour="red")
    assert (refusal.value.status, refusal.value.code) == (400, "invalid_request")
    match = client.create(CRITTERS, [ME, ME])
    client.play(match, match["legal"][0])
    with pytest.raises(Refused, match="version_conflict"):
        client.play(match, match["legal"][1])


def test_a_refusal_tells_each_fault_once():
    faults = [{"pointer": pointer, "detail": "Too long."} for pointer in ("/a", "", "/b")]
    refusal = Refused(400, "invalid_request", "/a: Too long. Too long. And 1 more.", faults)
    assert str(refusal) == "400 invalid_request: /a: Too long. Too long. And 1 more. /b: Too long."


def test_it_gives_up_on_a_server_that_is_not_there():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}"
        with Client(url, patience=0.3) as client, pytest.raises(Unreachable, match=url):
            client.request("GET", "/server")
    with pytest.raises(ValueError, match="starts with http"):
        Client("localhost:8000")


def test_it_follows_every_page(server, connect):
    ada = server.player()
    made = [ada.create(ME, OPEN)["id"] for _ in range(5)]
    assert [match["id"] for match in connect(ada).matches(player=ada.name, limit=2)] == made[::-1]


def test_news_keeps_any_text_whole(server, connect):
    ada, bob = server.player(), server.player()
    match = ada.create(ME, invite(bob))
    connect(bob).decline(match, 1, "नहीं: data: no")
    assert next(connect(ada).news())["reason"] == "नहीं: data: no"


def test_the_feed_goes_on_from_a_cursor(server, connect):
    ada = server.player()
    match = ada.create(ME, ME)
    ada.move(ada.move(match))
    mine = list(islice((one for one in connect(ada).feed() if one["match"] == match["id"]), 3))
    assert (
        next(one for one in connect(ada).feed(after=mine[1]["cursor"]) if one["match"] == match["id"])
        == mine[2]
    )


@pytest.mark.slow
def test_a_stream_gives_each_entry_once_through_a_crash(new_site, connect):
    server = new_site().serve("--no-worker")
    ada = server.player()
    match = ada.move(ada.create(ME, ME))
    stream = connect(ada).follow(match)
    heard = list(islice(stream, 2))
    server.kill()
    with ThreadPoolExecutor(1) as pool:
        rest = pool.submit(list, stream)
        server.start()
        connect(ada).send(match, 0, RESIGN)
        heard += rest.result(60)
    assert [event.data["seq"] for event in heard] == [1, 2, 3]


def test_it_signs_as_the_docs_vectors_say(key_file):
    vectors = re.findall(
        r"^menagerie-command:(.*)\n(\w+)$", (ROOT / "docs/disputes.md").read_text(), re.MULTILINE
    )
    assert len(vectors) == 2
    for message, signature in vectors:
        fields = json.loads(message)
        match = {"id": fields["match"], "version": fields["version"], "hash": fields["hash"]}
        assert (
            SeatKey.load(key_file).sign(match, fields["seat"], fields["command"], fields["entropy"])
            == signature
        )


def test_with_a_key_it_signs_its_moves_and_its_leaving(server, connect, key_file):
    ada, bob = server.player(), server.player()
    client = connect(bob, key=SeatKey.load(key_file))
    waiting = client.join(ada.create(OPEN, ME, OPEN, game="creature-college"), 0)
    assert client.decline(waiting, 0)["seats"][0]["kind"] == "open"

    match = client.join(ada.create(OPEN, ME, game="creature-college"), 0)
    bob.move(match, status=403)
    client.send(client.play(match, match["legal"][0]), 0, RESIGN, entropy="é")
    assert ["signature" in entry for entry in client.archive(match)["entries"]][-2:] == [True, True]
    assert ada.get(f"/matches/{match['id']}/audit")["ok"]


def test_its_receipts_are_those_that_verify_takes_and_catch_another_history(server, connect, tmp_path):
    ada, folder = server.player(), tmp_path / "receipts"
    client = connect(ada, receipts=folder)
    match = client.create(CRITTERS, [ME, ME])
    client.send(client.play(match, match["legal"][0]), 0, RESIGN)
    (tmp_path / "match.json").write_text(json.dumps(client.archive(match)))
    first, last = sorted(folder.iterdir())
    assert "eceipt" in server.site.run("verify", str(tmp_path / "match.json"), "--receipt", str(last)).stdout

    first.write_text(json.dumps(json.loads(first.read_text()) | {"hash": "0" * 64}))
    with pytest.raises(BrokenReceipt, match="lacks entry 2"):
        connect(ada, receipts=folder).archive(match)


@pytest.mark.slow
def test_the_readmes_programs_run(server, key_file):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "clients/python/README.md").read_text(), re.DOTALL)
    program = "".join(blocks).replace("http://127.0.0.1:8000", server.url)
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=key_file.parent, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "Easy bot" in done.stdout and "'value'" in done.stdout
