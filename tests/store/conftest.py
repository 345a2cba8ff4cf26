import asyncio

import pytest

from manipulation_rummy.store.database import Database
from manipulation_rummy.store.engines import parse_url
from manipulation_rummy.store.schema import migrate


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
