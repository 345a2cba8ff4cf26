"""The practice page, a miss on the table, and the review that leads to it."""

from tests.browser.devices import sign_in
from tests.browser.table_driver import tap
from tests.browser.walk import shown
from tests.practice.planting import MISSES, Club


def misses(page, server):
    club = Club(server)
    for skill in ("split", *MISSES):
        game = club.plant(skill)
        club.plant("add", "3S 4S 5S 6S")
    club.stats()
    sign_in(page, server.url, club.key(club.north))
    page.goto(f"{server.url}/practice")
    shown(page, "[data-action=solve]")
    yield "practice"
    page.goto(f"{server.url}/g/{game}/1?review=1")
    shown(page, "[data-action=try]")
    yield "own review"
    tap(page, "try")
    shown(page, ".stage [data-card]")
    yield "miss"
