"""Goes through the screens around the table as a person would."""

import re

from playwright.sync_api import expect

from tests.browser.devices import action, press, sign_in
from tests.browser.table_driver import wait_for


def words(text):
    """Matches a sentence whatever direction marks stand around the names in it."""
    return re.compile("[\u2066-\u2069]*".join(map(re.escape, text)))


def choose(page, label):
    """Press the button or link with this label, in the topmost dialog if one is open."""
    dialogs = page.locator("dialog[open]")
    scope = dialogs.last if dialogs.count() else page
    name = words(label)
    press(scope.get_by_role("button", name=name).or_(scope.get_by_role("link", name=name)))


def from_menu(page, *labels):
    """Open the menu, and choose each of these in turn."""
    press(page.get_by_role("button", name="Menu"))
    expect(page.locator("dialog")).to_be_visible()
    for label in labels:
        choose(page, label)


def open_seat(page, seat):
    """Not by a tap, as the notice of an absent mover may take the seats' place at any moment."""
    page.locator(f'.players [data-seat="{seat}"]').dispatch_event("click")


def wait_for_own_rooms(page):
    """Their list pushes the rest of the home page down as it arrives."""
    expect(page.locator(".my-rooms")).to_be_visible()


def create(page, url, name="North"):
    """Make a room from the home page, and return the link that its lobby shows."""
    page.goto(url)
    page.locator('input[name="name"]').fill(name)
    press(action(page, "create"))
    return page.locator('input[name="link"]').input_value()


def ask_to_join(page, link, name):
    page.goto(link)
    page.locator('input[name="name"]').fill(name)
    press(action(page, "join"))


def join(page, link, name):
    ask_to_join(page, link, name)
    expect(own_seat(page)).to_have_text(name)


def enter(page, server, code, key):
    """Open a lobby as the holder of a key."""
    sign_in(page, server.url, key)
    page.goto(f"{server.url}/r/{code}")
    expect(seat_names(page).first).to_be_visible()


def wait_until_taken(page, rule, value):
    """The form shows a change at once, and the page remembers it once the server has taken it."""
    wait_for(page, f"() => JSON.parse(localStorage['manipulation.rules'] ?? null)?.{rule}", value)


def seat_names(page):
    return page.locator(".seat-list bdi")


def own_seat(page):
    return page.locator(".seat-list li", has=page.get_by_text("You", exact=True)).locator("bdi")


def notice(page, kind):
    return page.locator(f'[data-notice="{kind}"]')


def summary(page):
    return page.locator(".summary dialog")


def expect_scores(page, points, totals):
    """Check the open summary, seat by seat."""
    for seat, scores in enumerate(zip(points, totals, strict=True)):
        cells = summary(page).locator(f'[data-seat="{seat}"] td')
        expect(cells).to_have_text([str(score) for score in scores])
