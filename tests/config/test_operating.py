"""The procedures of docs/operating.md, and the commands of docker-compose.yml as plain processes."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.harness.client import CRITTERS, ME, Client, bot
from tests.harness.services import eventually, free_port, program
from tests.harness.site import ROOT

pytestmark = pytest.mark.one_stack

COMPOSE = ROOT / "docker-compose.yml"


class Stock:
    """What a server holds, and a check that another holds the same and can play on."""

    def __init__(self, server):
        self.ada = server.player()
        self.ended = self.ada.play_out(
            self.ada.create(ME, bot(), rated=True, clock={"seconds_per_move": 600})
        )
        self.created = self.ada.create(ME, ME)
        self.moved = self.ada.move(self.created, key="kept")
        self.answers = self._answers(self.ada)

    def _answers(self, client):
        paths = ["/matches", f"/matches/{self.ended['id']}/archive", f"/games/{CRITTERS}/leaderboard"]
        return [client.get(path) for path in paths]

    def check(self, server):
        ada = Client(server.url, self.ada.name, self.ada.token)
        assert self._answers(ada) == self.answers
        assert ada.move(self.created, key="kept") == self.moved
        assert ada.play_out(self.moved)["status"] == "finished"
        assert ada.get(f"/matches/{self.moved['id']}/audit")["ok"]
        assert server.player().create(ME, ME)["status"] == "playing"


def test_from_a_sqlite_backup_to_postgresql_and_through_its_backup(new_site, tmp_path):
    first = new_site(production=False)
    stock = Stock(first.serve())
    first.run("backup", tmp_path / "backup.sqlite3").check_returncode()
    assert "already there" in first.run("backup", tmp_path / "backup.sqlite3").stderr
    first.close()

    restored = new_site(production=False)
    shutil.copy(tmp_path / "backup.sqlite3", restored.folder / "menagerie.sqlite3")
    restored.run("dumpdata", "--format", "jsonl", "--output", tmp_path / "all.jsonl").check_returncode()
    stock.check(restored.serve("--no-worker"))

    moved = new_site(production=True)
    moved.run("migrate").check_returncode()
    moved.run("loaddata", tmp_path / "all.jsonl").check_returncode()
    dump = [
        program("pg_dump"),
        "--format=custom",
        "--file",
        tmp_path / "pg.dump",
        moved.settings["DATABASE_URL"],
    ]
    subprocess.run(dump, check=True)
    stock.check(moved.serve("--no-worker"))

    again = new_site(production=True)
    subprocess.run(
        [program("pg_restore"), "--dbname", again.settings["DATABASE_URL"], tmp_path / "pg.dump"], check=True
    )
    stock.check(again.serve("--no-worker"))


def test_the_compose_program_accepts_the_file():
    has_plugin = shutil.which("docker") and not subprocess.run(["docker", "compose", "version"]).returncode
    compose = ["docker", "compose"] if has_plugin else [program("docker-compose")]
    assert subprocess.run([*compose, "--file", COMPOSE, "config", "--quiet"]).returncode == 0


def test_the_compose_files_commands_make_a_working_server(new_site):
    services, site, port = (
        yaml.safe_load(COMPOSE.read_text())["services"],
        new_site(production=True),
        free_port(),
    )

    def local(words):
        """As written, but on loopback and a free port."""
        return [word.replace("0.0.0.0", "127.0.0.1").replace("8000", str(port)) for word in words]

    def is_healthy(name):
        _, command, *arguments = local(services[name]["healthcheck"]["test"])
        installed = Path(sys.executable).parent / command
        return subprocess.run([installed, *arguments], env=site.environ, capture_output=True).returncode == 0

    assert set(services["web"]["environment"]) == {"DATABASE_URL", "REDIS_URL"}
    assert not is_healthy("worker")
    site.run(*services["migrate"]["command"][1:]).check_returncode()
    running = [site.start(*local(services[name]["command"])[1:]) for name in ("web", "worker", "sweeper")]
    assert eventually(lambda: is_healthy("web") and is_healthy("worker"))
    url = f"http://127.0.0.1:{port}"
    ada = Client(url, "ada", Client(url).post("/players", {"name": "ada"}, 201)["token"])
    assert ada.play_out(ada.create(ME, bot("easy")))["status"] == "finished"
    assert ada.read(ada.create(ME, ME, clock={"seconds_per_move": 1}), wait=60, after=1)["version"] > 1
    for process in running:
        process.stop()
    assert [process.popen.returncode for process in running] == [0, 0, 0]
