"""What each release stored opens whole in this one. The fixtures are never rewritten."""

import gzip
import json
import sqlite3
import subprocess
from contextlib import closing
from importlib import metadata
from pathlib import Path

import pytest

from events.log import archive
from events.log.audit import audit
from tests.harness.client import Client
from tests.harness.services import program

pytestmark = pytest.mark.one_stack

HERE = Path(__file__).parent


def opened(file):
    return gzip.decompress(file.read_bytes())


def name_of(file):
    return f"{file.parent.name}/{file.name.partition('.')[0]}"


def keeps(now, then):
    """Whether an answer has all that it had. It may have gained fields."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(name in now and keeps(now[name], then[name]) for name in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(keeps, now, then))
    return now == then


def test_this_release_is_frozen():
    assert (HERE / metadata.version("menagerie")).is_dir(), "run python -m tests.releases.freeze"


@pytest.mark.parametrize("file", sorted(HERE.glob("*/archive-*")), ids=name_of)
def test_an_archive_passes_its_audit(file):
    report = audit(archive.read(json.loads(opened(file))))
    assert (report.ok, bool(report.signer)) == (True, True), report


@pytest.mark.parametrize("file", sorted(HERE.glob("*/*.dump.gz")), ids=name_of)
def test_a_database_migrates_answers_as_it_did_and_plays_on(file, new_site):
    site = new_site(production=file.name.startswith("postgresql"))
    known = json.loads(opened(file.with_name(file.name.replace("dump", "json"))))
    if url := site.settings["DATABASE_URL"]:
        subprocess.run([program("pg_restore"), "--no-owner", "--dbname", url], input=opened(file), check=True)
    else:
        with closing(sqlite3.connect(site.folder / "menagerie.sqlite3")) as database:
            database.executescript(opened(file).decode())
    ada = Client(site.serve().url, "ada", known["token"])

    assert ada.get("/server")["public_key"] == known["public_key"]
    assert [path for path, then in known["answers"].items() if not keeps(ada.get(path), then)] == []
    assert ada.move(known["keyed"], key="kept")["version"] == 2
    for match_id in known["running"]:
        assert ada.play_out(ada.read({"id": match_id}))["status"] == "finished"
    for match in ada.get("/matches", limit=200)["results"]:
        assert ada.get(f"/matches/{match['id']}/audit")["ok"]
