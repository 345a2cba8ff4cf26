import pytest

from tests.nodes.pair import running_nodes


@pytest.fixture(scope="package")
def pair(postgres, tmp_path_factory):
    with running_nodes(tmp_path_factory.mktemp("nodes"), postgres.new_database()) as nodes:
        yield nodes


@pytest.fixture
def nodes(pair):
    """Two nodes on one database. A node that the last test killed is started again."""
    for node in pair:
        if node.process.poll() is not None:
            node.start()
    return pair
