"""`menagerie verify` and `menagerie replay`, which need no database."""

import json
import os
import subprocess

import pytest

from events.log import archive as archive_format
from games import registry
from tests.events.log.desk import KEY, Desk
from tests.events.log.forgery import rehashed
from tests.harness.site import MENAGERIE, ROOT

pytestmark = pytest.mark.one_stack


@pytest.fixture
def archive():
    return Desk(registry.get("class-critters")).play_out().archive()


@pytest.fixture
def run(tmp_path):
    def on(document, command, *arguments):
        file = tmp_path / "match.json"
        file.write_bytes(document if isinstance(document, bytes) else json.dumps(document).encode())
        settings = {"MENAGERIE_DATA_DIR": str(tmp_path / "data"), "DATABASE_URL": "nothing"}
        done = subprocess.run(
            [*MENAGERIE, command, file, *arguments],
            env=os.environ | settings,
            cwd=ROOT,
            capture_output=True,
            text=True,
        )
        assert not (tmp_path / "data").exists()
        assert "Traceback" not in done.stderr
        return done

    return on


def test_verify_names_the_signer_and_checks_a_key_and_receipts(run, archive):
    signer, kept = archive_format.public_key(KEY), archive["entries"][2]["hash"]
    good = run(archive, "verify", "--key", signer, "--receipt", f"3:{kept}")
    assert (good.returncode, good.stdout.splitlines()[-1]) == (
        0,
        f"The archive is good, and signed by {signer}.",
    )
    assert run(archive, "verify", "--key", "0" * 64).returncode == 1
    assert json.loads(run(archive, "verify", "--json", "--receipt", f"4:{kept}").stdout)["first_bad_seq"] == 4
    verdict = run(archive | {"signature": None}, "verify").stdout.splitlines()[-1]
    assert verdict.startswith("The archive's origin is unproven")


@pytest.mark.parametrize("content", [b"", b"{", b'{"header": 1}', b"[" * 100_000])
def test_an_unreadable_file_exits_with_2(run, content):
    done = run(content, "verify")
    assert (done.returncode, "is not an archive" in done.stderr) == (2, True)


def test_replay_tells_each_entry_up_to_the_one_asked_for(run, archive):
    assert "The match is over" in run(archive, "replay").stdout.splitlines()[-1]
    assert run(archive, "replay", "--at", "3").stdout.splitlines()[-1].split()[0] == "3"
    assert (
        run(archive, "replay", "--at", "99").returncode
        == run(archive, "replay", "--seat", "2").returncode
        == 2
    )


def test_replay_through_one_seats_eyes_keeps_the_others_secrets(run):
    desk = Desk(registry.get("creature-college")).play_out()
    told = [
        run(desk.archive(), "replay", "--at", "3", *seat).stdout
        for seat in ([], ["--seat", "0"], ["--seat", "1"])
    ]
    assert len(set(told)) == 3
    assert len(told[0]) > max(map(len, told[1:]))


def test_replay_stops_before_a_bad_entry_and_keeps_text_from_steering_the_terminal(run, archive):
    archive["header"]["seating"][0]["name"] = "\x1b[2Jada"
    del archive["entries"][5]
    done = run(rehashed(archive), "replay")
    assert (done.returncode, done.stdout.splitlines()[-1].split()[0]) == (1, "5")
    assert "\\x1b[2Jada" in done.stdout


@pytest.mark.parametrize(
    "unknown", [{"game": "chess"}, {"rules_version": 99}, {"table_version": 99}], ids=str
)
def test_verify_exits_with_3_for_rules_that_it_lacks_and_with_1_if_the_log_is_cut_off_too(
    run, archive, unknown
):
    archive["header"] |= unknown
    unverified = run(rehashed(archive), "verify")
    assert (unverified.returncode, "The play is UNVERIFIED" in unverified.stdout) == (3, True)
    archive["entries"].pop()
    assert run(archive, "verify").returncode == 1


def test_replay_spells_out_a_name_that_the_terminal_cannot_show(run, archive, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    archive["header"]["seating"][0]["name"] = "Zoë"
    done = run(rehashed(archive), "replay")
    assert (done.returncode, r"Seat 0: Zo\xeb" in done.stdout) == (0, True)
