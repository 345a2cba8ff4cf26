"""Past games, and the player's own pages."""

from tests.browser.devices import press, sign_in
from tests.browser.table_driver import tap
from tests.browser.walk import LONG_NAMES, shown
from tests.support.past import EASY_BOT, Past

HANDS = [3, "KD KC QD QC JD JC", "AH AH AD AD", "5C", "2D", "9H 9D", "KH QH", "8C"]


def _play_a_game(page, server):
    past = Past(server)
    people = [past.person(name) for name in LONG_NAMES[:-1]]
    room = past.room(*people, EASY_BOT)
    game = room.finished(*(HANDS[shift:] + HANDS[:shift] for shift in range(3)), target=300)
    sign_in(page, server.url, past.key(people[0]))
    return room.code, game


def records(page, server):
    code, game = _play_a_game(page, server)
    for screen, path, ready in (
        ("my games", "/games", ".game-link"),
        ("game", f"/g/{game}", ".round"),
        ("standings", f"/r/{code}/history", ".game-link"),
    ):
        page.goto(server.url + path)
        shown(page, ready)
        yield screen
    page.goto(f"{server.url}/games")
    page.locator('[name="fellow"]').select_option(label=LONG_NAMES[1])
    shown(page, ".meetings td:not(:empty)")
    yield "my games with one person"


def replay(page, server):
    _, game = _play_a_game(page, server)
    page.goto(f"{server.url}/g/{game}/1?turn=1")
    shown(page, ".meld")
    yield "replay"
    tap(page, "review")
    shown(page, '[name="player"]')
    yield "review"
    press(page.locator(".replay-head > button"))
    shown(page, ".share-link")
    yield "sharing a link"


def account(page, server):
    _play_a_game(page, server)
    page.goto(f"{server.url}/me")
    tap(page, "transfer")
    shown(page, ".transfer-code")
    yield "account"
    tap(page, "remove-device")
    shown(page, '[data-action="confirm"]:enabled')
    yield "removing the only device"
    press(page.locator('dialog [href="/key"]'))
    tap(page, "make-key")
    shown(page, ".recovery-key")
    yield "recovery key"
    owner = server.http("POST", "/api/rooms", json={"name": LONG_NAMES[0]}).json()["key"]
    page.goto(server.http("POST", "/api/me/recovery", owner).json()["url"])
    shown(page, '[data-action="redeem"]:enabled')
    yield "joining two players"
