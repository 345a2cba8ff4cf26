import pytest

from tests.history.past import Past


@pytest.fixture
def past(server):
    writer = Past(server)
    yield writer
    writer.engine.dispose()
