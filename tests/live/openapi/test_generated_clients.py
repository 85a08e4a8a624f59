"""Clients that the usual generators make from the document."""

import json
import random
import shutil
import subprocess
import sys
from datetime import datetime
from importlib import import_module
from pathlib import Path

import pytest

from games import registry
from tests.harness.client import ME
from tests.harness.services import program

pytestmark = pytest.mark.one_stack


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def generated(document, tmp_path, monkeypatch):
    """Imports a module of the Python client."""
    (tmp_path / "openapi.json").write_text(json.dumps(document))
    # The only hooks format the code. The generator has no notion of a picture.
    config = {
        "post_hooks": [],
        # By default it has the name of our own client's package, which another test may have imported.
        "package_name_override": "generated_client",
        "content_type_overrides": {"image/svg+xml": "text/plain", "application/x-ndjson": "text/plain"},
    }
    (tmp_path / "config.json").write_text(json.dumps(config))
    options = ["--path=openapi.json", "--config=config.json", "--meta=none", "--fail-on-warning"]
    run(sys.executable, "-m", "openapi_python_client", "generate", *options, cwd=tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    return lambda name="": import_module(f"generated_client.{name}".rstrip("."))


def same_times(value):
    """The client writes a time in another form than the server."""
    if isinstance(value, dict):
        times = {
            key: datetime.fromisoformat(value[key])
            for key in ("at", "created_at", "finished_at")
            if "hash" in value and value.get(key)
        }
        return {key: same_times(item) for key, item in value.items()} | times
    return list(map(same_times, value)) if isinstance(value, list) else value


def parsed_whole(response):
    assert same_times(response.parsed.to_dict()) == same_times(json.loads(response.content))
    return response.parsed


def test_python_client_plays_a_match_and_reads_every_game(server, generated):
    ada = server.player()
    models, chance = generated("models"), random.Random(1)
    client = generated().AuthenticatedClient(server.url, ada.token, verify_ssl=False)

    def call(operation, *path, **options):
        return parsed_whole(generated(f"api.{operation}").sync_detailed(*path, client=client, **options))

    def play(match, most_moves):
        while match.status != "finished" and match.version < most_moves:
            if match.legal:
                move = chance.choice(match.legal)
                body = models.NewCommand(move.seat, move.command, expected_version=match.version)
                match = call("matches.send_command", match.id, body=body, idempotency_key=match.hash_)
            else:
                match = call("matches.get_match", match.id, wait=30)
        return match

    seats = [models.MySeat("me"), models.BotSeat("bot", models.BotSeatLevel.EASY)]
    match = play(
        call("matches.create_match", body=models.ClassCrittersNewMatch("class-critters", seats)), 1000
    )
    assert (match.status, type(match.view)) == ("finished", models.ClassCrittersView)
    assert call("audit.verify_archive", body=call("audit.get_archive", match.id)).ok
    late = call("matches.send_command", match.id, body=models.NewCommand(0, models.Resign("resign")))
    assert late.code == models.ProblemCode.MATCH_NOT_PLAYING

    for game in registry.all_games():
        created = ada.create(*[ME] * game.min_seats, game=game.id, seed="generated")
        match = play(call("matches.get_match", created["id"]), 25)
        assert type(match.view).__name__ == game.id.title().replace("-", "") + game.view_type.__name__
        call("replay.get_log", match.id)
    assert len(call("games.list_games").results) == len(registry.MODULES)


def test_typescript_types_compile_and_narrow(document, tmp_path):
    shutil.copytree(Path(__file__).with_name("typescript"), tmp_path, dirs_exist_ok=True)
    (tmp_path / "openapi.json").write_text(json.dumps(document))
    run(
        program("npm"),
        "install",
        "--no-package-lock",
        "--ignore-scripts",
        "--no-audit",
        "--prefer-offline",
        cwd=tmp_path,
    )
    tools = tmp_path / "node_modules" / ".bin"
    run(
        tools / "openapi-typescript",
        "openapi.json",
        "--default-non-nullable=false",
        "-o",
        "menagerie.ts",
        cwd=tmp_path,
    )
    run(
        tools / "tsc",
        "--strict",
        "--noEmit",
        "--module",
        "nodenext",
        "--lib",
        "es2022",
        "narrowing.ts",
        cwd=tmp_path,
    )
