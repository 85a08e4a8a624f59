"""Heavy work can give way to moves only between its steps, so no step may grow with the log."""

import sys

import pytest

from events.log import archive as archive_format
from events.log.format import Person
from events.services import archives, forks
from games import registry
from games.core.documents import read_json
from games.core.pacing import pacing
from tests.events.log.desk import Desk
from tests.harness.client import ME, match_path


def longest_step(work):
    """The most calls that the work makes without a pause."""
    steps = [0]

    def count(frame, event, argument):
        steps[-1] += event in ("call", "c_call")

    with pacing(lambda: steps.append(0)):
        sys.setprofile(count)
        try:
            work()
        finally:
            sys.setprofile(None)
    return max(steps)


def forking_an_imported_fork(ada, source):
    fork = ada.post(f"{match_path(source)}/forks", {"at": source["version"] - 5, "seats": [ME, ME]}, 201)
    archive = ada.get(f"{match_path(ada.send(fork, 0, 'resign'))}/archive")
    imported, seating = ada.post("/archives", archive, 201), (Person(ada.name),) * 2
    return lambda: forks.plan_fork(source_id=imported["id"], at=1, creator=ada.name, seating=seating)


def forking(ada, source):
    at, seating = source["version"] - 5, (Person(ada.name),) * 2
    return lambda: forks.plan_fork(source_id=source["id"], at=at, creator=ada.name, seating=seating)


def auditing(ada, source):
    return lambda: archives.audit_stored(source["id"])


def verifying(ada, source):
    body = archives.export(source["id"])
    return lambda: archives.verify(archive_format.read(read_json(body)))


@pytest.mark.parametrize("prepare", [forking_an_imported_fork, forking, auditing, verifying])
def test_no_step_grows_with_the_log(ada, prepare):
    found = []
    for entries in (100, 2100):
        archive = Desk(registry.get("class-critters")).pad_to(entries).play_out().archive()
        work = prepare(ada, ada.post("/archives", archive, 201))
        work()
        found.append(longest_step(work))
    assert found[1] < found[0] + 500
