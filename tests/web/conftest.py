import pytest
from playwright.sync_api import sync_playwright

from tests.harness.services import program

pytest.register_assert_rewrite("tests.web.browser")

from tests.web.browser import FLAGS, Visitor  # noqa: E402


@pytest.fixture(scope="module")
def chromium():
    """One a module: while Playwright runs, its event loop makes Django refuse other tests the ORM."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"), args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium, server):
    """Makes visitors, each with storage of their own."""
    visitors = []

    def arrive(player=None, url=server.url, **device):
        visitors.append(Visitor(chromium, url, player, **device))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.leave()
