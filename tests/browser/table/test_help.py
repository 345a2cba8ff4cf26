"""Plans, hints, long draws and the clock, and the one line that tells of them."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.connection_driver import Line, game_of
from tests.browser.devices import action, wait_beside
from tests.browser.room_driver import notice, words
from tests.browser.table_driver import (
    card,
    expect_hand,
    expect_table,
    finish_too_early,
    sit,
    status,
    tap,
    visit,
    wait_for,
)
from tests.support.client import Player
from tests.support.engine import melds
from tests.support.positions import seed_room

RUN = "3S 4S 5S"

# Counts the pairs of elements that share any of the screen.
OVERLAPS = """([one, other]) => {
    const boxes = (selector) => [...document.querySelectorAll(selector)]
        .map((element) => element.getBoundingClientRect());
    return boxes(one).flatMap((a) => boxes(other).filter((b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)).length;
}"""


def test_a_hint_builds_on_what_is_laid_until_nothing_more_fits(phone, site):
    sit(phone, site, ["3S 4S 5S 9H 9D 9C KD", 7, 7])
    tap(phone, "3S 4S 5S new-meld KD")
    for step in ("You can lay more", "Try", "lays it out", "Here it is", "Nothing more fits"):
        tap(phone, "hint")
        expect(status(phone)).to_contain_text(step)
    tap(phone, "hint")
    expect_table(phone, f"{RUN}, 9H 9D 9C")
    expect(phone.locator('.hinted, [data-card][aria-pressed="true"]')).to_have_count(0)


@pytest.mark.parametrize(("also_planned", "kept_of_it"), [("8S 7S", "8S"), ("", "")])
def test_a_plan_says_what_came_back_though_an_idle_tab_hears_first(
    phone, site, also_planned, kept_of_it
):
    line = Line(phone)
    hands = ["2S 10H JH KD", "8S 7H 8H QC", 7]
    room = sit(phone, site, hands, "3S 4S 5S 6S 7S, 9S 9H 9D 9C", seat=1)
    idle = phone.context.new_page()
    visit(idle, site, room, 1)
    tap(phone, f"{also_planned} 7H 8H 9H new-meld")
    expect(idle.locator('[data-zone=table] [data-card="8Ha"]')).to_be_visible()
    line.hears = False
    with closing(Player(site, room.code, room.keys[0])) as north:
        north.do("play", table=melds("2S 3S 4S 5S 6S 7S, 9S 9D 9C, 9H 10H JH"))
    kept = f"2S 3S 4S 5S 6S 7S {kept_of_it}, 9S 9D 9C, 9H 10H JH"
    expect_table(idle, kept)
    phone.evaluate("dispatchEvent(new Event('offline'))")
    expect_table(phone, kept)
    for page in (phone, idle):
        expect(status(page)).to_contain_text(words("7 of hearts 8 of hearts came back"))
    phone.reload()
    expect_table(phone, kept)


def test_one_tap_draws_until_a_play_once_though_its_answer_is_lost(phone, site):
    line = Line(phone)
    room = sit(phone, site, ["KD", 7, 7], RUN, "2D 9C JH 6S 7S")
    expect(action(phone, "draw-until")).to_be_hidden()
    tap(phone, "draw")
    expect(action(phone, "draw-until")).to_be_enabled()
    line.hears = False
    tap(phone, "draw-until")
    wait_beside(phone, lambda: game_of(site, room)["stock"] == 1)
    phone.evaluate("dispatchEvent(new Event('offline'))")
    expect(status(phone)).to_contain_text("Now you can play")
    expect(phone.locator("[data-zone=hand] .drawn")).to_have_count(3)
    expect(action(phone, "draw-until")).to_be_hidden()
    assert (line.sent["draw"], game_of(site, room)["stock"]) == (2, 1)


def test_the_keyboard_starts_on_the_hand_and_is_back_there_in_the_next_round(desktop, site):
    room = sit(desktop, site, ["6S", 2, 2], RUN)
    expect(card(desktop, "6S")).to_be_focused()
    expect(action(desktop, "draw")).to_be_enabled()
    desktop.keyboard.press("d")
    expect(status(desktop)).to_contain_text("You can play!")
    for key in ("Enter", "l", "Enter", "f"):
        desktop.keyboard.press(key)
    tap(desktop, "ready")
    wait_for(desktop, "() => document.activeElement.closest('[data-zone]')?.dataset.zone", "hand")
    assert game_of(site, room)["round"] == 2


def test_a_saved_arrangement_reaches_the_server_for_the_clock_after_a_reload(phone, site):
    line = Line(phone)
    room = sit(phone, site, ["6S 7S KD", 7, 7], RUN, turn_seconds=600)
    with closing(Player(site, room.code, room.keys[1])) as east:
        line.sends = False
        tap(phone, "6S 7S 5S")
        line.wait_for("draft")
        sent = line.sent["draft"]
        phone.reload()
        expect_table(phone, f"{RUN} 6S 7S")
        line.wait_for("draft", sent + 1)
        assert east.next("draft")["table"] == [["3Sa", "4Sa", "5Sa", None, None]]


@pytest.mark.motion
def test_the_line_has_the_most_useful_thing_and_nothing_lies_over_it(phone, site):
    sit(phone, site, ["9H KD", 7, 7], RUN, "6S 3C")
    phone.evaluate("document.getAnimations().forEach((a) => (a.pause(), a.currentTime = 800))")
    expect(phone.locator(".banner")).to_be_visible()
    assert phone.evaluate(OVERLAPS, [".banner", ".felt, .strip, .tray"]) == 0
    tap(phone, "KD draw")
    expect(status(phone)).to_contain_text("You drew")
    tap(phone, "KD 5S new-meld")
    for _ in range(2):
        tap(phone, "sort")
        expect(status(phone)).not_to_contain_text("needs")
        finish_too_early(phone)
        expect(status(phone)).to_contain_text("needs")
    tap(phone, "reset 6S 5S")
    phone.context.set_offline(True)
    tap(phone, "play")
    expect(notice(phone, "offline")).to_have_text("No connection. Trying again…")
    expect(status(phone)).to_contain_text("Not played yet")
    assert phone.evaluate(OVERLAPS, [".notice", ".felt, .strip, .bar > .square"]) == 0
    expect_hand(phone, "9H KD")


def test_every_seat_and_the_menu_are_large_and_within_reach_on_the_smallest_screens(phone, site):
    for count in (5, 8):
        sit(phone, site, [7] * count, RUN, names=["M" * 24] * 8, turn_seconds=600)
        expect(phone.locator(".clock")).to_be_visible()
        for width, height in ((740, 250), (568, 260), (195, 332), (320, 568)):
            phone.set_viewport_size({"width": width, "height": height})
            faults = phone.evaluate(
                """() => [...document.querySelectorAll(".seat, .bar .square")].filter((button) => {
                    button.scrollIntoView({block: "nearest", inline: "nearest"});
                    const {x, y, width, height} = button.getBoundingClientRect();
                    const found = document.elementFromPoint(x + width / 2, y + height / 2);
                    return Math.min(width, height) < 44 || !button.contains(found);
                }).map((button) => button.outerHTML)"""
            )
            assert faults == [], (count, width, height)
            assert phone.evaluate(OVERLAPS, [".clock", ".seat-name, .seat-cards"]) == 0


def test_a_wake_lock_that_was_refused_is_asked_for_again_at_the_next_touch(phone, site):
    phone.add_init_script(
        """window.asked = 0;
        WakeLock.prototype.request = async () => {
            if (!asked++) throw new DOMException("No gesture", "NotAllowedError");
            return {released: false, release() {}};
        };"""
    )
    sit(phone, site, [7, "KD 2C", 7], RUN, seat=1)
    wait_for(phone, "() => asked", 1)
    tap(phone, "KD 2C")
    expect(card(phone, "2C")).to_have_attribute("aria-pressed", "true")
    assert phone.evaluate("asked") == 2


def test_a_page_whose_socket_gets_no_answer_says_so_and_keeps_trying(phone, site):
    down = [True]
    phone.route_web_socket("**/ws*", lambda ws: ws.close() if down else ws.connect_to_server())
    phone.goto(f"{site.url}/r/{seed_room(site, [7, 7, 7], RUN).code}?watch")
    expect(phone.get_by_role("status")).to_contain_text("The server is not answering")
    down.clear()
    expect_table(phone, RUN)
