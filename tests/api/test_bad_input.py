"""Bad input gets a problem that names the cause."""

import json

import pytest

from tests.api.answers import pointers, problem
from tests.harness.api_client import InProcessClient
from tests.harness.client import CRITTERS, ME, OPEN

BAD_BODIES = [
    (b'{"seat": 0,', "line 1"),
    (b"[]", "object"),
    (b"\xff\x80\x81", "UTF-8"),
    (b'{"x": 1e400}', "too large"),
    (b'{"x": NaN}', "JSON"),
    (b'{"x": 1.5}', "whole number"),
    (b'{"x": 9007199254740992}', "too large"),
    (b'{"x": ' + b"9" * 5000 + b"}", "too large"),
    (b'{"x": "a\\u0000b"}', "NUL"),
    (b'{"x": "\\ud800"}', "surrogate"),
    (b'{"x": {"\\udc00": 1}}', "surrogate"),
    (b'{"x": ' + b"[" * 40 + b"]" * 40 + b"}", "nested"),
    (b'{"x": ' + b"[" * 20_000 + b"]" * 20_000 + b"}", "nested"),
    (b'{"colour": "red"}', "colour"),
]


@pytest.mark.parametrize(("body", "cause"), BAD_BODIES, ids=range(len(BAD_BODIES)))
def test_a_bad_body_on_each_route(ada, body, cause):
    match = f"/matches/{ada.create(ME, OPEN)['id']}"
    for path in (
        "/players",
        "/me/tokens",
        "/matches",
        f"{match}/commands",
        f"{match}/seats/1",
        f"{match}/forks",
    ):
        assert cause in json.dumps(
            problem(ada.request("POST", path, content=body), 400, "invalid_request")
        ), path
    for path in ("/archives", "/archives/verify"):
        assert cause in json.dumps(
            problem(ada.request("POST", path, content=body), 422, "invalid_archive")
        ), path
    problem(ada.request("POST", f"/games/{CRITTERS}/packs", content=body), 422, "invalid_pack")


@pytest.mark.parametrize(
    "query", ["at=-1", "at=x", "wait=61", "wait=nan", "after=1e30", "seat=2", "seat=%00", "seat=me"]
)
def test_a_bad_query_parameter_is_named(ada, query):
    answer = ada.request("GET", f"/matches/{ada.create(ME, ME)['id']}?{query}")
    assert pointers(problem(answer, 400, "invalid_request")) == {"/" + query.partition("=")[0]}


@pytest.mark.parametrize(
    "path", ["/nothing", "/games/chess", "/matches/%00", "/matches/%ff", "/packs/00", "/me/tokens/x"]
)
def test_a_wrong_url_is_a_problem_too(ada, path):
    problem(ada.request("GET", path), 404, "not_found")


def test_a_wrong_method_token_or_key(ada):
    problem(ada.request("PUT", "/matches"), 405, "method_not_allowed")
    problem(InProcessClient(token="guess").request("GET", "/games"), 401, "unauthenticated")
    problem(ada.request("POST", "/me/tokens", headers={"Idempotency-Key": "k" * 256}), 400, "invalid_request")


def test_a_body_over_the_limit(ada):
    limits = ada.get("/server")["limits"]
    problem(ada.request("POST", "/matches", content=b" " * (limits["body_bytes"] + 1)), 413, "too_large")
    pack = b" " * (limits["pack_bytes"] + 1)
    problem(ada.request("POST", f"/games/{CRITTERS}/packs", content=pack), 413, "too_large")


def test_a_trailing_slash_any_accept_and_other_origins_are_welcome(ada):
    assert ada.post("/matches/", {"game": CRITTERS, "seats": [ME, ME]}, 201, headers={"Accept": "text/html"})[
        "legal"
    ]
    asking = {"Origin": "https://example.org", "Access-Control-Request-Method": "POST"}
    allowed = ada.request("OPTIONS", "/matches", headers=asking).headers
    assert allowed["Access-Control-Allow-Origin"] == "*"
    assert "idempotency-key" in allowed["Access-Control-Allow-Headers"]
