from concurrent.futures import ThreadPoolExecutor

import pytest

from manipulation_rummy.db.tables import events
from manipulation_rummy.web import limits
from tests.support.client import sit_down
from tests.support.past import Past
from tests.support.positions import seed_room


def test_a_review_shows_the_move_that_would_have_gone_out(server):
    room = seed_room(server, ["6S 7S", "KH KD KC", "2C"], "3S 4S 5S", stock="9D")
    north, east, _ = sit_down(server, room.code, room.keys)
    north.do("play", table=[["3Sa", "4Sa", "5Sa", "6Sa"]])
    east.until(lambda view: view["game"]["turn"] == 1)
    east.do("play", table=[*east.game["table"], east.game["hand"]])

    path = f"/api/games/{room.game}/rounds/1"
    with ThreadPoolExecutor(3) as table:
        reviews = list(table.map(lambda _: server.http("GET", f"{path}/review").json(), range(3)))
    miss = {"seat": 0, "move": 1, "kind": "could_go_out", "cards": ["6Sa", "7Sa"], "again": []}
    assert reviews == 3 * [{"misses": [miss | {"table": [["3Sa", "4Sa", "5Sa", "6Sa", "7Sa"]]}]}]
    assert server.http("GET", path).json()["moves"][miss["move"]]["cards"] == ["6Sa"]


def test_a_review_of_tiles_counts_a_play_only_if_it_would_have_opened(server):
    hands = ["2H 3H 4H", "10D JD X", "KH KD KC"]
    room = seed_room(server, hands, stock="7S 8C 9S", game="tiles")
    north, east, south = sit_down(server, room.code, room.keys)
    north.do("draw")
    east.until(lambda view: view["game"]["turn"] == 1)
    east.do("draw")
    south.until(lambda view: view["game"]["turn"] == 2)
    south.do("play", table=[south.game["hand"]])

    path = f"/api/games/{room.game}/rounds/1"
    (miss,) = server.http("GET", f"{path}/review").json()["misses"]
    assert (miss["seat"], miss["move"], miss["kind"]) == (1, 1, "could_go_out")
    assert sorted(miss["cards"]) == ["10Da", "JDa", "Xa"]
    played = server.http("GET", path).json()
    turns = [(move["kind"], move["ends_turn"]) for move in played["moves"]]
    assert turns == [("draw", True), ("draw", True), ("play", True)]
    assert played["points"] == [-16, -59, 75]


@pytest.mark.parametrize("damage", [events.delete(), events.update().values(data="{")])
def test_a_damaged_round_is_refused_and_its_scores_stay_readable(past, damage):
    room = past.room(*past.people())
    game = room.finished()
    with past.engine.begin() as connection:
        connection.execute(damage.where(events.c.room == room.code, events.c.seq == 3))
    for path in (f"games/{game}/rounds/1", f"games/{game}/rounds/1/review"):
        assert past.request(path).json()["code"] == "room_damaged"
    assert past.get(f"games/{game}")["totals"] == [0, 10, 5]
    assert past.get(f"rooms/{room.code}/standings")["games"] == 1


def test_reviews_exports_and_guessed_ids_are_limited(start_server):
    past = Past(start_server(rate_limits="on"))
    game = past.room(*past.people()).finished()
    for path, rate, status in (
        (f"games/{game}/rounds/1/review", limits.SEARCHES, 200),
        (f"games/{game}.csv", limits.EXPORTS, 200),
        ("games/000000000000", limits.WRONG_CODES, 404),
    ):
        answers = (past.request(path).status_code for _ in range(5 * rate.burst))
        assert {next(answers) for _ in range(rate.burst)} == {status}
        assert 429 in answers
