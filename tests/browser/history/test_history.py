import csv
import itertools
import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, action, assert_accessible, press, sign_in
from tests.browser.pad_driver import type_round
from tests.browser.room_driver import choose, enter, summary, words
from tests.browser.stacked_deck import Stacked
from tests.browser.table_driver import card, expect_table, status, tap
from tests.support.client import create_room, sit_down
from tests.support.past import EASY_BOT, Past
from tests.support.positions import seed_room

NAMES = ["North", "East", "South"]
WORTH = {"A": 15, "K": 10, "Q": 10, "J": 10, "10": 10}


@pytest.fixture
def past(site):
    return Past(site)


def worth(hand):
    return sum(WORTH.get(name[:-2], 5) for name in hand)


def texts(*values):
    return [words(str(value)) for value in values]


def cells(page, selector, rows):
    expect(page.locator(f"{selector} tbody tr > *")).to_have_text(
        [re.compile(rf"^\W*{re.escape(str(value))}(\W*You)?\s*$") for row in rows for value in row]
    )


def downloaded(page):
    with page.expect_download() as download:
        press(action(page, "csv"))
    return download.value.path().read_text(encoding="utf-8-sig").splitlines()


def on_turn(player):
    player.until(lambda view: view["game"] and view["game"]["turn"] == view["you"])
    return player


def hands_at_the_end(table, round_number):
    """Each player's cards as their own socket showed them."""
    for player in table:
        player.until(lambda view: view["game"] and len(view["game"]["scores"]) == round_number)
    return [player.game["hand"] for player in table]


def play_first_round(page, table):
    _, east, south = table
    tap(page, "3S 4S 5S 6S 7S new-meld play")
    on_turn(east).do("play", table=[["3Sa", "4Sa", "5Sa"], ["5Sb", "6Sa", "7Sa"]])
    on_turn(south).do("play", table=[["3Sa", "4Sa", "5Sa"], ["5Sb", "6Sa", "7Sa", "8Sa"]])
    tap(page, "draw")
    expect(card(page, "KC")).to_be_visible()
    tap(page, "KD KH KC new-meld play")
    return hands_at_the_end(table, 1)


def test_two_games_in_a_room_show_in_the_list_sheet_standings_replay_and_csv(phone, start_server):
    server = start_server(chance=Stacked)
    code, keys = create_room(server, rounds=2)
    table = north, east, south = sit_down(server, code, keys)
    enter(phone, server, code, keys[0])
    press(action(phone, "start"))
    first = [play_first_round(phone, table)]
    east.do("ready")
    south.do("ready")
    press(action(phone, "ready"))
    east.until(lambda view: view["game"]["round"] == 2)
    east.do("play", table=[east.game["hand"]])
    first.append(hands_at_the_end(table, 2))
    north.do("set_rules", rules={"rounds": 1})
    press(action(phone, "start"))
    for player in table:
        player.until(lambda view: view["game"]["phase"] == "playing")
    second = [play_first_round(phone, table)]

    sheets = [[list(map(worth, hands)) for hands in game] for game in (first, second)]
    totals = [list(map(sum, zip(*sheet, strict=True))) for sheet in sheets]
    assert [NAMES[each.index(min(each))] for each in totals] == ["East", "North"]

    expect(summary(phone)).to_contain_text("You win!")
    choose(phone, "Standings")
    means = [f"{round((one + two) / 3, 1):g}" for one, two in zip(*totals, strict=True)]
    league = zip(NAMES, (2, 2, 2), (1, 1, 0), means, (2, 1, 0), strict=True)
    cells(phone, ".overall", league)
    cells(phone, ".meetings", [("East", 1, 0, 1), ("South", 2, 0, 0)])
    heaviest = max(itertools.chain(*sheets[0], *sheets[1]))
    expect(phone.locator(".record b")).to_have_text(["7", "1", str(heaviest)])
    room_rows = list(csv.DictReader(downloaded(phone)))
    assert [int(row["points"]) for row in room_rows] == [*itertools.chain(*sheets[1], *sheets[0])]

    phone.goto(server.url)
    games = phone.locator("[data-games] .game-link")
    expect(games.locator("strong")).to_have_text(texts("You won", "East won"))
    expect(games.locator("b")).to_have_text(list(map(str, totals[1] + totals[0])))
    press(games.last)
    expect(phone.locator(".score-sheet .running")).to_have_text(
        list(map(str, sheets[0][0] + totals[0]))
    )
    expect(phone.locator(".score-sheet .taken")).to_have_text(
        texts(*(f"+{points}" if points else "Out" for points in itertools.chain(*sheets[0])))
    )
    expect(phone.locator(".round .card")).to_have_count(sum(map(len, itertools.chain(*first))))
    assert list(csv.reader(downloaded(phone), quoting=csv.QUOTE_NONNUMERIC)) == [
        ["Round", *NAMES],
        *([number, *points] for number, points in enumerate(sheets[0], 1)),
        ["Total", *totals[0]],
    ]

    press(action(phone, "replay").first)
    expect(phone.locator(".open-hands .card")).to_have_count(21)
    tap(phone, "next next")
    expect_table(phone, "3S 4S 5S, 5S 6S 7S")
    expect(phone).to_have_url(re.compile(r"/1\?turn=2$"))
    phone.reload()
    expect_table(phone, "3S 4S 5S, 5S 6S 7S")
    phone.locator('[name="turn"]').fill("1")
    expect_table(phone, "3S 4S 5S 6S 7S")
    tap(phone, "autoplay")
    expect(phone.locator(".status")).to_contain_text(words("North drew 1 card."))
    for seat, hand in enumerate(first[0]):
        shown = phone.locator(f'[data-seat="{seat}"] [data-card]')
        assert sorted(each.get_attribute("data-card") for each in shown.all()) == sorted(hand)
    expect(phone.locator(".holder b")).to_have_text(texts("Out", *sheets[0][0][1:]))


def test_the_home_page_leads_with_my_turn_and_dates_are_in_my_time_zone(devices, site, past):
    people = past.people()
    past.clock = itertools.count(1_700_000_000)  # 14 November 2023, 22:13 UTC
    due = past.room(*people)
    due.unfinished(turn=0)
    past.room(*people).unfinished(turn=1)
    past.room(*people).finished()
    page = devices.open(PHONE, timezone_id="Asia/Kabul")
    sign_in(page, site.url, past.key(people[0]))
    page.goto(site.url)
    expect(page.locator("[data-game] strong")).to_have_text(
        texts("Your turn", "Waiting for East", "You won")
    )
    expect(page.locator("time").first).to_have_text("15 Nov 2023, 02:43")
    expect(page.locator(".game-link").first).to_be_in_viewport()
    press(page.locator(".game-link").first)
    expect(page).to_have_url(f"{site.url}/r/{due.code}")


def test_an_unseen_result_leads_the_home_page_until_it_is_opened(phone, site, past):
    people = past.people()
    past.room(*people).finished(pace="days")
    past.room(*people).unfinished(turn=0)
    sign_in(phone, site.url, past.key(people[0]))
    phone.goto(site.url)
    headlines = phone.locator("[data-game] strong")
    expect(headlines).to_have_text(["You won", "Your turn"])
    with phone.expect_response("**/seen"):
        press(headlines.first)
    phone.go_back()
    expect(headlines).to_have_text(["Your turn", "You won"])


@pytest.mark.motion
def test_a_late_list_does_not_catch_a_tap_meant_for_play_now(phone, site, past):
    people = past.people()
    past.room(*people).unfinished(turn=0)
    sign_in(phone, site.url, past.key(people[0]))
    held = []
    phone.route("**/api/me/games?ended=false*", lambda route: held.append(route))
    animations = phone.context.new_cdp_session(phone)
    animations.send("Animation.setPlaybackRate", {"playbackRate": 0})
    phone.goto(site.url)
    play_now, link = action(phone, "play-now"), phone.locator(".game-link")
    expect(play_now).to_be_attached()
    expect(play_now).to_be_hidden()
    animations.send("Animation.setPlaybackRate", {"playbackRate": 1})
    expect(play_now).to_be_visible()

    animations.send("Animation.setPlaybackRate", {"playbackRate": 0})
    held[0].continue_()
    expect(link).to_have_css("pointer-events", "none")
    animations.send("Animation.setPlaybackRate", {"playbackRate": 1})
    expect(link).to_have_css("pointer-events", "auto")


def test_my_games_are_paged_and_filtered_and_come_back_after_a_lost_connection(phone, site, past):
    north, east, south, west = past.people("North East South West")
    with_west = past.room(north, west, EASY_BOT).finished()
    room = past.room(north, east, south)
    for _ in range(21):
        room.finished()
    listed = phone.locator("[data-game]")
    sign_in(phone, site.url, past.key(north))
    phone.route("**/api/me/games?*", lambda route: route.abort())
    phone.goto(f"{site.url}/games")
    expect(phone.get_by_role("alert")).to_contain_text("There is no connection.")
    phone.unroute_all()
    tap(phone, "retry")
    expect(listed).to_have_count(20)
    tap(phone, "more")
    expect(listed).to_have_count(22)
    expect(action(phone, "more")).to_be_hidden()

    phone.locator('[name="fellow"]').select_option(label="West")
    expect(listed).to_have_count(1)
    phone.reload()
    expect(listed).to_have_attribute("data-game", with_west)
    assert [row["player"] for row in csv.DictReader(downloaded(phone))] == [
        "North",
        "West",
        "Bot Momo",
    ]
    phone.locator('[name="room"]').select_option(room.code)
    expect(phone.get_by_text("None of your games fits these choices.")).to_be_visible()


def test_my_games_keep_current_and_back_finds_the_same_place_and_filter(phone, site, past):
    north, east = past.people("North East")
    room = past.room(north, east)
    for _ in range(23):
        room.finished([3, "KD"])
    listed = phone.locator("[data-game]")
    sign_in(phone, site.url, past.key(north))
    phone.clock.install()
    phone.goto(f"{site.url}/games")
    phone.locator('[name="room"]').select_option(room.code)
    tap(phone, "more")
    expect(listed).to_have_count(23)
    for go_back in (phone.go_back, lambda: choose(phone, "Back")):
        listed.nth(21).scroll_into_view_if_needed()
        place = listed.nth(21).bounding_box()
        press(listed.nth(21))
        expect(phone.locator(".score-sheet")).to_be_visible()
        go_back()
        expect(listed).to_have_count(23)
        expect(phone.locator('[name="room"]')).to_have_value(room.code)
        assert listed.nth(21).bounding_box() == place

    newest = room.finished([3, "KD"])
    phone.clock.fast_forward(30_000)
    expect(listed.first).to_have_attribute("data-game", newest)
    expect(listed).to_have_count(24)


def test_rooms_of_one_minute_against_bots_can_be_told_apart(phone, site, past):
    past.clock = itertools.repeat(1_700_000_000)
    north = past.person("Player")
    for _ in range(3):
        past.room(north, EASY_BOT).finished([3, "KD"])
    sign_in(phone, site.url, past.key(north))
    phone.add_init_script("""localStorage["manipulation.language"] = '"ps"'""")
    phone.goto(f"{site.url}/games")
    rooms = phone.locator('[name="room"] option')
    expect(rooms).to_have_count(4)
    assert len(set(rooms.all_text_contents())) == 4
    expect(phone.locator(".totals bdi").first).to_have_text("لوبغاړی")


def test_the_review_praises_no_round_that_a_hint_won(phone, site):
    room = seed_room(site, ["6S", "KD"], "3S 4S 5S")
    north, _ = sit_down(site, room.code, room.keys)
    north.do("hint")
    north.move()
    sign_in(phone, site.url, room.keys[0])
    phone.goto(f"{site.url}/g/{room.game}/1?review=1")
    expect(status(phone)).to_have_text("In your turns without a hint, you missed no chance.")


def test_a_game_that_i_left_is_listed_as_left_under_its_rooms_name(phone, site):
    room = seed_room(site, [7, 7, 7], game="vatikan")
    north, east, _ = sit_down(site, room.code, room.keys)
    north.do("set_room", name="<b>Sunday</b>")
    east.do("leave")
    sign_in(phone, site.url, room.keys[1])
    phone.goto(f"{site.url}/games")
    expect(phone.locator(".game-link strong")).to_have_text("You left")
    expect(phone.locator(".game-link .about")).to_have_text(words("Vatikan <b>Sunday</b>"))
    expect(phone.locator('[name="room"] option').last).to_contain_text("<b>Sunday</b>")
    press(phone.locator(".game-link"))
    expect(phone.locator(".verdict")).to_contain_text("<b>Sunday</b>")
    expect(phone.get_by_role("link", name="Go to the table")).to_be_hidden()
    choose(phone, "The room's standings")
    expect(phone.locator("h1")).to_have_text(words("Standings: <b>Sunday</b>"))


def test_wins_add_up_across_ways_of_scoring_and_points_never_do(phone, site, past):
    room = past.room(*past.people())
    room.finished([3, "KD", "5C"])
    room.finished([3, "KD", "5C"])
    tiles = room.finished(["QH", 3, "X"], game="tiles", opening=None)
    phone.goto(f"{site.url}/r/{room.code}/history")
    cells(phone, ".overall", [("North", 3, 2, 2), ("East", 3, 1, 1), ("South", 3, 0, 0)])
    for table, means in enumerate(("North 0 South 5 East 10", "East +42 North −12 South −30")):
        shown = phone.locator(".means").nth(table).locator("tbody tr > *")
        expect(shown).to_have_text(texts(*means.split()))
    expect(phone.locator('[data-record="heaviest_hand"] b')).to_have_text(["10", "30"])

    phone.goto(f"{site.url}/g/{tiles}")
    expect(phone.locator(".score-sheet .taken")).to_have_text(texts("−12", "+42", "−30"))
    expect(phone.locator("thead .won bdi")).to_have_text("East")
    heights = [mark.bounding_box()["y"] for mark in phone.locator(".chart > svg path").all()]
    frame = phone.locator(".chart > svg").bounding_box()
    assert frame["y"] < heights[1] < heights[0] < heights[2] < frame["y"] + frame["height"]


def test_a_replay_of_tiles_tells_a_last_draw_from_a_pass_and_names_the_opening(phone, site):
    room = seed_room(site, ["10H JH X", "KH KD KC"], stock="7S 8C", game="tiles")
    north, east = sit_down(site, room.code, room.keys)
    north.do("draw")
    on_turn(east).do("play", table=[east.game["hand"]])
    phone.goto(f"{site.url}/g/{room.game}/1?turn=1")
    expect(status(phone)).to_have_text(re.compile(r"^\W*North\W* drew 1 tile\.$"))
    expect(card(phone, "7S")).to_have_accessible_name(re.compile("black 7", re.IGNORECASE))
    tap(phone, "next")
    expect(status(phone)).to_contain_text("That was the opening. That was the last tile!")
    expect(phone.locator(".holder b")).to_have_text(texts("−58", "+58"))
    tap(phone, "review better")
    expect(status(phone)).to_contain_text("every tile is laid.")
    expect(phone.locator("[data-meld] [data-card]")).to_have_count(3)


def test_a_spreadsheet_is_split_as_the_readers_excel_expects(devices, site, past):
    game = past.room(*past.people()).finished()
    page = devices.open(PHONE, locale="de-DE")
    # Some browsers report a language that `Intl` refuses.
    page.add_init_script('Object.defineProperty(navigator, "language", {value: "de@posix"})')
    page.goto(f"{site.url}/g/{game}")
    assert downloaded(page)[-1] == '"Total";0;10;5'


def test_a_wrong_link_says_what_is_wrong_and_leads_on(phone, site, past):
    game = past.room(*past.people()).unfinished()
    for path, message in (
        ("/g/000000000000", "There is no such game."),
        (f"/g/{game}/1", "That round has not been played to its end."),
        ("/r/00000000/history", "There is no room with that code."),
    ):
        phone.goto(site.url + path)
        expect(phone.get_by_role("alert")).to_contain_text(message)
        expect(phone.get_by_role("link", name="Home page")).to_be_visible()


def test_every_page_fits_a_small_phone_and_is_accessible_in_italian(devices, site, past):
    people = [past.person(name) for name in ("North", "زرغونه", "W" * 24, "<b>x</b>")]
    room = past.room(*people, EASY_BOT)
    hands = [3, "KD KC QD QC JD JC", "AH AH AD AD", "5C", "2D"]
    game = room.finished(*(hands[shift:] + hands[:shift] for shift in range(5)), target=300)
    page = devices.open(
        PHONE, color_scheme="light", locale="it", viewport={"width": 320, "height": 568}
    )
    sign_in(page, site.url, past.key(people[0]))
    for path, ready in (
        ("/games", ".game-link"),
        (f"/g/{game}", ".round"),
        (f"/g/{game}/1?turn=1", ".meld"),
        (f"/g/{game}/1?review=1", ".meld"),
        (f"/r/{room.code}/history", ".game-link"),
        ("/me", "form"),
        ("/move#token", ".error"),
    ):
        page.goto(site.url + path)
        expect(page.locator(ready).first).to_be_visible()
        assert page.evaluate(_TOO_WIDE) == [], path
        assert_accessible(page)


@pytest.mark.parametrize("locale", ["en", "ps"])
def test_eight_long_names_and_their_losses_fit_a_small_phone(devices, site, past, locale):
    names = [
        f"{word} {number}"
        for number, word in enumerate(["Maximiliana Rosenbaum", "زرغونه احمدزۍ"] * 4)
    ]
    hands = [3, "KD KC QD X", "QC JD JC", "AH AD", "5C", "2D", "9H 9D X", "KH QH"]
    rounds = [hands[shift:] + hands[:shift] for shift in (0, 0, 1)]
    room = past.room(*map(past.person, names))
    game = room.finished(*rounds, game="tiles", opening=None, target=1000)
    page = devices.open(PHONE, locale=locale, viewport={"width": 320, "height": 568})

    page.goto(f"{site.url}/g/{game}")
    expect(page.locator("thead bdi")).to_have_text(names)
    assert page.evaluate(_TOO_WIDE) == []
    assert page.locator(".score-sheet :is(th, td)").evaluate_all(_CUT_OFF) == []
    assert page.locator(".went-out").first.bounding_box()["height"] < 32, "It takes one line."
    looks = page.locator(".legend .series").evaluate_all(_LOOKS)
    assert [len(set(each)) for each in zip(*looks, strict=True)] == [8, 8, 8]
    assert page.locator("tfoot td").nth(1).evaluate(_SIGN_IS_LEFT)

    page.goto(f"{site.url}/g/{game}/3?turn=1")
    expect(page.locator(".open-hands [aria-current]")).to_be_in_viewport(ratio=0.9)
    assert page.locator(".holder, .holder > *").evaluate_all(_CUT_OFF) == []
    assert len({round(held.bounding_box()["x"]) for held in page.locator(".held").all()}) == 1
    assert page.evaluate(_TOO_WIDE) == []


_CUT_OFF = """(boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.textContent)"""
_LOOKS = """(lines) => lines.map((line) => [getComputedStyle(line).color,
    line.firstChild.getAttribute("stroke-dasharray"), line.lastChild.getAttribute("d")])"""
_SIGN_IS_LEFT = """({firstChild: text}) => {
    const left = (at) => {
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().left;
    };
    const sign = text.data.indexOf("−");
    return left(sign) < left(sign + 1);
}"""
_TOO_WIDE = """() => [...document.querySelectorAll("html, main, .panel, .game-link, .replay > *")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className)"""


def test_a_suggested_namesake_is_picked_with_no_signal_and_the_pad_adds_to_the_record(
    site, phone, past
):
    north, east, namesake = past.people("North East East")
    for other, hands in (east, [3, "KD"]), (east, [3, "KD"]), (namesake, ["KD", 3]):
        past.room(north, other).finished(hands)
    sign_in(phone, site.url, past.key(north))
    phone.goto(f"{site.url}/pad")
    suggested = action(phone, "pick-fellow")
    expect(suggested).to_have_count(2)
    assert len(set(suggested.all_inner_texts())) == 2

    phone.route("**/api/**", lambda route: route.abort())
    phone.reload()
    names = phone.locator('[name="player-name"]')
    names.first.fill("North")
    press(suggested.last)
    expect(names.nth(1)).to_have_value("East")
    press(action(phone, "change-rules"))
    phone.locator('[name="target"]').select_option("100")
    press(action(phone, "start-pad"))
    type_round(phone, "", "100")
    phone.unroute_all()
    phone.reload()
    expect(phone.locator(".league.overall")).to_be_visible()

    phone.goto(f"{site.url}/games")
    expect(phone.locator(f'option[value="{east.player}"]')).to_contain_text("Score pad")
    for fellow, figures in (east, "300"), (namesake, "001"):
        phone.locator('[name="fellow"]').select_option(fellow.player)
        expect(phone.locator(".meetings td")).to_have_text(list(figures))
