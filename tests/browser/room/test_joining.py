import httpx
from playwright.sync_api import expect

from manipulation_rummy.rules.house_rules import Rules
from tests.browser.connection_driver import Line
from tests.browser.devices import DESKTOP, LAN_HOST, action, name_held_up, press, sign_in
from tests.browser.room_driver import (
    ask_to_join,
    choose,
    create,
    enter,
    from_menu,
    join,
    notice,
    own_seat,
    seat_names,
    wait_for_own_rooms,
    words,
)
from tests.browser.table_driver import expect_table, tap
from tests.support.client import Player, create_room
from tests.support.positions import NAMES, seed_room

PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")


def link_to(site, code):
    return f"{site.url}/r/{code}"


def double_tap(locator):
    """Both taps land before any answer can."""
    expect(locator).to_be_enabled()
    locator.evaluate("(button) => { button.click(); button.click(); }")


def posts(page):
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    return sent


def test_a_code_joins_however_it_is_typed(phone, site):
    code = "X"
    while code.isalpha():
        code, _ = create_room(site, 1)
    phone.goto(site.url)
    phone.locator('[name="name"]').fill("East")
    phone.locator('[name="code"]').fill(
        f" {code[:4]} - {code[4:]} ".lower().translate(PERSIAN_DIGITS)
    )
    press(action(phone, "join"))
    expect(own_seat(phone)).to_have_text("East")
    assert phone.url == link_to(site, code)


def test_of_two_who_take_the_last_seat_one_is_told_that_the_room_is_full(devices, site):
    code, _ = create_room(site, 7)
    quick, slow = devices.open(), devices.open()
    held = []
    slow.route("**/seats", lambda route: held.append(route))
    with slow.expect_request("**/seats"):
        ask_to_join(slow, link_to(site, code), "Slow")
    join(quick, link_to(site, code), "Quick")
    with slow.expect_response("**/seats") as answer:
        held[0].continue_()
    assert answer.value.status == 409
    expect(slow.get_by_role("alert")).to_have_text("This room is full. You can still watch.")
    choose(slow, "Just watch")
    expect(seat_names(slow)).to_have_text([*NAMES[:7], "Quick"])


def test_a_taken_name_never_gives_the_seat_of_its_owner(phone, site):
    code, _ = create_room(site, 1)
    ask_to_join(phone, link_to(site, code), "nORTH")
    expect(phone.get_by_role("alert")).to_contain_text("Choose another name.")
    phone.locator('[name="name"]').fill("East")
    press(action(phone, "join"))
    expect(seat_names(phone)).to_have_text(["North", "East"])
    expect(own_seat(phone)).to_have_text("East")


def test_a_double_tap_makes_one_room_one_seat_and_one_deal(devices, site):
    host, guest = devices.open(), devices.open()
    line = Line(host)
    created, joined = posts(host), posts(guest)
    host.goto(site.url)
    host.locator('[name="name"]').fill("North")
    double_tap(action(host, "create"))
    guest.goto(host.locator('[name="link"]').input_value())
    guest.locator('[name="name"]').fill("East")
    double_tap(action(guest, "join"))
    expect(own_seat(guest)).to_have_text("East")
    expect(seat_names(host)).to_have_count(2)
    # Start is tapped while the answer to the bot is still on its way.
    line.hears = False
    tap(host, "add-bot add-easy-bot")
    line.wait_for("add_bot")
    choose(host, "Close")
    double_tap(action(host, "start"))
    line.wait_for("start")
    host.evaluate("dispatchEvent(new Event('offline'))")
    expect(host.locator(".play .seat")).to_have_count(3)
    assert line.sent["start"] == 1
    games = site.http("GET", f"/api/rooms/{host.url.rpartition('/')[2]}/games").json()["games"]
    assert (len(created), len(joined), len(games)) == (1, 1, 1)


def test_names_are_shown_as_typed(devices, site):
    names = ["<b>x</b>", "O'Neil", "زرغونه", "👨‍👩‍👧‍👦"]
    host = devices.open()
    link = create(host, site.url, names[0])
    for name in names[1:]:
        join(devices.open(), link, name)
    expect(seat_names(host)).to_have_text(names)


def test_a_blank_name_or_an_unknown_code_is_explained(phone, site):
    phone.goto(site.url)
    phone.locator('[name="name"]').fill("  ")
    press(action(phone, "create"))
    expect(phone.get_by_role("alert")).to_have_text("Type your name first.")
    phone.locator('[name="code"]').fill("ZZZZ-ZZZZ")
    press(action(phone, "join"))
    expect(phone.get_by_role("alert").last).to_contain_text("There is no room with that code.")


def test_a_known_player_who_is_quicker_than_the_line_needs_no_name(phone, site):
    _, [key] = create_room(site, 1)
    sign_in(phone, site.url, key)
    with name_held_up(phone):
        phone.goto(site.url)
        wait_for_own_rooms(phone)
        press(action(phone, "create"))
    expect(own_seat(phone)).to_have_text("North")


def test_a_link_to_an_unknown_room_offers_a_way_on(phone, site):
    code, _ = create_room(site, 1)
    phone.goto(link_to(site, "ZZZZZZZZ"))
    expect(phone.get_by_role("heading")).to_have_text("No such room")
    phone.locator('[name="code"]').fill(code)
    press(action(phone, "join"))
    expect(phone.get_by_text(words("At the table: North."))).to_be_visible()


def test_a_reload_and_a_second_tab_return_to_the_same_seat(phone, site):
    code, _ = create_room(site, 1)
    join(phone, link_to(site, code), "East")
    phone.reload()
    expect(own_seat(phone)).to_have_text("East")
    tab = phone.context.new_page()
    tab.goto(link_to(site, code.lower()))
    expect(own_seat(tab)).to_have_text("East")
    expect(seat_names(tab)).to_have_count(2)


def test_a_link_to_a_running_game_watches_it(phone, site):
    room = seed_room(site, [7, 7, 7], "3S 4S 5S")
    phone.goto(link_to(site, room.code))
    expect_table(phone, "3S 4S 5S")
    expect(phone.locator("[data-card]")).to_have_count(3)


def test_play_now_needs_one_tap_and_no_name(phone, site):
    phone.goto(site.url)
    press(action(phone, "play-now"))
    expect(phone.locator(".my-turn")).to_be_visible()
    expect(phone.locator('[data-zone="hand"] [data-card]')).to_have_count(7)


def test_the_link_is_copied_over_plain_http(desktop, site):
    link = create(desktop, f"http://{LAN_HOST}:{site.port}")
    assert desktop.evaluate("navigator.clipboard") is None
    choose(desktop, "Copy")
    expect(desktop.get_by_text("The link is copied.")).to_be_visible()
    choose(desktop, "Back")
    wait_for_own_rooms(desktop)
    desktop.locator('[name="code"]').click()
    desktop.keyboard.press("ControlOrMeta+v")
    expect(desktop.locator('[name="code"]')).to_have_value(link)


def test_the_host_sets_every_house_rule(phone, site):
    code, keys = create_room(site, 2)
    enter(phone, site, code, keys[0])
    press(action(phone, "change-rules"))
    phone.locator('[name="target"]').select_option("other")
    target = phone.locator('[name="target-other"]')
    target.fill("252")
    target.blur()
    expect(phone.locator(".error")).to_contain_text("in steps of 5")
    target.fill("۲۵۰")
    target.blur()
    phone.locator('[name="rounds"]').select_option("3")
    phone.locator('[name="turn_seconds"]').select_option("60")
    phone.locator('[name="strict"]').check()
    phone.locator('[name="hints"]').uncheck()
    wanted = {"target": 250, "rounds": 3, "strict": True, "hints": False, "turn_seconds": 60}
    guest = Player(site, code, keys[1])
    wanted = Rules().model_dump() | wanted
    assert guest.until(lambda view: not view["room"]["rules"]["hints"])["room"]["rules"] == wanted
    guest.close()


def test_the_host_adds_a_bot_and_removes_a_guest(devices, site):
    code, keys = create_room(site, 2)
    host, guest = devices.open(DESKTOP), devices.open()
    enter(host, site, code, keys[0])
    enter(guest, site, code, keys[1])
    expect(action(host, "start")).to_be_enabled()
    tap(host, "add-bot add-hard-bot remove-players")
    expect(action(guest, "start")).to_have_count(0)
    choose(host, "Remove East")
    press(action(host, "confirm"))
    expect(seat_names(host)).to_have_text(["North", "Bot Momo"])
    expect(action(guest, "join")).to_be_visible()
    expect(notice(guest, "lost")).to_contain_text("The host removed you from the table.")
    choose(host, "Remove Bot Momo")
    expect(action(host, "start")).to_be_disabled()


def test_the_others_can_start_when_the_host_closes_the_tab(devices, site):
    code, keys = create_room(site, 3)
    host, guest = devices.open(), devices.open()
    enter(host, site, code, keys[0])
    enter(guest, site, code, keys[1])
    host.close()
    press(action(guest, "start"))
    expect(guest.locator(".play")).to_be_visible()


def test_the_host_sees_who_is_in_a_lesson(phone, desktop, site):
    code, keys = create_room(site, 2)
    enter(desktop, site, code, keys[0])
    enter(phone, site, code, keys[1])
    choose(phone, "Learn to play")
    expect(desktop.locator(".lobby-foot")).to_contain_text(words("East is in a lesson."))
    phone.go_back()
    expect(desktop.locator(".lobby")).not_to_contain_text("lesson")


def test_a_game_that_starts_closes_the_tutorial(phone, site):
    code, keys = create_room(site, 3)
    host = Player(site, code, keys[0])
    enter(phone, site, code, keys[1])
    choose(phone, "Learn to play")
    expect(phone).to_have_url(f"{site.url}/learn")
    expect(phone.locator("main [data-card]").first).to_be_visible()
    host.do("start")
    assert host.room["seats"][1]["online"]
    expect(phone).to_have_url(link_to(site, code))
    expect(notice(phone, "started")).to_contain_text("The game has started")
    expect(phone.locator('[data-zone="hand"] [data-card]')).to_have_count(7)
    host.close()


def test_a_guest_who_leaves_the_lobby_frees_the_seat(phone, site):
    code, keys = create_room(site, 2)
    enter(phone, site, code, keys[1])
    from_menu(phone, "Leave for good")
    press(action(phone, "confirm"))
    expect(action(phone, "create")).to_be_visible()
    phone.goto(link_to(site, code))
    expect(phone.get_by_text(words("At the table: North."))).to_be_visible()


def test_a_name_that_looks_like_another_is_explained(phone, site):
    code, _ = create_room(site, 1)
    ask_to_join(phone, link_to(site, code), "N0rth")
    expect(phone.get_by_role("alert")).to_contain_text(words("N0rth looks too much like North."))


def test_a_typed_name_is_kept_from_the_home_page_to_the_room_and_over_a_reload(phone, site):
    code, _ = create_room(site, 2)
    phone.goto(site.url)
    phone.locator('[name="name"]').fill("East")
    phone.locator('[name="code"]').fill(code)
    press(action(phone, "join"))
    expect(phone.get_by_role("button", name=words("I am East"))).to_be_visible()
    phone.reload()
    expect(phone.locator('[name="name"]')).to_have_value("East")


def lose_answers(page, pattern, times):
    """The server acts on the request, but neither its answer nor its cookie arrives."""

    def swallow(route):
        sent = route.request
        httpx.post(sent.url, json=sent.post_data_json, trust_env=False).raise_for_status()
        route.abort()

    page.route(pattern, swallow, times=times)


def test_joining_is_tried_again_when_its_answer_is_lost_even_after_a_reload(phone, site):
    code, _ = create_room(site, 1)
    lose_answers(phone, "**/seats", times=3)
    ask_to_join(phone, link_to(site, code), "East")
    expect(phone.get_by_role("alert")).to_contain_text("There is no connection.")
    phone.reload()
    press(action(phone, "join"))
    expect(own_seat(phone)).to_have_text("East")
    expect(seat_names(phone)).to_have_text(["North", "East"])


def test_an_invitation_names_the_game_that_the_room_plays(phone, site):
    code, _ = create_room(site, 1, game="tiles")
    phone.goto(link_to(site, code))
    expect(phone.get_by_role("heading", level=1)).to_have_text("You are invited to a game")
    expect(phone.locator("form")).to_contain_text("Tile rummy14 numbered tiles")

    code, _ = create_room(site, 1, game="tiles", deal=10)
    phone.goto(link_to(site, code))
    expect(phone.locator("form")).to_contain_text(words("Tile rummy, with changes"))
    expect(phone.locator("form")).not_to_contain_text("14")
