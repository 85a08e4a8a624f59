"""The docs say what the code does. The client guide's commands are run by its own test."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from games import registry
from tests.harness.services import program
from tests.harness.site import ROOT

pytestmark = pytest.mark.one_stack

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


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


@pytest.mark.parametrize("page", ["README.md", "docs/log.md"])
def test_the_commands_that_play_and_audit_a_match_run(page, server, tmp_path):
    (script,) = [
        block for block in re.findall(r"```sh\n(.*?)```", text_of(page), re.DOTALL) if "play.py" in block
    ]
    if "node" in script:
        program("node")
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    (tmp_path / ".venv").symlink_to(sys.prefix)
    settings = {"MENAGERIE_URL": server.url, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    done = subprocess.run(
        ["sh", "-ec", script], cwd=tmp_path, env=os.environ | settings, capture_output=True, text=True
    )
    assert "The archive is good" in done.stdout
    assert done.returncode == 0, done.stderr
