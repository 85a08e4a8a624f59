"""`menagerie serve` and `menagerie worker`, as real processes."""

import re
import shutil
import signal
import stat
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import redis

from tests.harness.client import ME, bot
from tests.harness.services import eventually


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_stopping_leaves_no_process_behind(new_site, how):
    server = new_site().serve()
    started = eventually(lambda: len(server.children()) >= 5 and server.children())
    server.popen.send_signal(how)
    assert server.popen.wait(30) == (-how if how == signal.SIGKILL else 0)
    assert eventually(lambda: not any(map(is_running, started)))
    assert "Traceback" not in server.log


def test_workers_stop_without_a_word(new_site):
    server = new_site().serve()
    ada = server.player()
    assert ada.play_out(ada.create(bot(), bot()))["status"] == "finished"
    server.stop()
    assert "shutdown" not in server.log


def test_it_says_where_to_start_and_keeps_its_secrets(server):
    assert f"{server.url}/api/docs" in server.log
    assert f"curl {server.url}/api/v1/players" in server.log
    assert stat.S_IMODE((server.site.folder / "secret_key").stat().st_mode) == 0o600


def test_it_names_its_database_and_offers_no_link_that_it_would_refuse(new_site, tmp_path):
    site = new_site(production=False, ALLOWED_HOSTS="games.example.org")
    site.settings["DATABASE_URL"] = f"sqlite:///{tmp_path}/elsewhere.db"
    log = site.serve("--no-worker", "--no-sweeper").log
    assert f"Its data is in the SQLite file {tmp_path}/elsewhere.db." in log
    assert "games.example.org" in log
    assert "/api/docs" not in log


def test_a_taken_port_or_a_bad_setting_is_named(server, new_site):
    taken = server.site.run("serve", "--port", server.port)
    assert (taken.returncode, "--port" in taken.stderr) == (1, True)
    wrong = new_site(production=False, RATE_LIMIT="fast").run("serve")
    assert (wrong.returncode, "MENAGERIE_RATE_LIMIT" in wrong.stderr, "Traceback" in wrong.stderr) == (
        2,
        True,
        False,
    )


def test_a_command_names_the_database_that_it_finds_empty_or_out_of_date(new_site):
    site = new_site(production=True)
    url = urlsplit(site.settings["DATABASE_URL"])
    named = f"the PostgreSQL database {url.path[1:]} at {url.hostname}:{url.port}"
    assert f"There are no tables in {named}." in site.run("player", "token", "ada").stderr
    site.run("migrate", "contenttypes").check_returncode()
    assert f"The tables in {named} are not up to date." in site.run("player", "token", "ada").stderr
    site.settings["DATABASE_URL"] = ""
    forgotten = site.run("player", "token", "ada")
    assert forgotten.returncode == 1
    assert f"{site.folder}/menagerie.sqlite3. Set DATABASE_URL" in forgotten.stderr


def test_bots_wait_for_a_worker_and_survive_a_lost_task_and_a_restart(new_site):
    site = new_site()
    server = site.serve("--no-worker")
    ada = server.player()
    key, match, mine = (
        ada.get("/server")["public_key"],
        ada.create(bot(), bot()),
        ada.move(ada.create(ME, ME)),
    )
    assert ada.read(match, wait=0.5, after=1)["version"] == 1
    server.kill()
    if site.redis:
        redis.Redis.from_url(site.redis.url).flushall()
    else:
        shutil.rmtree(site.folder / "broker")
    server.start()
    site.start("worker", "--queues", "turns")
    assert ada.play_out(match)["status"] == "finished"
    assert ada.get(f"/matches/{match['id']}/audit")["signer"] == key
    assert ada.read(mine) | {"entry": mine["entry"]} == mine


def test_it_says_when_a_child_keeps_dying_and_waits_longer_each_time(new_site):
    site = new_site(production=False)
    (site.folder / "broken.py").write_text(
        "from config.settings import *\nCELERY_IMPORTS = ['not_installed']"
    )
    site.settings |= {"DJANGO_SETTINGS_MODULE": "broken", "PYTHONPATH": str(site.folder)}
    worker = site.start("worker", "--queues", "turns", "--concurrency", 1)
    eventually(lambda: "5 times in a row" in worker.log)
    assert re.findall(r"turns-0 keeps dying: (\d) .* in (\d) s", worker.log)[:2] == [("4", "1"), ("5", "2")]
    worker.stop()
    assert worker.popen.returncode == 0
