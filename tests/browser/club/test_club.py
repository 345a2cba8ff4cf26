"""Making a club, getting into it, and running it."""

import re

from playwright.sync_api import expect

from tests.browser.club_driver import from_club_menu, go, placings, tick, visit
from tests.browser.devices import action, name_held_up, press, sign_in, wait_beside
from tests.browser.pad_driver import expect_totals, type_round
from tests.browser.room_driver import choose, enter, from_menu, join, notice, seat_names, words
from tests.support.client import create_room
from tests.support.clubs import RunClub

MARGINS = dict.fromkeys(("top", "bottom", "left", "right"), "15mm")


def sheets(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter", margin=MARGINS)))


def test_the_way_leads_from_nothing_to_a_printed_table(phone, site):
    phone.goto(site.url)
    choose(phone, "Clubs")
    phone.locator("[name=title]").fill("Tuesdays")
    phone.locator("[name=name]").fill("Ana")
    press(action(phone, "create-club"))
    phone.locator("[name=names]").fill("1. Ana\n2. Bo\n3. Cy\n")
    press(action(phone, "add-names"))
    expect(phone.locator(".first-names")).to_have_count(0)

    press(action(phone, "pad"))
    press(action(phone, "rules"))
    press(phone.locator("label", has=phone.locator("[value=quick]")))
    press(action(phone, "save-rules"))
    expect(phone.locator("dialog")).to_have_count(1)
    tick(phone, "Cy", "Ana", "Bo")
    go(phone)
    type_round(phone, "0", "10", "45")
    press(action(phone, "play-again"))
    type_round(phone, "20", "0", "20")
    expect_totals(phone, "20 0 20")
    expect(phone.get_by_text("not sent yet")).to_have_count(0)
    press(action(phone, "club"))
    expect(phone.get_by_text("After 2 games")).to_be_visible()
    assert {name: row[:4] for name, row in placings(phone).items()} == {
        "Ana": ["1", "2", "1", "1.5"],
        "Cy": ["2", "2", "1", "1.25"],
        "Bo": ["3", "2", "0", "0.25"],
    }
    assert sheets(phone) == 1
    press(phone.get_by_role("link", name="Back"))
    expect(phone.locator(".my-clubs a")).to_contain_text("3 members")


def test_a_known_player_who_is_quicker_than_the_line_founds_and_joins_by_name(phone, site):
    _, [key] = create_room(site, 1)
    sign_in(phone, site.url, key)
    phone.goto(site.url)
    expect(phone.locator("[name=name]")).to_have_value("North")
    with name_held_up(phone):
        choose(phone, "Clubs")
        phone.locator("[name=title]").fill("Tuesdays")
        press(action(phone, "create-club"))
    expect(action(phone, "add-names")).to_be_visible()

    with name_held_up(phone):
        phone.goto(f"{site.url}/c/{RunClub(site, 'Ana', guests='North').code}")
        press(action(phone, "join-club"))
    choose(phone, "That is me")
    expect(action(phone, "withdraw")).to_be_visible()


def test_a_long_table_prints_on_one_sheet(desktop, site):
    names = [f"Player{number}x" for number in range(136)]
    club = RunClub(site, "Ana", guests=" ".join(names))
    for first in range(0, len(names), 8):
        club.play(**{name: seat for seat, name in enumerate(names[first : first + 8])})
    visit(desktop, club)
    expect(desktop.locator(".club-season tbody tr")).to_have_count(136)
    assert sheets(desktop) == 1


def test_a_guests_place_is_taken_over_with_an_organisers_yes(phone, desktop, site):
    club = RunClub(site, "Ana", guests="Bo")
    club.play(Ana=10, Bo=0)
    phone.goto(site.url)
    phone.locator("[name=code]").fill(f"Join us: {site.url}/c/{club.code}.")
    press(action(phone, "join"))
    expect(action(phone, "join-club")).to_be_visible()
    phone.locator("[name=name]").fill("bo")
    press(action(phone, "join-club"))
    choose(phone, "That is me")
    expect(action(phone, "withdraw")).to_be_visible()
    assert "Ana" not in phone.content()
    visit(desktop, club)
    press(action(desktop, "accept"))
    expect(phone.locator(".placings .own bdi")).to_have_text("Bo")

    from_club_menu(desktop, "settings")
    press(action(desktop, "replace-link"))
    press(action(desktop, "confirm"))
    wait_beside(phone, lambda: club.code not in desktop.url and phone.url == desktop.url)
    expect(phone.locator(".placings .own bdi")).to_have_text("Bo")


def test_an_organiser_strikes_a_game_and_ends_a_season(phone, site):
    club = RunClub(site, "Ana", guests="Bo")
    club.play(Ana=10, Bo=0)
    mistake = club.play(Ana=0, Bo=10)
    visit(phone, club)
    press(action(phone, "results"))
    press(phone.locator(f'[data-game="{mistake}"] button'))
    expect(phone.locator("dialog").get_by_text(words("Struck out by Ana"))).to_be_visible()
    phone.keyboard.press("Escape")
    from_club_menu(phone, "seasons")
    press(action(phone, "end-season"))
    press(action(phone, "confirm"))
    press(phone.get_by_role("link", name=words("Won by Bo")))
    expect(phone.locator(".placings bdi")).to_have_text(["Bo", "Ana"])


def test_an_organiser_swaps_two_by_keyboard_and_a_member_opens_their_table(phone, desktop, site):
    club = RunClub(site)
    first, second = map(club.names_at, club.evening(table_size=2)["tables"])
    visit(desktop, club)
    action(desktop, "swap").press("Enter")
    for name in first[0], second[0]:
        desktop.get_by_role("checkbox", name=name).press("Space")
    action(desktop, "go").press("Enter")
    expect(desktop.locator('[data-table="1"]')).to_contain_text(second[0])
    table = next(names for names in ([second[0], first[1]], [first[0], second[1]]) if "Bo" in names)
    visit(phone, club, "Bo")
    press(action(phone, "open-pad"))
    expect(phone.locator(".pad-totals bdi")).to_have_text(table)


def test_a_room_becomes_a_club_and_asks_a_newcomer_to_join_it(phone, desktop, site):
    code, [host, _] = create_room(site, 2)
    enter(desktop, site, code, host)
    from_menu(desktop, "Make this a club")
    expect(action(desktop, "members")).to_contain_text("2 members")

    join(phone, f"{site.url}/r/{code}", "Zed")
    press(notice(phone, "club").get_by_role("button", name="Join"))
    expect(notice(phone, "club")).to_have_count(0)
    press(phone.get_by_role("link", name="Back"))
    expect(action(phone, "members")).to_contain_text("3 members")
    press(action(phone, "online"))
    tick(phone, "East")
    go(phone)
    expect(seat_names(phone)).to_have_text(["Zed", "East"])
