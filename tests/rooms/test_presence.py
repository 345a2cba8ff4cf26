from tests.support.client import Player, catch_up, create_room, play_round, sit_down
from tests.support.positions import seed_room


def online(view):
    return [seat["online"] for seat in view["room"]["seats"]]


def test_a_player_stays_online_when_their_old_socket_closes_late(server):
    code, keys = create_room(server)
    north, east, south = sit_down(server, code, keys)
    Player(server, code, keys[1])
    east.close()
    south.close()
    assert online(north.until(lambda view: not online(view)[2])) == [True, True, False]


def test_the_others_go_on_when_the_host_closes_the_tab(server):
    north, east, _ = sit_down(server, *create_room(server))
    assert east.refusal("start") == "not_host"
    north.close()
    assert east.until(lambda view: not online(view)[0])["room"]["host"] == 0
    east.until(lambda view: view["room"]["host"] == 1)
    east.do("start")
    north.connect()
    assert north.room["host"] == 0


def test_the_next_round_is_dealt_when_the_one_unready_player_goes_offline(server):
    room = seed_room(server, ["6S", "AS", "2C"], "3S 4S 5S")
    table = sit_down(server, room.code, room.keys)
    play_round(table)
    table[0].do("ready")
    table[1].do("ready")
    assert [seat["ready"] for seat in table[1].room["seats"]] == [True, True, False]
    table[2].close()
    assert table[0].until(lambda view: view["game"]["round"] == 2)["game"]["hand_sizes"] == [7] * 3


def test_a_bot_plays_for_an_absent_player_until_they_return(server):
    room = seed_room(server, [7, 7, 7])
    north, east, _ = sit_down(server, room.code, room.keys)
    north.close()
    east.until(lambda view: view["room"]["host"] == 1)
    east.do("hand_to_bot", player=east.room["seats"][0]["id"])
    east.until(lambda view: view["game"]["turn"] == 1)
    north.connect()
    north.until(lambda view: view["room"]["seats"][0]["bot"] is None)
    assert (north.view["you"], north.game["moved_at"]) == (0, None)


def test_a_lost_seat_comes_back_with_the_hosts_consent(server):
    room = seed_room(server, [7, "6S KD", 7])
    host = Player(server, room.code, room.keys[0])
    wanted = {"player": host.room["seats"][1]["id"]}
    key = server.http("POST", f"/api/rooms/{room.code}/claims", json=wanted).json()["key"]
    claimant = Player(server, room.code, key)
    assert claimant.game["hand"] == []
    [claim] = host.until(lambda view: view["room"]["claims"])["room"]["claims"]
    assert (claim["name"], claim["seat"]) == ("East", 1)
    host.do("answer_claim", player=claim["player"], accept=True)
    assert claimant.until(lambda view: view["you"] == 1)["game"]["hand"] == ["6Sa", "KDa"]
    assert Player(server, room.code, room.keys[1]).game["hand"] == []


def test_a_game_ended_early_has_no_winner_and_shows_no_hands(server):
    room = seed_room(server, [7, 7, 7])
    table = sit_down(server, room.code, room.keys)
    table[0].do("end_game")
    game = catch_up(table)
    assert (game["phase"], game["abandoned"], game["winners"]) == ("game_over", True, [])
    assert game["open_hands"] is None
    table[0].do("start")
