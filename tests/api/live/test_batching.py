"""Which matches lose the short way. tests/live/test_batches.py has the batches themselves."""

import asyncio
import time

import pytest

from api.live.batching import LONGEST_DRAFT_SECONDS, Batching
from events.store import matches
from events.store.drafts import NeedsDatabase
from tests.harness.client import ME


def wait():
    time.sleep(2 * LONGEST_DRAFT_SECONDS)


def think():
    until = time.thread_time() + 2 * LONGEST_DRAFT_SECONDS
    while time.thread_time() < until:
        pass


@pytest.mark.parametrize(("spend", "keeps_it"), [(wait, True), (think, False)])
def test_a_match_loses_the_short_way_by_its_own_work_and_not_by_a_busy_host(
    ada, monkeypatch, spend, keeps_it
):
    match = matches.load(ada.create(ME, ME)["id"])
    monkeypatch.setattr(matches, "remembered", lambda match_id: match)
    monkeypatch.setattr("django.db.connection.vendor", "postgresql")
    batching = Batching()

    def run_view():
        spend()
        raise NeedsDatabase

    assert asyncio.run(batching.answer(match.id, None, run_view)) is None
    assert batching.match_to_draft(f"/api/v1/matches/{match.id}/commands") == (match.id if keeps_it else None)
