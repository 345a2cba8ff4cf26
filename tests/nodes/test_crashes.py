from tests.faults.audit import audit
from tests.faults.storm import crash_database, storm
from tests.nodes.pair import running_nodes
from tests.support.postgres import Postgres, find_binaries
from tests.support.tools import require


def test_every_game_ends_when_a_node_dies_and_postgresql_restarts(tmp_path):
    require(find_binaries(), "PostgreSQL")
    with Postgres() as postgres, running_nodes(tmp_path, postgres.new_database()) as nodes:
        faults = [crash_database(postgres, "fast"), crash_database(postgres), nodes[0].kill]
        ledger = storm(nodes, faults, tables=4, seed=7)
        result = audit(nodes[1], ledger)
    assert result.faults == []
    assert result.counts["games"] >= 4
