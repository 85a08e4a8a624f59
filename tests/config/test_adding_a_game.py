"""The steps of docs/adding-a-game.md, on a copy of the source."""

import shutil

import pytest

from tests.harness.client import ME, bot
from tests.harness.site import ROOT


@pytest.mark.one_stack
def test_one_folder_and_one_line_make_a_whole_game(new_site, tmp_path):
    for package in ("api", "config", "events", "games"):
        shutil.copytree(ROOT / package, tmp_path / package)
    shutil.copytree(ROOT / "examples/acorns", tmp_path / "games/acorns")
    registry = tmp_path / "games/registry.py"
    registry.write_text(registry.read_text().replace("\n}\n", '\n    "acorns": "games.acorns",\n}\n'))
    site = new_site()
    site.cwd = tmp_path
    server = site.serve()
    ada = server.player()

    match = ada.play_out(ada.create(ME, bot("easy"), bot("hard"), game="acorns"))
    path = f"/matches/{match['id']}"
    assert "acorns" in [game["id"] for game in ada.get("/games")["results"]]
    assert "AcornsBid" in ada.get(f"{server.url}/api/schema", format="json")["components"]["schemas"]
    assert ada.read(match, at=1, seat=1)["view"]["game"] == "acorns"
    assert 'data-ref="' in ada.request("GET", f"{path}/board.svg?at=1").text
    (tmp_path / "match.json").write_bytes(ada.request("GET", f"{path}/archive").content)
    assert site.run("verify", "match.json").returncode == 0
    assert site.run("simulate", "acorns", "--bots", "easy,random", "--matches", 4).returncode == 0
