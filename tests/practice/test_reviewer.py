"""The background work, in this process where a test must choose the moment or the fault."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest
from sqlalchemy import select

from manipulation_rummy.db.database import Database
from manipulation_rummy.db.engines import parse_url
from manipulation_rummy.db.schema import migrate
from manipulation_rummy.db.tables import events
from manipulation_rummy.history import replays
from manipulation_rummy.history.tables import rounds
from manipulation_rummy.players import erasure
from manipulation_rummy.practice import progress, reviews
from manipulation_rummy.practice.review import review_round
from manipulation_rummy.practice.reviewer import Reviewer
from manipulation_rummy.practice.reviews import RoundKey
from manipulation_rummy.rules.refusals import Refusal
from tests.practice.planting import Club, figures
from tests.support.server import wait_until


@pytest.fixture
def stored(db):
    """A database with no server."""
    migrate(parse_url(db))
    return Club(SimpleNamespace(db=db))


class Searches:
    """Searches on the spot, and counts. The first few time out."""

    def __init__(self, timeouts=0):
        self.count, self._timeouts = 0, timeouts

    async def run(self, search, *args):
        self.count += 1
        if self.count <= self._timeouts:
            raise Refusal("too_hard", "No answer was found.")
        return search(*args)


def states(club):
    with club.engine.begin() as connection:
        return list(connection.scalars(select(rounds.c.review).order_by(rounds.c.ended_at)))


def stats_of(club, person):
    with club.engine.begin() as connection:
        return dict(progress.stats(connection, progress.Owner([person.player], []), 0, 0))


def review_all(club, solver, nodes=1):
    async def run():
        databases = [Database(parse_url(club.server.db)) for _ in range(nodes)]
        solvers = SimpleNamespace(background=solver)
        tasks = [asyncio.create_task(Reviewer(each, solvers, 0).run()) for each in databases]
        try:
            await asyncio.to_thread(wait_until, lambda: "waiting" not in states(club))
        finally:
            for task, database in zip(tasks, databases, strict=True):
                task.cancel()
                database.close()

    asyncio.run(run())


def findings(club, game):
    with club.engine.begin() as connection:
        record = replays.record(connection, game, 1)
    return reviews.findings(record, review_round(record.events))


def test_nodes_share_the_work_and_neither_bots_nor_damage_cost_a_search(stored):
    for _ in range(4):
        stored.plant("add")
    stored.play("3S 4S 5S", "6S 9D", "bot:pass", "bot:out")
    stored.plant("add")
    with stored.engine.begin() as connection:
        connection.execute(events.update().filter_by(room=stored.last_room, seq=3).values(data="{"))
    solver = Searches()
    review_all(stored, solver, nodes=2)
    assert solver.count == 4
    assert states(stored) == ["done"] * 5 + ["given_up"]
    assert figures(stats_of(stored, stored.north), "games rounds misses") == [6, 6, 4]


def test_a_round_is_tried_again_after_a_crash_or_a_timeout_but_not_for_ever(stored, monkeypatch):
    monkeypatch.setattr(reviews, "LEASE_SECONDS", (0.1,) * 3)
    key = RoundKey(stored.plant("add"), 1)
    with stored.engine.begin() as connection:
        now = time.time()
        assert reviews.lease(connection, key, now), "by a node that then dies"
        assert not reviews.lease(connection, key, now)
    review_all(stored, Searches(timeouts=1))
    assert states(stored) == ["done"]

    hopeless, solver = RoundKey(stored.plant("add"), 1), Searches(timeouts=99)
    review_all(stored, solver)
    assert (solver.count, states(stored)) == (3, ["done", "given_up"])
    assert figures(stats_of(stored, stored.north), "games misses") == [2, 1]

    found = findings(stored, hopeless.game)
    for _ in range(2):
        with stored.engine.begin() as connection:
            reviews.save(connection, hopeless, found)
    assert figures(stats_of(stored, stored.north), "games misses") == [2, 2]


@pytest.mark.parametrize("first", ["review", "erasure"])
def test_an_erasure_that_races_a_review_leaves_nothing(stored, first):
    game = stored.plant("add")
    found, north = findings(stored, game), stored.north.player
    work = {
        "review": lambda connection: reviews.save(connection, RoundKey(game, 1), found),
        "erasure": lambda connection: erasure.forget(connection, north, 0),
    }

    def second():
        with stored.engine.begin() as connection:
            work.popitem()[1](connection)

    with ThreadPoolExecutor(1) as thread:
        with stored.engine.begin() as connection:
            work.pop(first)(connection)
            racing = thread.submit(second)
            with pytest.raises(TimeoutError):
                racing.result(0.2)
        racing.result()
    assert stored.traces_of(stored.north) == []
    assert stats_of(stored, stored.east)["wins"] == 1


def test_a_server_reviews_unasked_and_starts_no_solver_until_it_must(start_server):
    server = start_server(review_delay=0)
    club = Club(server)
    club.play("3S 4S 5S", "6S 9D", "bot:pass", "bot:out")
    wait_until(lambda: states(club) == ["done"])
    assert psutil.Process(server.process.pid).children() == []
    game = club.plant("add")
    wait_until(lambda: states(club) == ["done", "done"], seconds=120)

    # With the round's log gone, only the store can answer.
    with club.engine.begin() as connection:
        connection.execute(events.delete())
    assert club.get(f"games/{game}/rounds/1/review")["misses"][0]["cards"] == ["6Sa"]


def test_whoever_opens_a_review_does_not_wait_for_the_background(stored):
    class Stuck:
        async def run(self, *_):
            began.set()
            await asyncio.Future()

    async def run():
        database = Database(parse_url(stored.server.db))
        reviewer = Reviewer(database, SimpleNamespace(unhurried=Searches(), background=Stuck()), 0)
        task = asyncio.create_task(reviewer.run())
        try:
            await began.wait()
            return await reviewer.review_now(key, await database.read(replays.record, *key))
        finally:
            task.cancel()
            database.close()

    began, key = asyncio.Event(), RoundKey(stored.plant("add"), 1)
    assert [miss.cards for miss in asyncio.run(run())] == [("6Sa",)]
    assert states(stored) == ["done"]
