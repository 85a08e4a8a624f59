"""Adding, reading and deleting webhooks. tests/live has their delivery."""

import pytest

from api.webhooks import outbox
from events.now import now_ms
from tests.api.lobby import rematch, seat_path, seek
from tests.api.webhooks.receiver import receiving
from tests.harness.client import ME, invite
from tests.harness.jobs import hold_tournament


def subscribe(player, url, status=201, **fields):
    return player.post("/me/webhooks", {"url": url, **fields}, status)


@pytest.fixture
def owner(ada, settings):
    """A player of a server that may send to loopback."""
    settings.WEBHOOKS_ALLOW_PRIVATE = True
    return ada


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("http://127.0.0.1:{port}/", "not public"),
        ("http://[::ffff:127.0.0.1]:{port}/", "not public"),
        ("ftp://localhost:{port}/", "http://"),
        ("http:///path", "name a host"),
        ("", "http://"),
        ("http://ada:secret@localhost:{port}/", "password"),
        ("http://localhost:99999/", "port"),
        ("http://localhost:{port}/\r\nHeader: x", "not a URL"),
        ("http://local..host:{port}/", "neither a name"),
    ],
)
def test_url_that_can_never_work_is_refused_at_once(ada, url, cause):
    with receiving() as receiver:
        (fault,) = subscribe(ada, url.format(port=receiver.port), 400)["errors"]
    assert fault["pointer"] == "/url"
    assert cause in fault["detail"]
    assert ada.get("/me/webhooks")["results"] == []


def test_secret_is_shown_once(owner):
    with receiving() as receiver:
        options = {"body": {"url": receiver.url}, "status": 201, "headers": {"Idempotency-Key": "hook"}}
        created, repeated = owner.post("/me/webhooks", **options), owner.post("/me/webhooks", **options)
    assert repeated == created | {"secret": None}
    assert created.pop("secret").startswith("whsec_")
    assert owner.get("/me/webhooks")["results"] == [created]


def test_webhook_is_only_its_owners(owner, bob, stranger):
    with receiving() as receiver:
        path = f"/me/webhooks/{subscribe(owner, receiver.url)['id']}"
    for other, status in ((bob, 404), (stranger, 401)):
        other.get(path, status)
        other.get(f"{path}/deliveries", status)
        other.delete(path, status)
    owner.delete(path, 204)
    owner.get(path, 404)


def test_webhooks_are_limited_in_number(owner):
    with receiving() as receiver:
        for _ in range(owner.get("/server")["limits"]["webhooks"]):
            subscribe(owner, receiver.url)
        assert subscribe(owner, receiver.url, 403)["code"] == "forbidden"


def test_a_webhook_gets_the_newer_kinds_only_if_it_names_them(ada, bob):
    newer = ["tournament_invited", "declined", "paired", "started", "rematch_offered"]
    url = "https://receiver.invalid/hook"
    usual, named = (ada.post("/me/webhooks", {"url": url, **more}, 201) for more in ({}, {"events": newer}))
    hold_tournament(bob, ME, invite(ada))
    bob.delete(seat_path(ada.create(ME, invite(bob)), 1))
    seek(ada)
    paired = seek(bob)
    rematch(bob, bob.send({"id": paired["match"]}, paired["seat"], "resign"))
    outbox.collect(now_ms())

    def kinds(webhook):
        return {
            one["message"]["data"]["type"]
            for one in ada.get(f"/me/webhooks/{webhook['id']}/deliveries")["results"]
        }

    assert usual["events"] == ["invited", "your_turn", "takeback_offered", "finished"]
    assert (kinds(usual) - {"your_turn"}, kinds(named)) == ({"invited", "finished"}, set(newer))
