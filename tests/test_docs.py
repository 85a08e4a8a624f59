"""The docs say what the code does. The client guide's commands are run by its own test."""

import csv
import re
import sqlite3
import sys
from contextlib import closing
from textwrap import dedent

import pytest
from django.urls import path as route

from games import registry
from tests.factories import MatchFactory
from tests.harness.client import ME
from tests.harness.docs import code_in, on, output_of, text_of
from tests.harness.services import program
from tests.harness.site import ROOT

pytestmark = pytest.mark.one_stack

PAGES = [ROOT / "README.md", ROOT / "clients/python/README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("game_id", registry.MODULES)
def test_a_games_page_has_its_numbered_rules(game_id):
    listed = text_of(f"docs/games/{game_id}.md").partition("\n## Rules\n")[2]
    rules = [f"- **{rule.id}** {rule.text} *({rule.source})*" for rule in registry.get(game_id).rules]
    assert [line for line in listed.splitlines() if line.startswith("- **")] == rules


def test_the_operators_page_has_each_setting():
    in_code = re.findall(r'(?:env\.\w+|_quota)\("([A-Z_]+)"', text_of("config/settings.py"))
    in_table = re.findall(r"^\| `MENAGERIE_(\w+)`", text_of("docs/operating.md"), re.MULTILINE)
    assert sorted(in_table) == sorted([*in_code, "DATA_DIR"])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if page.parent.name == "games" and code_in(page)],
    ids=lambda page: page.name,
)
def test_the_commands_of_a_games_page_run(page, tmp_path):
    """The measurements take minutes, so each plays one match."""
    script = re.sub(r"--matches \d+", "--matches 1", "".join(code_in(page)))
    assert output_of(script, tmp_path).count("Win rate by bot") == script.count("menagerie simulate") > 0


def test_the_developers_endpoint_works_as_it_is_printed(db, client, settings):
    (view,) = [block for block in code_in("docs/developing.md", "python") if "@operation" in block]
    names = {"__name__": __name__}
    exec(dedent(view), names)
    settings.ROOT_URLCONF = (route("api/v1/<match_id>", names["MatchLength"].as_view()),)
    assert client.get(f"/api/v1/{MatchFactory(moves=3).id}").json() == {"entries": 4}


def test_the_commands_of_the_packs_page_run(server, tmp_path):
    ada = server.player()
    program("curl")
    output = output_of(on(server, "docs/packs.md"), tmp_path, TOKEN=ada.token)
    digest = re.search(r"A good pack .*\n(\w+)", output)[1]
    assert [match["pack"] for match in ada.get("/matches", player=ada.name)["results"]] == [digest]


def test_the_commands_of_the_bots_page_run(new_site, tmp_path):
    program("curl"), program("jq")
    server = new_site().serve()
    (tmp_path / "mine.py").write_text(*code_in("docs/bots.md", "python"))
    output = output_of(on(server, "docs/bots.md"), tmp_path)
    assert "mine:choose" in output
    assert "Win rate by seat" in (tmp_path / "report.html").read_text()
    assert [one["status"] for one in server.stranger.get("/tournaments")["results"]] == [
        "running",
        "finished",
    ]
    assert len(server.stranger.get("/games/class-critters/leaderboard")["results"]) == 2
    assert '"code"' not in output


@pytest.mark.parametrize("page", ["README.md", "docs/log.md"])
def test_the_commands_that_play_and_audit_a_match_run(page, server, tmp_path):
    (script,) = [block for block in code_in(page) if "play.py" in block]
    if "node" in script:
        program("node")
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    (tmp_path / ".venv").symlink_to(sys.prefix)
    assert "The archive is good" in output_of(script, tmp_path, MENAGERIE_URL=server.url)


@pytest.mark.slow
def test_the_example_of_many_matches_runs(server, tmp_path):
    """SQLite stands in for DuckDB, with a table by the name of each file."""
    ada = server.player()
    ada.play_out(ada.create(ME, ME, game="creatures-and-realms", visibility="public"))
    assert "good, and signed by" in output_of(on(server, "docs/many-matches.md"), tmp_path)
    with closing(sqlite3.connect(":memory:")) as database:
        for file in tmp_path.glob("tables/*.csv"):
            with file.open(encoding="utf-8-sig", newline="") as opened:
                header, *rows = csv.reader(opened, quoting=csv.QUOTE_NONNUMERIC)
            described = re.search(rf"^\| `{file.name}` \|.*\|(.*)\|$", text_of("docs/many-matches.md"), re.M)
            assert header == ["match", *dict.fromkeys(re.findall(r"`(\w+)`", described[1]))]
            database.execute(f"CREATE TABLE 'tables/{file.name}' {tuple(header)}")
            database.executemany(
                f"INSERT INTO 'tables/{file.name}' VALUES ({','.join('?' * len(header))})", rows
            )
        cards, dice = (database.execute(query).fetchall() for query in code_in("docs/many-matches.md", "sql"))
    assert (len(cards), [n for n, *_ in dice]) == (3, [4, 6, 10])
