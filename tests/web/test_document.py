import re
from pathlib import Path

import httpx

from games import registry

WEB = Path(__file__).resolve().parents[2] / "api" / "web"


def test_the_policy_allows_nothing_inline_and_nothing_from_elsewhere(server):
    response = httpx.get(server.url, verify=False)
    policy = dict(part.split(" ", 1) for part in response.headers["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["base-uri"] == policy["frame-ancestors"] == "'none'"
    assert {sources for name, sources in policy.items() if name.endswith("-src")} == {"'none'", "'self'"}


def test_the_page_names_no_game():
    files = [path for path in WEB.rglob("*") if path.suffix in (".js", ".css", ".html")]
    words = [word for game in registry.all_games() for word in (game.id, game.name)]
    assert files
    assert [path.name for path in files if re.search("|".join(map(re.escape, words)), path.read_text())] == []
