import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, action, press
from tests.browser.room_driver import (
    choose,
    expect_scores,
    from_menu,
    join,
    open_seat,
    seat_names,
    summary,
    words,
)
from tests.browser.table_driver import expect_table, sit, tap, visit
from tests.support.client import Player

HANDS = ["6S", "AH 2D", "KC 9D 4H"]
TABLE = "3S 4S 5S"

# Taps whatever lies on the spot where Ready appears, from its first frame on.
STRAY_TAPS = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    let ready;
    while (!(ready = document.querySelector("dialog[open] [data-action=ready]"))) await frame();
    const box = ready.getBoundingClientRect();
    for (const end = performance.now() + 1500; performance.now() < end; await frame()) {
        for (const [x, y] of [[box.x + 20, box.y + 20], [2, 2]]) {
            const under = document.elementFromPoint(x, y);
            under.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}));
            under.click();
        }
    }
}"""


def test_the_summary_shows_cards_points_hints_and_who_is_awaited(phone, site):
    room = sit(phone, site, HANDS, TABLE)
    east = Player(site, room.code, room.keys[1])
    tap(phone, "hint")
    tap(phone, "6S 5S play")
    expect_scores(phone, [0, 20, 20], [0, 20, 20])
    expect(summary(phone).locator('[data-seat="0"]')).to_contain_text("1 hint")
    expect(summary(phone).locator('[data-seat="2"] .card')).to_have_count(3)
    press(action(phone, "ready"))
    expect(summary(phone)).to_contain_text(words("Waiting for East…"))
    east.close()
    expect(summary(phone)).to_be_hidden()
    expect(phone.locator("h1")).to_have_text("Round 2")


@pytest.mark.motion
def test_stray_taps_do_not_skip_the_summary(phone, site):
    room = sit(phone, site, HANDS, TABLE, seat=1)
    phone.evaluate(f"() => {{ window.tapping = ({STRAY_TAPS})(); }}")
    north = Player(site, room.code, room.keys[0])
    north.move()
    phone.evaluate("window.tapping")
    expect(action(phone, "ready")).to_be_enabled()
    north.do("ready")
    assert north.game["phase"] == "round_over"
    north.close()


def test_the_summary_can_be_put_aside_to_see_the_table(phone, site):
    sit(phone, site, HANDS, TABLE)
    tap(phone, "6S 5S play")
    expect(action(phone, "ready")).to_be_enabled()
    choose(phone, "Close")
    expect(summary(phone)).to_be_hidden()
    expect_table(phone, "3S 4S 5S 6S")
    choose(phone, "Show the scores")
    expect(action(phone, "ready")).to_be_enabled()


def test_reading_the_review_keeps_the_players_place_and_never_delays_the_deal(phone, site):
    room = sit(phone, site, HANDS, TABLE, seat=1)
    north = Player(site, room.code, room.keys[0])
    north.move()
    expect(action(phone, "ready")).to_be_enabled()
    choose(phone, "Could I have done better?")
    expect(phone).to_have_url(f"{site.url}/g/{room.game}/1?review=1")
    expect(phone.get_by_role("link", name="Back to the room")).to_be_visible()
    north.do("ping")
    reader = north.room["seats"][1]
    assert (north.game["phase"], reader["online"], reader["ready"]) == ("round_over", True, False)
    north.do("ready")
    north.until(lambda view: view["game"]["round"] == 2)
    expect(phone).to_have_url(f"{site.url}/g/{room.game}/1?review=1")
    expect(phone.locator('[name="player"]')).to_be_visible()
    choose(phone, "Back to the room")
    expect(phone.locator('[data-zone="hand"] [data-card]')).to_have_count(7)
    north.close()


def test_a_player_reading_another_page_is_called_back_for_their_turn(phone, site):
    room = sit(phone, site, ["6S KD", "QH", 7], TABLE, seat=1)
    from_menu(phone, "Past games")
    expect(phone.get_by_role("link", name="Back to the room").first).to_be_visible()
    north = Player(site, room.code, room.keys[0])
    north.move()
    call = phone.get_by_role("link", name="Your turn!").bounding_box()
    assert call["y"] + call["height"] <= phone.locator("h1").bounding_box()["y"]
    choose(phone, "Your turn! Back to the table")
    expect(phone.locator(".my-turn")).to_be_visible()
    north.close()


def test_a_tap_on_any_seat_shows_the_scores_and_keeps_the_arrangement(phone, site):
    sit(phone, site, ["6S KD", 7, 7], TABLE, bots={1: "easy"})
    tap(phone, "6S 5S")
    for seat in (0, 1):
        open_seat(phone, seat)
        expect(phone.locator("dialog")).to_contain_text("Score sheet")
        expect(phone.locator("dialog")).to_contain_text("like a beginner")
        choose(phone, "Close")
    expect_table(phone, "3S 4S 5S 6S")


def test_a_rematch_starts_with_new_scores(phone, site):
    sit(phone, site, HANDS, TABLE, rounds=1)
    tap(phone, "6S 5S play")
    expect(summary(phone)).to_contain_text("You win!")
    tap(phone, "start")
    expect(summary(phone)).to_be_hidden()
    expect(phone.locator('[data-zone="hand"] [data-card]')).to_have_count(7)


def test_a_result_keeps_its_own_rules_and_everyone_sees_what_the_rematch_changes(phone, site):
    room = sit(phone, site, ["6S", "X", "QH"], TABLE, seat=1, game="tiles", rounds=1)
    north = Player(site, room.code, room.keys[0])
    north.move()
    north.do("set_rules", rules={"game": "machiavelli"})
    expect(summary(phone).locator(".dialog-foot")).to_contain_text("Machiavelli")
    expect(summary(phone).locator("tbody bdi")).to_have_text(["North", "South", "East"])
    expect(summary(phone).locator(".points")).to_have_text([*map(words, ["+42", "−12", "−30"])])
    expect(summary(phone)).to_contain_text("The highest total wins.")
    expect(summary(phone)).to_contain_text("Tiles left")
    choose(phone, "Close")
    open_seat(phone, 0)
    expect(phone.locator("dialog")).to_contain_text("Tile rummy")
    north.close()


def test_a_tv_shows_the_result_of_eight_players_large_and_whole(devices, site):
    tv = devices.open(DESKTOP, viewport={"width": 1920, "height": 1080})
    room = sit(tv, site, ["6S", *[10] * 7], TABLE, seat=None, game="tiles", rounds=1)
    north = Player(site, room.code, room.keys[0])
    north.move()
    totals = summary(tv).locator(".total")
    expect(totals).to_have_count(8)
    expect(totals.last).to_be_in_viewport(ratio=1)
    assert totals.last.evaluate("(cell) => parseFloat(getComputedStyle(cell).fontSize)") >= 30
    north.close()


def test_between_games_one_player_leaves_and_a_newcomer_sits_down(devices, site):
    host, leaver, newcomer = devices.open(), devices.open(), devices.open()
    room = sit(host, site, HANDS[:2], TABLE, rounds=1)
    visit(leaver, site, room, 1)
    tap(host, "6S 5S play")
    tap(leaver, "lobby")
    from_menu(leaver, "Leave for good")
    tap(leaver, "confirm")
    expect(summary(host)).to_contain_text("A rematch needs more players.")
    join(newcomer, host.url, "West")
    expect_scores(host, [0, 20], [0, 20])
    tap(host, "lobby")
    expect(seat_names(host)).to_have_text(["North", "West"])
    tap(host, "start")
    expect(newcomer.locator('[data-zone="hand"] [data-card]')).to_have_count(7)
