import asyncio
import gc
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from manipulation_rummy.db.database import Database
from manipulation_rummy.db.engines import parse_url
from manipulation_rummy.db.schema import migrate
from tests.support.forked import ForkedServer, SharedServer
from tests.support.past import Past
from tests.support.postgres import Postgres, find_binaries
from tests.support.server import Server
from tests.support.tools import require

_SHARED = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=100, **_SHARED)
settings.register_profile("long", derandomize=True, max_examples=5000, **_SHARED)
# `pytest --hypothesis-profile long` overrides this.
settings.load_profile("quick")

DATABASES = ("sqlite", "postgresql")


def pytest_collection_finish():
    """Or a tenth of a worker's time goes on looking for garbage among the modules and tests."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)


@pytest.fixture(scope="session")
def postgres():
    require(find_binaries(), "PostgreSQL")
    with Postgres() as cluster:
        yield cluster


def _new_database(request, folder):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{folder / 'game.sqlite3'}"


@pytest.fixture(params=DATABASES)
def db(request, tmp_path):
    """The URL of an empty database of each kind."""
    return _new_database(request, tmp_path)


@pytest.fixture(scope="session", params=DATABASES)
def server(request, tmp_path_factory):
    """A shared server on each kind of database. Tests keep to rooms of their own."""
    folder = tmp_path_factory.mktemp("server")
    with SharedServer(folder, _new_database(request, folder)) as running:
        yield running
    assert not running.tracebacks


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A shared server on SQLite, for tests to which the database makes no difference."""
    with SharedServer(tmp_path_factory.mktemp("site")) as running:
        yield running
    assert not running.tracebacks


@pytest.fixture
def start_server(tmp_path):
    """Starts servers that the test may restart or kill: `start_server(db, bot_delay=1)`."""
    with ExitStack() as stack:

        def start(db=None, **options):
            kind = Server if "command" in options else ForkedServer
            return stack.enter_context(kind(tmp_path, db, **options))

        yield start


@pytest.fixture
def past(server):
    return Past(server)


@pytest.fixture
def with_database(db):
    """Runs a coroutine function with a migrated `Database` of each kind."""
    url = parse_url(db)
    migrate(url)

    async def run(scenario):
        database = Database(url)
        try:
            return await scenario(database)
        finally:
            database.close()

    return lambda scenario: asyncio.run(run(scenario))
