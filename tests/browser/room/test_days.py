import time
from contextlib import closing, contextmanager

from playwright.sync_api import expect

from tests.browser.devices import PHONE, action, assert_accessible, press, sign_in
from tests.browser.room_driver import (
    create,
    expect_scores,
    from_menu,
    join,
    notice,
    open_seat,
    summary,
    wait_for_own_rooms,
    wait_until_taken,
    words,
)
from tests.browser.stacked_deck import Stacked
from tests.browser.table_driver import card, expect_table, sit, status, tap, visit
from tests.support.client import Player, create_room
from tests.support.positions import seed_room

HOUR = 3600
HANDS = ["6S KD 2H", "7S QD 2C", "8S JD 2D"]
TABLE = "3S 4S 5S"
DAYS = {"pace": "days", "turn_hours": 24}
FITS = "box => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth"


@contextmanager
def dropping_in(page, link):
    page.goto(link)
    yield
    page.goto("about:blank")


def lay(server, room, seat, *cards):
    """Another player comes, adds cards to the table's one meld, and goes."""
    with closing(Player(server, room.code, room.keys[seat])) as player:
        player.do("play", table=[[*player.game["table"][0], *cards]])


def test_three_people_who_are_never_online_together_play_a_whole_game(devices, start_server):
    server = start_server(chance=Stacked)
    north, east, south = [devices.open(PHONE) for _ in range(3)]
    with dropping_in(north, server.url):
        north.locator('[name="name"]').fill("North")
        press(action(north, "create"))
        north.locator('[name="pace"]').select_option("days")
        link = north.locator('[name="link"]').input_value()
        press(action(north, "change-rules"))
        north.locator('[name="rounds"]').select_option("2")
        north.locator('[name="turn_hours"]').select_option("24")
        expect(north.get_by_text("A turn lasts at most 24 hours.")).to_be_visible()
        wait_until_taken(north, "turn_hours", 24)
    for page, name in ((east, "East"), (south, "South")):
        with dropping_in(page, link):
            expect(page.locator(".invitation")).to_contain_text("The game is played over days.")
            join(page, link, name)
            expect(page.get_by_text(words("Waiting for North to start"))).to_be_visible()
            expect(page.get_by_text("The game is played over days.")).to_be_visible()
            expect(page.locator(".seat-list")).not_to_contain_text("Away")

    with dropping_in(north, link):
        press(action(north, "start"))
        tap(north, "3S 4S 5S 6S 7S new-meld play")
        expect(north.locator(".deadline")).to_have_text(words("East's turn: 24 hours left"))
    with dropping_in(east, server.url):
        press(east.locator(".game-link.due"))
        expect(notice(east, "recap")).to_contain_text("Since you left: 1 turn.")
        tap(east, "5Sb 5S play")
        expect(action(east, "nudge")).to_be_visible()
        expect(notice(east, "recap")).to_be_hidden()
    with dropping_in(south, link):
        tap(south, "show-recap")
        expect_table(south, "3S 4S 5S 6S 7S")
        expect(south.locator(".recap-head")).to_contain_text("1 of 2")
        tap(south, "next")
        expect_table(south, "3S 4S 5S, 5S 6S 7S")
        tap(south, "skip-recap 8S 7S play")
        expect(action(south, "nudge")).to_be_visible()
    with dropping_in(north, link):
        tap(north, "draw")
        expect(card(north, "KC")).to_be_visible()
        tap(north, "KD KH KC new-meld play")
        expect_scores(north, [0, 45, 50], [0, 45, 50])
        press(action(north, "ready"))
        expect(action(north, "nudge")).to_be_visible()

    with dropping_in(east, link):
        expect(notice(east, "recap")).to_contain_text("a round has ended")
        tap(east, "show-recap next next")
        expect(east.locator(".recap-sheet")).to_contain_text(words("North went out!"))
        expect(east.locator(".recap-sheet .total")).to_have_text(["0", "45", "50"])
        assert_accessible(east)
        tap(east, "skip-recap 2C 3C 4C 5C 6C 7C 8Cb new-meld play")
        expect(summary(east)).to_contain_text("You win!")
    for page in (south, north):
        with dropping_in(page, link):
            expect(summary(page)).to_contain_text(words("East wins!"))
            expect_scores(page, [55, 0, 35], [55, 45, 85])
            tap(page, "show-recap")
            expect(status(page)).to_contain_text("laid")


def test_the_lobby_suggests_one_round_and_the_next_room_may_have_the_other_pace(phone, site):
    create(phone, site.url)
    press(phone.locator(".length-choice label").last)
    warning = phone.get_by_text("can take months")
    expect(warning).to_be_hidden()
    press(action(phone, "change-rules"))
    phone.locator('[name="turn_seconds"]').select_option("60")
    phone.locator('[name="pace"]').select_option("days")
    phone.locator('[name="turn_hours"]').select_option("48")
    phone.locator('[name="chat"]').uncheck()
    expect(warning).to_be_visible()
    press(phone.locator(".length-choice label").first)
    expect(warning).to_be_hidden()
    rules = phone.locator(".house-rules")
    for sentence in ("only 1 round", "over days", "48 hours", "Chat is off."):
        expect(rules).to_contain_text(sentence)
    wait_until_taken(phone, "rounds", 1)
    phone.reload()
    expect(rules).to_contain_text("only 1 round")
    expect(rules).not_to_contain_text("seconds")

    phone.goto(site.url)
    wait_for_own_rooms(phone)
    press(action(phone, "create"))
    phone.locator('[name="pace"]').select_option("live")
    expect(rules).to_contain_text("only 1 round")
    expect(rules).not_to_contain_text("hours")


def test_a_switch_of_pace_is_told_to_those_here_and_to_those_who_come_later(devices, site):
    host, here, later = [devices.open() for _ in range(3)]
    room = sit(host, site, HANDS, TABLE)
    visit(here, site, room, 1)
    visit(later, site, room, 2)
    later.goto("about:blank")
    expect(here.locator('[data-state="away"]')).to_have_count(1)
    from_menu(host, "For the host", "Pace and chat")
    host.locator('[name="pace"]').select_option("days")
    host.locator('[name="turn_hours"]').select_option("other")
    host.locator('[name="turn_hours-other"]').fill("5")
    host.locator('[name="chat"]').uncheck()
    assert_accessible(host)
    press(action(host, "save-pace"))
    expect(host.locator(".deadline")).to_have_text(words("Your turn: 5 hours left"))
    expect(here.locator('[data-state="away"]')).to_have_count(0)
    for page in (here, later):
        if page is later:
            visit(later, site, room, 2)
        expect(notice(page, "rules")).to_have_text(
            "The game now goes on over days. A turn lasts at most 5 hours. "
            "The host has turned chat off."
        )


def test_a_nudge_and_the_time_left_do_not_trust_the_phones_clock(phone, site):
    phone.clock.set_system_time(time.time() + 30 * 24 * HOUR)
    sit(phone, site, HANDS, TABLE, seat=1, hours_ago=3.5, **DAYS)
    expect(phone.locator(".deadline")).to_have_text(words("North's turn: 20 hours left"))
    press(action(phone, "nudge"))
    expect(status(phone)).to_contain_text(words("North gets a reminder"))
    expect(action(phone, "nudge")).to_contain_text("again in 60 min")
    assert_accessible(phone)
    action(phone, "nudge").tap(force=True)
    expect(status(phone)).to_contain_text("again in 60 minutes")


def test_over_days_a_bot_is_offered_only_for_a_player_who_is_overdue(phone, site):
    room = sit(phone, site, HANDS, TABLE, pace="days")
    tap(phone, "6S 3S play")
    expect(status(phone)).to_contain_text(words("Waiting for East."))
    open_seat(phone, 1)
    expect(phone.locator("dialog")).to_contain_text(words("North is the host."))
    expect(phone.get_by_role("button", name="Let a bot play")).to_have_count(0)

    room = seed_room(site, HANDS, TABLE, pace="days", hours_ago=73)
    visit(phone, site, room, 1)
    expect(notice(phone, "recap")).to_be_visible()
    press(notice(phone, "recap").get_by_role("button", name="Close"))
    expect(notice(phone, "absent")).to_contain_text(words("North has not moved for three days."))
    expect(phone.get_by_role("button", name="Let a bot play")).to_be_visible()


def test_missed_turns_are_stepped_through_by_keyboard_and_offered_only_once(desktop, site):
    room = sit(desktop, site, HANDS, TABLE, **DAYS)
    tap(desktop, "6S 3S play")
    expect(action(desktop, "nudge")).to_be_visible()
    lay(site, room, 1, "7Sa")
    expect(status(desktop)).to_contain_text(words("Waiting for South."))
    desktop.goto("about:blank")
    lay(site, room, 2, "8Sa")
    visit(desktop, site, room, 0)
    expect(notice(desktop, "recap")).to_contain_text("Since you left: 1 turn.")
    action(desktop, "show-recap").press("Enter")
    expect(action(desktop, "next")).to_be_focused()
    expect(status(desktop)).to_contain_text(words("South laid"))
    desktop.keyboard.press("ArrowLeft")
    expect_table(desktop, "3S 4S 5S 6S 7S")
    desktop.keyboard.press("ArrowLeft")
    expect(status(desktop)).to_have_text("The table after your last turn.")
    desktop.keyboard.press("Enter")
    expect(status(desktop)).to_contain_text(words("East laid"))
    assert_accessible(desktop)
    desktop.keyboard.press("Escape")
    expect(action(desktop, "draw")).to_be_visible()

    asked = []
    desktop.on("request", lambda request: asked.append(request.url))
    desktop.reload()
    expect(action(desktop, "draw")).to_be_enabled()
    assert not [url for url in asked if url.endswith("/missed")]
    expect(notice(desktop, "recap")).to_be_hidden()


def test_the_offer_of_missed_turns_hides_neither_a_hint_nor_what_a_meld_lacks(phone, site):
    sit(phone, site, HANDS, TABLE, **DAYS)
    expect(notice(phone, "recap")).to_be_visible()
    tap(phone, "KD new-meld")
    expect_table(phone, f"{TABLE}, KD")
    expect(status(phone)).to_contain_text("needs two more")
    tap(phone, "undo hint")
    expect(status(phone)).to_contain_text("You have a play.")
    offer = notice(phone, "recap").bounding_box()
    assert offer["y"] + offer["height"] <= phone.locator(".felt").bounding_box()["y"]


def test_a_live_game_offers_missed_turns_after_a_while_but_not_after_a_moment(phone, site):
    for minutes, offers in ((0, 0), (5, 1)):
        room = sit(phone, site, HANDS, TABLE)
        tap(phone, "6S 3S play")
        expect(status(phone)).to_contain_text(words("East is playing."))
        phone.goto("about:blank")
        lay(site, room, 1, "7Sa")
        lay(site, room, 2, "8Sa")
        phone.clock.set_system_time(time.time() + minutes * 60)
        visit(phone, site, room, 0)
        expect(action(phone, "draw")).to_be_enabled()
        expect(notice(phone, "recap")).to_have_count(offers)


def test_the_home_page_keeps_waiting_games_first_and_a_move_leads_to_the_next(phone, site):
    first = seed_room(site, HANDS, TABLE, hours_ago=0.5, **DAYS)
    key = first.keys[0]
    code, keys = create_room(site, 1, pace="days", turn_hours=72)
    assert site.http("POST", f"/api/rooms/{code}/seats", key, json={"name": "Me"}).is_success
    host = Player(site, code, keys[0])
    host.do("start")
    with closing(Player(site, code, key)) as me:
        if me.game["turn"] == 1:
            finish_turn(me)
    sign_in(phone, site.url, key)
    phone.clock.install()
    phone.goto(site.url)
    expect(phone.locator("[data-game] strong")).to_have_text(
        ["Your turn", words("Waiting for North")]
    )
    expect(phone.locator(".time-left")).to_have_text(["23 hours left", "3 days left"])

    host.until(lambda view: view["game"]["turn"] == 0)
    finish_turn(host)
    host.close()
    phone.clock.fast_forward(30_000)
    expect(phone.locator(".game-link.due")).to_have_count(2)
    press(phone.locator(".game-link").first)
    tap(phone, "6S 3S play")
    assert action(phone, "next-game").evaluate(FITS)
    tap(phone, "next-game")
    expect(phone).to_have_url(f"{site.url}/r/{code}")
    expect(phone.locator(".my-turn")).to_be_visible()


def finish_turn(player):
    turn = player.game["turn"]
    while player.game["turn"] == turn:
        player.move()
