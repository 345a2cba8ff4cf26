"""The recovery key, and shutting out a lost device."""

from contextlib import closing
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.devices import action, press, sign_in, wait_beside
from tests.browser.room_driver import choose, enter, from_menu, notice, summary, words
from tests.browser.table_driver import expect_hand, expect_table, sit, tap
from tests.nodes.pair import running_nodes
from tests.support.client import Player, create_room
from tests.support.pads import KeptPad
from tests.support.positions import seed_room


def type_key(page, code):
    page.locator('[name="transfer-code"]').fill(code)
    tap(page, "look redeem")


def kept(page):
    return page.evaluate("JSON.stringify(localStorage)")


def test_a_new_phone_gets_all_back_from_the_key_and_shuts_out_the_lost_one(
    devices, postgres, tmp_path
):
    lost, new = devices.open(), devices.open()
    with running_nodes(tmp_path, postgres.new_database()) as (one, other):
        room = sit(lost, one, ["6S KD", 7], "3S 4S 5S", pace="days")
        key, day = room.keys[0], str(datetime.now(UTC).date())
        pad = KeptPad(one, key=key)
        answer = one.http("GET", f"/api/puzzles/normal/{day}").json()["answer"]
        one.http("POST", "/api/me/daily", key, json={"day": day, "answer": answer})
        with closing(Player(one, room.code, room.keys[1])) as east:
            east.do("say", text="Your turn, North")
        from_menu(lost, "Settings", "My name and devices", "Recovery key")
        tap(lost, "make-key")
        with lost.expect_download() as saved:
            tap(lost, "save-key")
        choose(lost, "Back to the room")
        tap(lost, "chat")
        lost.locator('[name="message"]').fill("Never sent")
        assert "Never sent" in kept(lost)

        new.goto(f"{other.url}/games")
        choose(new, "I have played before")
        type_key(new, saved.value.path().read_text(encoding="utf-8"))
        press(new.locator('[data-device="other"] button'))
        tap(new, "confirm")
        expect(new.locator("[data-device]")).to_have_count(1)
        expect(new.get_by_text("Is one of these lost?")).to_have_count(0)
        expect(lost.locator("dialog h2")).to_have_text("This device was removed")
        expect(lost.locator(".melds")).to_be_visible()
        expect_hand(lost, "")
        assert "Never sent" not in kept(lost)

        press(new.locator(f'[data-game="{room.game}"] a'))
        expect_hand(new, "6S KD")
        tap(new, "6S 5S play")
        expect_table(lost, "3S 4S 5S 6S")
        from_menu(new, "For the host")
        expect(new.get_by_role("button", name="End the game")).to_be_visible()
        new.goto(f"{other.url}/r/{room.code}")
        tap(new, "chat")
        expect(new.locator("dialog")).to_contain_text("Your turn, North")
        new.goto(f"{other.url}/pad/{pad.id}")
        expect(action(new, "enter-round")).to_be_visible()
        new.goto(f"{other.url}/practice")
        expect(new.locator(".streak")).to_contain_text("1 day in a row")


def test_someone_alone_against_bots_comes_back_by_their_key(phone, site):
    room = seed_room(site, ["6S KD", 7], "3S 4S 5S", bots={1: "easy"}, pace="days")
    code = site.http("POST", "/api/me/recovery", room.keys[0]).json()["code"]
    phone.goto(f"{site.url}/r/{room.code}")
    choose(phone, "Ask for a seat")
    expect(action(phone, "played-before")).to_be_visible()
    choose(phone, "I am North")
    expect(notice(phone, "asking")).to_contain_text("Nobody is here to answer.")
    press(notice(phone, "asking").get_by_role("link", name="Use my recovery key"))

    stored = []
    phone.route("**/redeem", lambda route: (stored.append(kept(phone)), route.continue_()))
    type_key(phone, code)
    wait_beside(phone, lambda: stored)
    assert "attempt" in stored[0] and code[:5] not in stored[0]
    press(phone.locator(".panel").get_by_role("link", name="Back to the room"))
    expect_hand(phone, "6S KD")
    expect(phone.locator("dialog, [data-notice=claim]")).to_have_count(0)


def test_the_home_page_takes_a_key_and_puts_none_in_an_address(phone, site):
    room = seed_room(site, ["6S KD", 7], "3S 4S 5S")
    code = site.http("POST", "/api/me/recovery", room.keys[0]).json()["code"]
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    phone.goto(site.url)
    phone.locator('[name="code"]').fill(code[:-1])
    tap(phone, "join")
    expect(phone.get_by_text("There is no room with that code.")).to_be_visible()
    phone.locator('[name="code"]').fill(code.lower().replace("-", " "))
    tap(phone, "join")
    expect(phone.get_by_role("heading", name=words("Are you North?"))).to_be_visible()
    assert not [url for url in asked if code[:5] in url]


def test_a_key_is_offered_once_over_days_and_once_after_a_game(devices, site):
    phone = devices.open(newcomer=True)
    code, [key] = create_room(site, 1, pace="days")
    enter(phone, site, code, key)
    expect(notice(phone, "key")).to_be_visible()
    wait_beside(phone, lambda: "key-offered" in kept(phone))
    phone.reload()
    expect(notice(phone, "alerts")).to_be_visible()
    expect(notice(phone, "key")).to_be_hidden()

    for has_key in True, False:
        room = sit(phone, site, ["6S", "KD"], "3S 4S 5S", rounds=1)
        if has_key:
            site.http("POST", "/api/me/recovery", room.keys[0])
            phone.reload()
        tap(phone, "6S 5S play")
        expect(summary(phone)).to_be_visible()
        expect(notice(phone, "key")).to_have_count(0 if has_key else 1)
    choose(phone, "Get one")
    expect(action(phone, "make-key")).to_be_visible()
    phone.goto(f"{site.url}/r/{room.code}")
    expect(summary(phone)).to_be_visible()
    expect(notice(phone, "key")).to_be_hidden()


def test_a_device_that_was_removed_out_of_any_room_says_so_on_its_next_page(phone, site):
    code, [key] = create_room(site, 1)
    enter(phone, site, code, key)
    phone.goto(f"{site.url}/me")
    tap(phone, "remove-device")
    expect(phone.locator("dialog .warning")).to_contain_text("lose your games for good")
    choose(phone, "Keep it")

    made = site.http("POST", "/api/me/recovery", key).json()
    [own] = site.http("GET", "/api/me/devices", key).json()["devices"]
    site.http("DELETE", f"/api/me/devices/{own['id']}", key)
    choose(phone, "Back")
    expect(phone.locator("dialog h2")).to_have_text("This device was removed")
    choose(phone, "I have played before")
    type_key(phone, made["code"])
    expect(phone.locator('[data-device="this"]')).to_be_visible()
    phone.goto(made["url"])
    expect(phone.get_by_role("status")).to_contain_text(words("plays as North already"))


def test_no_button_moves_when_the_list_of_devices_comes_late(phone, site):
    def buttons():
        return phone.locator("main :is(a, button)").evaluate_all(
            "(all) => all.map((each) => [each.textContent, each.getBoundingClientRect().top])"
        )

    _, [key] = create_room(site, 1)
    sign_in(phone, site.url, key)
    held = []
    phone.route("**/api/me/devices", lambda route: held.append(route))
    phone.goto(f"{site.url}/me")
    wait_beside(phone, lambda: held)
    early = buttons()
    held[0].continue_()
    expect(action(phone, "remove-device")).to_be_visible()
    assert early
    assert buttons()[: len(early)] == early
