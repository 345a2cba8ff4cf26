import signal
from contextlib import contextmanager

import psycopg
from sqlalchemy import insert

from manipulation_rummy.db import tables
from tests.nodes.pair import online, spread
from tests.support.positions import seed_room
from tests.support.server import wait_until
from tests.support.tampering import engine_of


@contextmanager
def cut_off(db, *jobs):
    """End every node's connections for these jobs, and let no new one in until the block ends."""
    cluster, _, name = db.rpartition("/")
    with psycopg.connect(f"{cluster}/postgres", autocommit=True) as admin:
        theirs = "FROM pg_stat_activity WHERE datname = %s AND application_name = ANY(%s)"

        def count(what):
            return len(admin.execute(f"SELECT {what} {theirs}", (name, list(jobs))).fetchall())

        wait_until(lambda: count("pid") == 2 * len(jobs), "both nodes to connect")
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        try:
            count("pg_terminate_backend(pid)")
            wait_until(lambda: not count("pid"), "the connections to end")
            yield
        finally:
            admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")


def test_a_node_that_lost_its_listener_catches_up_on_moves_and_presence(nodes):
    a, b = nodes
    north, east, south = spread(seed_room(a, [7, 7, 7]), a, b, a)
    north.do("draw")
    east.until(lambda view: view["game"]["drawn"] == 1)
    east.heard.clear()
    with cut_off(a.db, "listener"):
        south.close()
        north.until(lambda view: not online(view)[2])
        north.do("draw")
        north.do("draw")
        east.do("ping")
        assert east.game["drawn"] == 1
    east.until(lambda view: view["game"]["drawn"] == 3 and online(view) == [True, True, False])
    assert all(online(message)[0] for message in east.heard if message["type"] == "view")


def test_presence_that_a_node_could_not_send_is_made_up_for(nodes):
    a, b = nodes
    room = seed_room(a, [7, 7, 7])
    north, east, south = spread(room, a, b, a)
    with cut_off(a.db, "notifier"):
        south.close()
        north.until(lambda view: not online(view)[2])
    east.until(lambda view: online(view) == [True, True, False], seconds=20)


def test_a_node_that_froze_is_given_up_and_then_taken_back(nodes):
    a, b = nodes
    north, east = spread(seed_room(a, [7, 7, 7]), a, b)
    b.process.send_signal(signal.SIGSTOP)
    try:
        north.until(lambda view: not online(view)[1])
        north.do("draw")
    finally:
        b.process.send_signal(signal.SIGCONT)
    north.until(lambda view: online(view)[1])
    east.until(lambda view: view["game"]["drawn"] == 1 and online(view)[0])


def test_a_node_that_vanishes_in_mid_commit_does_not_block_the_others_for_ever(nodes):
    a, b = nodes
    room = seed_room(a, [7, 7, 7])
    [north] = spread(room, b)
    # What a machine that loses power leaves behind: an open transaction that holds the next key.
    vanished = engine_of(a.db).connect()
    try:
        row = {"room": room.code, "seq": 3, "at": 0, "format": 0, "data": ""}
        vanished.execute(insert(tables.events), row)
        assert north.refusal("draw") == "storage_unavailable"
        wait_until(lambda: north.send("draw")["type"] == "ok", "PostgreSQL to end the transaction")
    finally:
        vanished.invalidate()
