"""An installation with a database of its own, and real processes running on it."""

import os
import subprocess
import sys
import uuid
from pathlib import Path

import httpx
import pytest

from tests.harness.client import Client
from tests.harness.services import Redis, eventually, free_port, scratch_folder, shared_postgres

ROOT = Path(__file__).resolve().parents[2]
#: TEST_STACK=production runs the suite on PostgreSQL and Redis, not on SQLite and the filesystem.
IS_PRODUCTION = os.environ.get("TEST_STACK") == "production"
MENAGERIE = [sys.executable, "-m", "config"]


class Site:
    """Keyword arguments are settings: `Site(RATE_LIMIT=5)` sets MENAGERIE_RATE_LIMIT."""

    def __init__(self, production=IS_PRODUCTION, postgres=None, **settings):
        self.folder, self.processes, self.cwd = scratch_folder(), [], ROOT
        self.redis = Redis() if production else None
        settings = {"DATA_DIR": self.folder, "RATE_LIMIT": 0} | settings
        self.settings = {f"MENAGERIE_{name}": str(value) for name, value in settings.items()} | {
            "DATABASE_URL": (postgres or shared_postgres()).new_database() if production else "",
            "REDIS_URL": self.redis.url if production else "",
        }

    @property
    def environ(self):
        others = {name: value for name, value in os.environ.items() if not name.startswith("MENAGERIE_")}
        # With no bytecode kept, each process would spend its first second compiling.
        return others | {"PYTHONDONTWRITEBYTECODE": "", "TMPDIR": str(self.folder)} | self.settings

    def run(self, *words):
        """A `menagerie` command, to its end."""
        command = [*MENAGERIE, *map(str, words)]
        return subprocess.run(
            command, env=self.environ, cwd=self.cwd, capture_output=True, text=True, timeout=240
        )

    def start(self, *words):
        """A `menagerie` command that keeps running."""
        self.processes.append(Process(self, words))
        return self.processes[-1]

    def serve(self, *words):
        self.processes.append(Server(self, words))
        return self.processes[-1]

    def close(self):
        for process in self.processes:
            process.kill()
        if self.redis:
            self.redis.stop()


class Process:
    def __init__(self, site, words):
        self.site, self.words = site, words
        self.log_file = site.folder / f"{uuid.uuid4().hex}.log"
        self.start()

    def start(self):
        with self.log_file.open("a") as log:
            command = [*MENAGERIE, *map(str, self.words)]
            self.popen = subprocess.Popen(
                command, env=self.site.environ, cwd=self.site.cwd, stdout=log, stderr=log
            )

    @property
    def log(self):
        return self.log_file.read_text()

    def children(self):
        listing = Path(f"/proc/{self.popen.pid}/task/{self.popen.pid}/children")
        if not Path("/proc/self/task").exists():
            pytest.skip("child processes are found through /proc")
        return [int(pid) for pid in listing.read_text().split()]

    def stop(self):
        self.popen.terminate()
        self.popen.wait(30)

    def kill(self):
        """SIGKILL, which its children notice at once."""
        self.popen.kill()
        self.popen.wait(30)


class Server(Process):
    """`stop` or `kill`, and then `start`, restarts it on the same port."""

    def __init__(self, site, words):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        super().__init__(site, ["serve", "--port", self.port, *words])
        self.stranger = Client(self.url)

    def start(self):
        def is_ready():
            assert self.popen.poll() is None, self.log
            return httpx.get(f"{self.url}/readyz", timeout=30, verify=False).is_success

        super().start()
        eventually(is_ready, ignoring=httpx.TransportError)

    def player(self, name=None):
        """A client with the token of a new player."""
        registered = self.stranger.post(
            "/players", {"name": name or f"p-{uuid.uuid4().hex[:12]}"}, status=201
        )
        return Client(self.url, registered["name"], registered["token"])
