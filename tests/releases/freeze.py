"""Stores what this release writes, for all later ones to open. Run it once for each release:

python -m tests.releases.freeze
"""

import gzip
import json
import sqlite3
import subprocess
from contextlib import closing
from importlib import metadata
from pathlib import Path

from games import registry
from tests.harness.client import CRITTERS, ME, OPEN, bot, invite
from tests.harness.jobs import analyse, ended, hold_tournament, path_of, simulate
from tests.harness.services import program
from tests.harness.site import Site

FOLDER = Path(__file__).parent / metadata.version("menagerie")
LONG_CLOCK = {"initial_seconds": 30 * 24 * 3600, "increment_seconds": 5}
#: Keeps the fixtures small.
OPTIONS = {"battlelore-creatures": {"max_turns": 20}}


def save(name, content):
    (FOLDER / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))


def a_few_moves_in(client, match):
    for _ in range(5):
        match = client.move(client.read(match, wait=60))
    return client.read(match, wait=60)


def engine_matches(ada, bob):
    """Between them and the games' own, they have every entry of the engine."""
    haggled = ada.create(ME, OPEN, OPEN, game="creature-college", clock=LONG_CLOCK)
    bob.join(haggled, 1)
    bob.delete(f"/matches/{haggled['id']}/seats/1")
    bob.join(haggled, 1, entropy="größer 🎲")
    ada.join(haggled, 2)
    ada.move(ada.read(haggled))
    for seat, command in (
        (0, "offer_takeback"),
        (2, "decline_takeback"),
        (0, "offer_takeback"),
        (2, "accept_takeback"),
    ):
        ada.send(haggled, seat, command)
    bob.send(haggled, 1, "accept_takeback")
    bob.send(haggled, 1, "resign")
    late = ada.create(ME, ME, clock={"seconds_per_move": 1})
    fork = ada.post(
        f"/matches/{ada.play_out(ada.create(ME, ME))['id']}/forks", {"at": 6, "seats": [ME, bot()]}, 201
    )
    return {
        "takebacks": ada.send(haggled, 2, "resign"),
        "timeout": ada.read(late, wait=60, after=1),
        "aborted": ada.send(ada.create(ME, ME), 0, "abort"),
        "fork": ada.play_out(fork),
        "rated": ada.play_out(ada.create(ME, bot("easy"), rated=True, clock=LONG_CLOCK)),
    }


def stock(server):
    """Fills the server. Gives the archives, and what a test needs to know of it."""
    ada, bob = server.player("ada"), server.player("bob")
    over, running = engine_matches(ada, bob), []
    for game in registry.all_games():
        seats, fields = (
            [ME, *[bot()] * (game.variants[0][0] - 1)],
            {"game": game.id, "options": OPTIONS.get(game.id, {})},
        )
        over[game.id] = ada.play_out(ada.create(*seats, **fields))
        running.append(a_few_moves_in(ada, ada.create(*seats, **fields)))
    pack = ada.get(f"/packs/{over[CRITTERS]['pack']}") | {"name": "Zoë's cards"}
    keyed = ada.create(
        ME, ME, pack=ada.post(f"/games/{CRITTERS}/packs", pack, 201)["digest"], visibility="private"
    )
    running.append(ada.move(keyed, key="kept"))
    ada.delete(f"/matches/{ada.create(ME, invite(bob))['id']}")
    archives = {
        name: ada.request("GET", f"/matches/{match['id']}/archive").content for name, match in over.items()
    }
    imported = bob.post("/archives", status=201, content=archives["fork"])
    jobs = [
        simulate(ada, "easy", "random", matches=4),
        analyse(ada, over["rated"]),
        hold_tournament(ada, bot(), bot()),
    ]
    paths = [f"/matches/{match['id']}" for match in (*over.values(), *running, imported)]
    paths += [path_of(ended(ada, job)) for job in jobs]
    paths += ["/me", "/players/ada", f"/games/{CRITTERS}/leaderboard"]
    return archives, {
        "token": ada.token,
        "public_key": ada.get("/server")["public_key"],
        "running": [match["id"] for match in running],
        "keyed": {"id": keyed["id"], "legal": keyed["legal"][:1]},
        "answers": {path: ada.get(path) for path in paths},
    }


def dump(site):
    if url := site.settings["DATABASE_URL"]:
        return subprocess.check_output(
            [program("pg_dump"), "--no-owner", "--format=custom", "--compress=0", url]
        )
    with closing(sqlite3.connect(site.folder / "menagerie.sqlite3")) as database:
        return "\n".join(database.iterdump()).encode()


def freeze():
    FOLDER.mkdir()
    for database in ("sqlite", "postgresql"):
        site = Site(production=database == "postgresql")
        try:
            server = site.serve()
            archives, known = stock(server)
            schema = server.stranger.request("GET", f"{server.url}/api/schema?format=json").content
        finally:
            site.close()
        save(f"{database}.dump", dump(site))
        save(f"{database}.json", json.dumps(known).encode())
    save("openapi.json", schema)
    for name, archive in archives.items():
        save(f"archive-{name}.json", archive)


if __name__ == "__main__":
    freeze()
