from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.devices import action, press, sign_in
from tests.browser.room_driver import words
from tests.browser.table_driver import expect_hand, expect_table, finish_too_early, status, tap
from tests.practice.planting import MISSES, Club, figures
from tests.support.client import Player
from tests.support.past import EASY_BOT


@pytest.fixture
def club(site, phone):
    made = Club(site)
    sign_in(phone, site.url, made.key(made.north))
    return made


def advice(page):
    return page.locator(".advice")


def listed(page, count):
    links = page.locator("[data-miss]")
    expect(links).to_have_count(count)
    return [link.get_attribute("data-miss") for link in links.all()]


def test_the_page_shows_the_planted_misses_and_leads_to_those_of_a_kind(phone, site, club):
    phone.goto(site.url)
    press(action(phone, "menu"))
    press(phone.locator('[href="/practice"]'))
    expect(phone.get_by_text("come here as puzzles")).to_be_visible()

    games = {skill: club.plant(skill) for skill in MISSES}
    second_split = club.plant("split")
    club.plant("add", "hint", "pass")
    club.plant("add", "bot:pass")
    club.play("3S 4S 5S", "9D 9H 9C", "out")
    with club.reviews_held_back():
        phone.reload()
        expect(phone.locator(".reviews-waiting")).to_contain_text("12 rounds still wait")
    club.stats()
    expect(phone.locator(".reviews-waiting")).to_be_empty()
    shown = ["1", "in 12 games", "1", "in 12 rounds", "10%", "of 10 chances"]
    expect(phone.locator("[data-figure] dd")).to_have_text(shown)
    expect(phone.locator(".found-chart li")).to_have_count(10)
    expect(phone.locator(".most-missed")).to_have_text("Splitting a sequence")
    expect(phone.locator("[data-skill]")).to_have_count(len(MISSES))
    assert listed(phone, 3) == [
        games[each] for each in ("free_joker", "borrow_sequence", "opening")
    ]
    tap(phone, "more")
    assert set(listed(phone, 9)) == {*games.values(), second_split}

    tap(phone, "practise")
    assert listed(phone, 2) == [second_split, games["split"]]
    tap(phone, "new-puzzle")
    expect(phone.get_by_role("heading", name="Easy puzzle")).to_be_visible()

    phone.goto(f"{site.url}/practice?skill=free_joker")
    tap(phone, "new-puzzle")
    expect(phone.locator("[data-zone=table] [data-card=Xa]")).to_be_visible()
    while action(phone, "hint").is_enabled():
        tap(phone, "hint")
    tap(phone, "play")
    expect(phone.get_by_text("Solved!")).to_be_visible()


def test_misses_are_solved_under_their_own_rules_with_hints_in_steps(phone, site, club):
    joker = club.plant("free_joker")
    club.plant("opening", decks=3)
    phone.goto(f"{site.url}/g/{joker}/1?review=1")
    tap(phone, "try hint")
    expect(advice(phone)).to_contain_text("Look for a joker")
    expect(phone.locator(".hinted")).to_have_count(0)
    tap(phone, "hint")
    phone.reload()
    expect(phone.locator(".hinted")).to_have_count(3)
    expect(phone.locator(".outlined")).to_have_count(1)
    tap(phone, "hint")
    expect_hand(phone, "")
    tap(phone, "play")
    expect(advice(phone)).to_contain_text("It comes back later")
    expect(phone.get_by_text("Solved!")).to_have_count(0)
    tap(phone, "next")
    expect(action(phone, "better")).to_be_visible()

    club.stats()
    phone.goto(f"{site.url}/practice")
    expect(phone.get_by_text("One comes back for another try")).to_be_visible()
    tap(phone, "solve")
    expect(advice(phone)).to_contain_text("30")
    expect(phone.locator(".stage-title small")).to_have_text(words("Tile rummy, with changes"))
    tap(phone, "2C 3C 4C new-meld")
    finish_too_early(phone)
    expect(advice(phone)).to_have_text("Not yet. That is not enough to open.")
    tap(phone, "10D JD QD new-meld play")
    expect(advice(phone)).to_contain_text("get past you again")
    tap(phone, "next")
    expect(phone.get_by_text("Nothing to solve just now.")).to_be_visible()
    assert [miss["solved"] for miss in club.misses()] == [True, False]


def test_help_always_counts_and_a_double_tap_skips_once(phone, site, club):
    shown, hinted = club.plant("add"), club.plant("split")
    for skill in ("new_meld", "borrow_set"):
        club.plant(skill)
    phone.goto(f"{site.url}/g/{shown}/1?review=1")
    expect(action(phone, "try")).to_be_visible()
    tap(phone, "better try")
    expect(advice(phone)).to_contain_text("This one is resting.")
    tap(phone, "6S 5S play")
    expect(phone.locator(".idea")).to_have_text("That’s the play!")
    expect(advice(phone)).to_contain_text("This one is resting.")

    phone.goto(f"{site.url}/g/{hinted}/1?review=1")
    tap(phone, "try")
    phone.route("**/tries", lambda route: route.abort())
    with phone.expect_event("requestfailed"):
        tap(phone, "hint")
    phone.unroute_all()
    phone.reload()
    expect(advice(phone)).to_contain_text("Look for a sequence")
    assert figures(club.stats(), "solved resting") == [0, 2]

    phone.goto(f"{site.url}/practice")
    tap(phone, "solve")
    # The second tap comes just as the next miss does.
    phone.evaluate("""() => new MutationObserver((_, watch) => {
        if (!document.querySelector('[data-card="7Ca"]')) return;
        watch.disconnect();
        document.querySelector('[data-action="skip"]').click();
    }).observe(document.body, {childList: true, subtree: true})""")
    tap(phone, "skip")
    expect(phone.locator('[data-card="7Ca"]')).to_be_visible()
    expect(action(phone, "skip")).to_be_enabled()
    assert figures(club.stats(), "solved resting") == [0, 3]


def test_a_level_that_is_earned_is_one_tap_away(phone, site, club):
    room = club.room(club.north, EASY_BOT)
    for hands in ([3, "KD"], ["KD", 3], [3, "KD"], [3, "KD"]):
        room.finished(hands)
    phone.goto(f"{site.url}/practice")
    expect(phone.locator("[data-level] b")).to_have_text(["Won 3 of 4", "–", "–", "–"])
    expect(phone.get_by_text("You have earned the next level!")).to_be_visible()
    tap(phone, "climb")
    expect(phone.locator('[data-zone="hand"] [data-card]').first).to_be_visible()
    view = Player(site, phone.url.rpartition("/")[2], club.key(club.north)).view
    assert [seat["bot"] for seat in view["room"]["seats"]] == [None, "normal"]


def test_the_daily_puzzle_outlasts_a_reload_midnight_and_a_lost_signal(devices, phone, site):
    yesterday = datetime.now(UTC) - timedelta(days=1)
    puzzle = site.http("GET", f"/api/puzzles/normal/{yesterday.date()}").json()
    phone.clock.set_system_time(yesterday)
    phone.goto(f"{site.url}/puzzle")
    tap(phone, f"daily {puzzle['hand'][0]} new-meld")
    melds = [*puzzle["table"], puzzle["hand"][:1]]

    phone.clock.set_system_time(datetime.now(UTC))
    phone.reload()
    expect_table(phone, ", ".join(" ".join(card[:-1] for card in meld) for meld in melds))
    expect(phone.get_by_role("heading", name="Puzzle of the day")).to_be_visible()
    while action(phone, "hint").is_enabled():
        tap(phone, "hint")
    phone.route("**/api/me/daily", lambda route: route.abort())
    tap(phone, "play")
    expect(phone.get_by_text("Solved!")).to_be_visible()
    phone.unroute_all()
    phone.reload()
    expect(advice(phone)).to_contain_text("1 day in a row.")
    tap(phone, "share")
    shared = phone.get_by_role("textbox").input_value()
    assert "I solved" in shared and "hint" in shared and shared.endswith(puzzle["url"])
    assert not set(shared) & set("♠♥♦♣")

    (cookie,) = phone.context.cookies()
    tablet = devices.open()
    sign_in(tablet, site.url, cookie["value"])
    tablet.goto(f"{site.url}/practice")
    expect(tablet.locator(".streak")).to_have_text("1 day in a row.")
    tablet.clock.set_system_time(yesterday)
    tablet.goto(puzzle["url"])
    expect(tablet.locator(".idea")).to_contain_text("Solved!")


def test_the_review_calls_a_missed_opening_an_opening(phone, site, club):
    phone.goto(f"{site.url}/g/{club.plant('opening')}/1?review=1")
    expect(action(phone, "try")).to_be_visible()
    tap(phone, "better")
    expect(status(phone)).to_contain_text("make an opening.")
