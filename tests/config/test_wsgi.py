"""`runserver` and gunicorn, as real processes."""

import json
import signal
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from tests.harness.client import ME
from tests.harness.services import eventually
from tests.harness.site import Site

OURS = ("--config", "python:config.gunicorn")
WAYS = {"runserver": (), "gunicorn": (*OURS, "--preload", "--workers", 2)}


@pytest.fixture(scope="module")
def site():
    site = Site(MAX_STREAMS=1)
    site.run("migrate").check_returncode()
    site.start("sweeper")
    yield site
    site.close()


@pytest.fixture(scope="module", params=WAYS)
def wsgi(site, request):
    server = site.serve(*WAYS[request.param], under=request.param)
    server.processes = 2 if request.param == "gunicorn" else 1
    yield server
    server.stop()
    assert "Traceback" not in server.log


def metric(server, name):
    lines = httpx.get(f"{server.url}/metrics", verify=False).text.splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith(name))


def test_a_clock_wakes_a_long_poll(wsgi):
    """That takes the heartbeat, and the poll that hears of another process's entry."""
    ada = wsgi.player()
    answer = ada.request(
        "GET", f"/matches/{ada.create(ME, ME, clock={'seconds_per_move': 1})['id']}?wait=60&after=1"
    )
    assert answer.json()["version"] > 1
    assert answer.elapsed.total_seconds() < 59


def test_a_long_poll_with_no_news_gives_the_match(wsgi):
    ada = wsgi.player()
    assert ada.read(ada.create(ME, ME), wait=0.2, after=1)["version"] == 1


def test_a_stream_follows_a_match_to_its_end(wsgi):
    ada = wsgi.player()
    match = ada.create(ME, ME)
    with ada.stream(f"/matches/{match['id']}/stream") as events:
        assert next(events).id == "1"
        eventually(lambda: metric(wsgi, "menagerie_streams") == 1)
        ended = ada.play_out(match)
        *entries, end = events
    assert ([int(entry.id) for entry in entries], end.name) == (list(range(2, ended["version"] + 1)), "end")


def test_a_stream_closes_when_its_player_is_disabled(wsgi):
    ada = wsgi.player()
    with ada.stream("/me/stream") as events:
        wsgi.site.run("player", "disable", ada.name).check_returncode()
        assert list(events) == []


def test_streams_are_limited_and_one_that_is_closed_frees_its_place(wsgi):
    ada = wsgi.player()
    with ExitStack() as streams:
        # The limit holds in each process.
        tries = [
            streams.enter_context(ada.http.stream("GET", "/me/stream")) for _ in range(wsgi.processes + 1)
        ]
        assert {response.status_code for response in tries} == {200, 429}

    def opens():
        with ada.http.stream("GET", "/me/stream") as response:
            return response.status_code == 200

    # With more streams than places, one place is taken a second time.
    for _ in tries:
        eventually(opens)


def test_a_chunked_body_arrives(wsgi):
    name = uuid.uuid4().hex[:12]
    body = json.dumps({"name": name}).encode()
    assert wsgi.stranger.post("/players", status=201, content=iter([body[:5], body[5:]]))["name"] == name
    assert wsgi.stranger.post("/players", status=413, content=iter([b" " * 70_000]))["code"] == "too_large"


def test_metrics_add_up_every_process(wsgi):
    series = 'menagerie_request_seconds_count{operation="get_health"'
    before = metric(wsgi, series)
    for _ in range(12):
        httpx.get(f"{wsgi.url}/healthz", verify=False)
    eventually(lambda: metric(wsgi, series) == before + 12)


def test_the_page_and_its_files_are_served(wsgi):
    page = httpx.get(wsgi.url, verify=False).text
    file = page[page.index("/static/") :].partition('"')[0]
    assert httpx.get(wsgi.url + file, verify=False).status_code == 200


def test_gunicorn_answers_long_polls_and_ends_streams_when_it_stops(site):
    server = site.serve(*OURS, under="gunicorn")
    ada = server.player()
    match = ada.create(ME, ME)
    with ThreadPoolExecutor() as threads:
        poll = threads.submit(ada.read, match, wait=60, after=1)
        with ada.stream(f"/matches/{match['id']}/stream") as events:
            next(events)
            ada.read(match, wait=0.3, after=1)
            server.popen.send_signal(signal.SIGTERM)
            assert list(events) == []
        assert poll.result()["version"] == 1
    assert server.popen.wait(30) == 0


def test_a_preloading_master_hands_the_heartbeat_to_its_worker(site):
    server = site.serve("config.wsgi", "--preload", under="gunicorn")
    ada = server.player()
    assert ada.read(ada.create(ME, ME, clock={"seconds_per_move": 1}), wait=60, after=1)["version"] > 1
    threads = list(Path(f"/proc/{server.popen.pid}/task").glob("*"))
    assert len(threads) <= 1, "a master that kept beating would hide the loss of its workers"
    assert "python:config.gunicorn" in server.log, "a server with one thread is told of the better way"
    server.stop()
