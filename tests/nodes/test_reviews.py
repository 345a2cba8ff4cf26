"""Two real nodes review the same rounds, and one is killed at its work."""

from sqlalchemy import select

from manipulation_rummy.history.tables import rounds
from tests.practice.planting import MISSES, Club, figures
from tests.support.server import wait_until


def test_every_round_counts_once_though_a_node_dies_in_mid_review(nodes):
    survivor, doomed = nodes
    club = Club(survivor)
    games = [club.plant(skill) for skill in MISSES]
    ours = rounds.c.game.in_(games)

    def being_reviewed():
        leased = select(rounds.c.game).filter_by(review="waiting", review_tries=1)
        with club.engine.begin() as connection:
            return connection.scalars(leased.where(ours)).all()

    for node in nodes:
        node.http("GET", "/api/me/stats?wait=false", club.key(club.north))
    wait_until(lambda: len(being_reviewed()) == 2, "both nodes to hold a round")
    doomed.kill()

    # Every lease runs out now, so the survivor also meets the round that it holds itself.
    with club.engine.begin() as connection:
        connection.execute(rounds.update().where(ours).values(review_after=0))
    assert figures(club.stats(), "games rounds misses") == [len(games)] * 3
    assert [miss["game"] for miss in club.misses()] == games[::-1]
