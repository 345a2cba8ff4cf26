"""Links that have been through a sentence or a chat app, opened in a browser."""

from playwright.sync_api import expect

from tests.browser.devices import action, press
from tests.browser.room_driver import enter
from tests.support.client import create_room
from tests.support.past import Past


def test_every_kind_of_link_opens_with_something_stuck_to_it(phone, site):
    past = Past(site)
    people = past.people()
    room = past.room(*people)
    game = room.finished()
    code, keys = create_room(site, 1)
    transfer = site.http("POST", "/api/me/transfers", keys[0]).json()["url"]
    for link, proof in (
        (f"/r/{code}،", '[data-action="join"]'),
        (f"/r/{code}?watch?from=chat", ".tv .share img"),
        (f"/g/{game}.", ".score-sheet"),
        (f"/g/{game}/1?turn=1).", ".meld"),
        (f"/r/{room.code}/history\u200f!", ".league"),
        ("/puzzle/easy/1؟", ".meld"),
    ):
        phone.goto(site.url + link)
        expect(phone.locator(proof).first).to_be_visible()

    phone.goto(transfer.replace("#", "?from=chat#") + "_\u200f).")
    press(action(phone, "redeem"))
    expect(phone.locator("[data-device]")).to_have_count(2)
    assert phone.request.get(f"{site.url}/api/me").json()["name"] == "North"


def test_the_language_picked_on_an_english_phone_reaches_what_the_server_words(devices, site):
    page = devices.open(permissions=["clipboard-read", "clipboard-write"])
    page.goto(site.url)
    page.locator('[name="language"]').select_option("ps")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    manifest = page.locator('[rel="manifest"]').get_attribute("href")
    assert page.request.get(site.url + manifest).json()["name"] == "لاسوهنه"
    assert "Still loading" not in page.request.get(site.url).text()

    code, keys = create_room(site, 1)
    enter(page, site, code, keys[0])
    press(page.locator(".share-link button").first)
    expect(page.locator('.share-link [role="status"]')).not_to_be_empty()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "تاسو ته بلنه ده" in site.http("GET", copied).text
