import pytest

pytest.register_assert_rewrite("tests.harness", "tests.games.contract")

from tests.harness.site import Site  # noqa: E402


@pytest.fixture(scope="session")
def server():
    """A real server with its workers and sweeper, shared by the tests that only need new players."""
    site = Site()
    yield site.serve()
    site.close()


@pytest.fixture
def new_site():
    """Makes empty installations, for tests that need settings, restarts or a database of their own."""
    sites = []
    yield lambda **options: sites.append(Site(**options)) or sites[-1]
    for site in sites:
        site.close()


@pytest.fixture
def ada(server):
    return server.player()


@pytest.fixture
def bob(server):
    return server.player()


@pytest.fixture
def cyd(server):
    return server.player()


@pytest.fixture(scope="session")
def database():
    """The migrated site of `tests.harness.in_process`, for tests that use the ORM."""
    from tests.harness.in_process import SITE

    assert SITE.run("migrate").returncode == 0
    return SITE
