"""Choosing a game and its rules in the lobby."""

from contextlib import closing

from playwright.sync_api import expect

from tests.browser.devices import action, assert_accessible, press, wait_beside
from tests.browser.room_driver import (
    choose,
    create,
    enter,
    summary,
    wait_for_own_rooms,
    wait_until_taken,
    words,
)
from tests.browser.table_driver import sit
from tests.support.client import Player, create_room


def choose_game(page, game):
    set_rule(page, "game", game)


def set_rule(page, name, value):
    page.locator(f'select[name="{name}"]').select_option(str(value))


def type_rule(page, name, text):
    set_rule(page, name, "other")
    field = page.locator(f'[name="{name}-other"]')
    field.fill(text)
    return field


def rules_shown(page):
    return page.locator(".rules-panel")


def dealt_rules(site, code, key):
    with closing(Player(site, code, key)) as player:
        return player.until(lambda view: view["game"])["game"]["rules"]


def test_a_guest_sees_the_chosen_game_and_that_it_was_changed(devices, site):
    code, keys = create_room(site, 2)
    host, guest = devices.open(), devices.open()
    enter(host, site, code, keys[0])
    enter(guest, site, code, keys[1])
    expect(rules_shown(guest)).to_contain_text("Manipulation")
    expect(host.locator('[name="jokers"]')).to_be_hidden()

    choose_game(host, "vatikan")
    expect(rules_shown(guest)).to_contain_text("There are 2 jokers.")
    expect(rules_shown(guest)).not_to_contain_text("with changes")
    press(action(host, "change-rules"))
    set_rule(host, "jokers", 0)
    for page in host, guest:
        expect(rules_shown(page)).to_contain_text(words("Vatikan, with changes"))
        expect(rules_shown(page).locator("strong")).to_have_text("There are no jokers.")
    assert_accessible(host)

    press(action(host, "restore-rules"))
    expect(rules_shown(guest)).to_contain_text("There are 2 jokers.")
    choose(guest, "Short lesson: Vatikan")
    expect(guest).to_have_url(f"{site.url}/learn?game=vatikan")


def test_start_waits_for_a_wrong_number_to_be_corrected(phone, site):
    code, keys = create_room(site, 2)
    enter(phone, site, code, keys[0])
    press(action(phone, "change-rules"))
    target = type_rule(phone, "target", "40")
    seconds = type_rule(phone, "turn_seconds", "20")
    press(action(phone, "change-rules"))
    press(action(phone, "start"))
    expect(target).to_be_focused()
    expect(phone.get_by_role("alert")).to_have_count(2)

    target.fill("50")
    press(action(phone, "start"))
    expect(seconds).to_be_focused()
    seconds.fill("45")
    # In Safari a tap on a button leaves the focus in the field.
    action(phone, "start").dispatch_event("click")
    rules = dealt_rules(site, code, keys[1])
    assert (rules["target"], rules["turn_seconds"]) == (50, 45)


def test_start_waits_for_a_change_on_its_way_and_typing_sends_only_one(phone, site):
    held = []

    def hold_back(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda text: held.append((server, text)) if "set_rules" in text else server.send(text)
        )

    phone.route_web_socket("**/ws?*", hold_back)
    code, keys = create_room(site, 2)
    enter(phone, site, code, keys[0])
    press(action(phone, "change-rules"))
    type_rule(phone, "opening", "").press_sequentially("100")
    press(action(phone, "start"))
    expect(phone.locator("body.working")).to_be_attached()
    [(server, change)] = wait_beside(phone, lambda: held)
    server.send(change)
    expect(action(phone, "start")).to_have_count(0)
    assert dealt_rules(site, code, keys[1])["opening"] == 100


def test_too_few_cards_are_pointed_out_before_start(phone, site):
    code, keys = create_room(site, 4, game="tiles")
    enter(phone, site, code, keys[0])
    press(action(phone, "change-rules"))
    set_rule(phone, "decks", 1)
    warning = phone.get_by_role("alert")
    expect(warning).to_contain_text("This deal needs 60 tiles, and the game has 54.")
    # Many changes make the list under the warning taller than a small screen.
    phone.set_viewport_size({"width": 320, "height": 480})
    changes = {"ace": "round", "draws": 2, "opening": 51, "values": "face", "scoring": "penalty"}
    for name, value in {**changes, "rounds": 3, "turn_seconds": 300}.items():
        set_rule(phone, name, value)
    phone.evaluate("scrollTo(0, 0)")
    press(action(phone, "start"))
    expect(warning).to_be_in_viewport(ratio=1)
    set_rule(phone, "deal", 12)
    expect(warning).to_have_count(0)
    press(action(phone, "start"))
    assert dealt_rules(site, code, keys[1])["deal"] == 12


def test_the_next_room_has_the_hosts_last_rules_and_play_now_does_not(phone, site):
    create(phone, site.url)
    choose_game(phone, "machiavelli")
    press(action(phone, "change-rules"))
    set_rule(phone, "rounds", 2)
    wait_until_taken(phone, "rounds", 2)
    phone.goto(site.url)
    wait_for_own_rooms(phone)
    press(action(phone, "create"))
    expect(phone.locator('[name="game"]')).to_have_value("machiavelli")
    expect(rules_shown(phone)).to_contain_text("ends after 2 rounds")

    phone.goto(site.url)
    wait_for_own_rooms(phone)
    press(action(phone, "play-now"))
    expect(phone.locator("[data-zone=hand] [data-card]")).to_have_count(7)


def test_remembered_rules_that_the_server_refuses_are_forgotten(phone, site):
    phone.goto(site.url)
    phone.evaluate("""localStorage["manipulation.rules"] = '{"game": "canasta"}'""")
    create(phone, site.url)
    expect(phone.locator('[name="game"]')).to_have_value("manipulation")


def test_a_change_after_a_game_is_told_to_those_who_still_look_at_the_result(phone, site):
    room = sit(phone, site, ["6S", "2D"], "3S 4S 5S", seat=1, rounds=1, turn_seconds=600)
    with closing(Player(site, room.code, room.keys[0])) as host:
        host.do("end_game")
        expect(summary(phone)).to_be_visible()
        told = summary(phone).locator(".rules-change")
        expect(told).to_have_count(0)
        host.do("set_rules", rules={"game": "vatikan", "jokers": 4, "turn_seconds": None})
        expect(told.get_by_role("listitem")).to_contain_text(
            [words("Vatikan, with changes"), "no time limit", "There are 4 jokers."]
        )
        expect(told).to_be_in_viewport()
