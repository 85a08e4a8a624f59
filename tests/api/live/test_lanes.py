"""Heavy requests wait for each other, by turns, and nothing else waits for them."""

import json
import threading

import pytest

from api.accounts import passwords
from api.live import bodies, lanes, limits
from api.views import commands, replay
from api.views import matches as match_views
from events.log.archive import MAX_ARCHIVE_BYTES
from events.log.reexecution import Reexecution
from events.services import archives
from games.core.pacing import paced
from tests.harness.client import ME, match_path
from tests.harness.services import eventually


def in_lane(lane):
    return sum(map(len, list(lane._turns.values())))


def refusal(connection):
    answer = connection.getresponse()
    return answer.status, json.loads(answer.read())["code"]


def test_moves_and_probes_pass_a_crowd_of_boards_and_another_client_waits_for_one(served, hold_up):
    ada, bob = served.player("ada"), served.player("bob")
    watched, own = ada.create(ME, ME), bob.create(ME, ME)
    drawing = hold_up(replay, "view_of")
    crowd = [served.ask(f"{match_path(watched)}/board.svg?at=1") for _ in range(18)]
    eventually(lambda: in_lane(lanes.READS) == 18)
    assert bob.move(own)["version"] == 2
    assert bob.request("GET", f"{served.url}/healthz").is_success
    crowd.append(served.ask(f"{match_path(own)}/board.svg", bob))
    eventually(lambda: in_lane(lanes.READS) == 19)
    drawing.gate.set()
    assert [one.getresponse().status for one in crowd] == [200] * 19
    assert [match.id for match, _ in drawing.calls].index(own["id"]) == 1


def test_a_move_passes_a_burst_of_plain_reads(bridged, hold_up):
    ada = bridged.player("ada")
    match, showing = ada.create(ME, ME), hold_up(match_views, "_answer")
    reads = [bridged.ask(match_path(match)) for _ in range(20)]
    eventually(lambda: len(lanes.quick.arrivals) == 20)
    assert ada.move(match)["version"] == 2
    showing.gate.set()
    assert {one.getresponse().status for one in reads} == {200}


def test_a_read_that_hangs_in_a_burst_holds_up_none_behind_it(bridged, hold_up, settings):
    ada = bridged.player("ada")
    match, showing, hanging = (
        ada.create(ME, ME),
        hold_up(match_views, "_answer"),
        hold_up(commands, "allowed"),
    )
    paths = [match_path(match)] * (settings.WEB_THREADS - 1) + [
        f"{match_path(match)}/allowed",
        match_path(match),
    ]
    reads = []
    for path in paths:
        reads.append(bridged.ask(path))
        eventually(lambda: len(lanes.quick.arrivals) == len(reads))
    showing.gate.set()
    assert reads[-1].getresponse().status == 200
    assert list(lanes.quick.arrivals)
    hanging.gate.set()
    assert reads[-2].getresponse().status == 200


def test_a_route_is_not_taken_for_an_audit_by_its_path(served, hold_up):
    auditor = served.player("auditor")
    auditing = hold_up(archives, "audit")
    served.ask(f"{match_path(auditor.create(ME, ME))}/audit")
    eventually(lambda: auditing.calls)
    assert served.stranger.get("/players/auditor")["name"] == "auditor"
    auditing.gate.set()
    eventually(lambda: not in_lane(lanes.AUDITS))


def test_audits_are_dropped_once_their_client_has_gone_both_waiting_and_under_way(served, hold_up):
    ada = served.player("ada")
    match = ada.play_out(ada.create(ME, ME))
    judging = hold_up(Reexecution, "judge")
    asked = [served.ask(f"{match_path(match)}/audit") for _ in range(5)]
    eventually(lambda: judging.calls and in_lane(lanes.AUDITS) == 5)
    for one in asked:
        one.close()
    eventually(lambda: in_lane(lanes.AUDITS) == 1)
    ada.read(match)
    judging.gate.set()
    eventually(lambda: not in_lane(lanes.AUDITS))
    assert len(judging.calls) == 1 < match["version"]
    assert ada.get(f"{match_path(match)}/audit")["ok"]


def test_signing_in_holds_no_thread_of_the_moves(served, hold_up):
    ada, hashing = served.player("ada"), hold_up(passwords, "check_password")
    body = json.dumps({"name": "ada", "password": "wrong"})
    tries = [served.ask("/sign-in", method="POST", body=body) for _ in range(8)]
    eventually(lambda: in_lane(lanes.PASSWORDS) == 8)
    assert ada.move(ada.create(ME, ME))["version"] == 2
    for one in tries:
        one.close()
    eventually(lambda: in_lane(lanes.PASSWORDS) == 1)
    hashing.gate.set()
    eventually(lambda: not in_lane(lanes.PASSWORDS))
    assert len(hashing.calls) == 1


def test_a_client_has_only_so_many_requests_in_the_lanes(served, hold_up, settings):
    settings.MAX_STREAMS = 1
    ada = served.player("ada")
    board, drawing = f"{match_path(ada.create(ME, ME))}/board.svg", hold_up(replay, "view_of")
    asked = [served.ask(board) for _ in range(10)]
    eventually(lambda: in_lane(lanes.READS) == 10)
    assert refusal(served.ask(board)) == (429, "rate_limited")
    drawing.gate.set()
    assert {one.getresponse().status for one in asked} == {200}
    eventually(lambda: served.ask(board).getresponse().status == 200)


def announce(served, length, client=None):
    return served.ask("/archives/verify", client, "POST", Content_Length=str(length))


def test_a_body_that_is_too_long_is_refused_before_it_is_sent(bridged):
    assert refusal(announce(bridged, MAX_ARCHIVE_BYTES + 1)) == (413, "too_large")


def test_a_client_may_announce_only_so_much_and_that_shuts_out_nobody_else(bridged):
    ada, bob, cyd = map(bridged.player, ("ada", "bob", "cyd"))
    archive = ada.get(f"{match_path(ada.send(ada.create(ME, ME), 0, 'resign'))}/archive")
    silent = [announce(bridged, MAX_ARCHIVE_BYTES, client) for client in (None, bob, cyd)]
    eventually(lambda: len(bodies._claimed) == 3)
    assert refusal(announce(bridged, MAX_ARCHIVE_BYTES)) == (429, "rate_limited")
    assert ada.post("/archives/verify", content=json.dumps(archive).ljust(10 * 2**20))["ok"]
    for one in silent:
        one.close()
    eventually(lambda: not bodies._claimed and not bodies._held)


@pytest.mark.parametrize("in_chunks", [False, True])
def test_only_so_many_bytes_wait_for_all_clients_together(served, hold_up, monkeypatch, in_chunks):
    monkeypatch.setattr(limits, "WAITING_BYTES", 500_000)
    ada, bob, cyd = map(served.player, ("ada", "bob", "cyd"))
    archive = ada.get(f"{match_path(ada.send(ada.create(ME, ME), 0, 'resign'))}/archive")
    body, verifying = json.dumps(archive).ljust(200_000).encode(), hold_up(archives, "verify")
    waiting = [served.ask("/archives/verify", client, "POST", body) for client in (ada, bob)]
    eventually(lambda: in_lane(lanes.AUDITS) == 2)
    assert refusal(served.ask("/archives/verify", cyd, "POST", iter([body]) if in_chunks else body)) == (
        429,
        "rate_limited",
    )
    verifying.gate.set()
    assert [json.loads(one.getresponse().read())["ok"] for one in waiting] == [True, True]
    eventually(lambda: not bodies._held)
    assert cyd.post("/archives/verify", content=iter([body]) if in_chunks else body)["ok"]


def test_heavy_work_pauses_for_a_quick_request_but_is_never_starved(monkeypatch):
    clock, steps = [0.0], []
    fake = type(
        "Clock", (), {"monotonic": lambda: clock[0], "sleep": lambda s: clock.append(clock.pop() + s)}
    )
    monkeypatch.setattr(lanes, "time", fake)
    with lanes.giving_way(lambda: True):
        for step in paced(range(4)):
            steps.append(clock[0])
            if step == 1:
                monkeypatch.setitem(lanes.quick.arrivals, threading.current_thread(), 0)
    assert steps == pytest.approx([0, 0, 0.02, 0.02], abs=0.0011)
