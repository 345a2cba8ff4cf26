from playwright.sync_api import expect

from tests.browser.devices import action, press
from tests.browser.room_driver import choose, summary, words
from tests.browser.table_driver import card, expect_hand, expect_table, sit, status, tap
from tests.support.client import Player


def test_the_review_plays_the_better_move_and_does_not_hold_up_the_next_deal(phone, site):
    room = sit(phone, site, ["6S 7S", "KH KD 3H 3D 9D", "2C 2D 2H 9H"], "3S 4S 5S", "KC 9C JC")
    east, south = (Player(site, room.code, key) for key in room.keys[1:])
    tap(phone, "6S 5S play")
    east.until(lambda view: view["game"]["turn"] == 1)
    east.do("draw")
    east.do("play", table=[*east.game["table"], ["KHa", "KDa", "KCa"]])
    south.until(lambda view: view["game"]["turn"] == 2)
    south.do("play", table=[*south.game["table"], ["2Ca", "2Da", "2Ha"]])
    expect(card(phone, "2H")).to_be_visible()
    tap(phone, "7S 6S play")
    press(action(phone, "ready"))
    press(summary(phone).locator('[href$="?review=1"]'))

    expect(status(phone)).to_contain_text("Turn 2: you could have gone out.")
    expect_table(phone, "3S 4S 5S")
    expect_hand(phone, "6S 7S")
    expect(action(phone, "try")).to_be_visible()
    tap(phone, "better")
    expect_table(phone, "3S 4S 5S 6S 7S")
    expect_hand(phone, "")

    east.do("ready")
    south.do("ready")
    assert south.game["round"] == 2
    phone.locator('[name="player"]').select_option("1")
    expect(status(phone)).to_contain_text(words("Turn 3: East drew, but had a play."))
    expect(card(phone, "KH")).to_be_visible()
    expect(phone.locator(".hinted, .outlined")).to_have_count(0)
    expect(action(phone, "try")).to_have_count(0)
    phone.locator('[name="player"]').select_option("2")
    expect(status(phone)).to_contain_text(words("South missed no chance"))
    choose(phone, "Back to the room")
    expect(phone.locator('[data-zone="hand"] [data-card]')).to_have_count(7)
