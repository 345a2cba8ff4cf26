"""Sits a page down at a position, and moves its cards by touch, mouse or keyboard."""

import json
import time
from pathlib import Path

from tests.browser.devices import action, press, sign_in
from tests.support.positions import seed_room
from tests.support.server import wait_until

DATA = Path(__file__).parents[1] / "data"
CROWDED = json.loads((DATA / "crowded.json").read_text())

_MELDS = """() => [...document.querySelectorAll("[data-zone=table] [data-meld]")].map((meld) =>
    [...meld.querySelectorAll(".card")]
        .map((card) => card.dataset.card?.slice(0, -1) ?? "?").join(" "))"""
_HAND = """() => [...document.querySelectorAll("[data-zone=hand] [data-card]")].map((card) =>
    card.dataset.card.slice(0, -1)).join(" ")"""
_STILL = """() => !document.querySelector(".ghost")
    && document.getAnimations().every((animation) => animation.id !== "glide")"""


def sit(page, server, hands, table="", stock=None, *, seat=0, **options):
    """Seed a room in which seat 0 is on turn, and open it from `seat`."""
    room = seed_room(server, hands, table, stock, **options)
    visit(page, server, room, seat)
    return room


def visit(page, server, room, seat):
    """Open the room as the player in `seat`, or as a watcher for None."""
    if seat is not None:
        sign_in(page, server.url, room.keys[seat])
    page.goto(f"{server.url}/r/{room.code}{'?watch' if seat is None else ''}")
    page.locator(".melds").wait_for()


def card(page, name):
    """A face alone means its "a" card."""
    return page.locator(f'[data-card="{name if name[-1] in "abcd" else name + "a"}"]')


def meld_of(page, name):
    return page.locator("[data-meld]", has=card(page, name))


def status(page):
    return page.locator(".status")


def tap(page, steps):
    """Tap cards by name, and buttons by their `data-action`: "7H 7D 7C new-meld play"."""
    for step in steps.split():
        press(action(page, step) if step.islower() else card(page, step))


def finish_too_early(page):
    """Tap Finish while it is off, until the page says why. At first it ignores stray taps."""
    finish, lines = action(page, "play"), page.locator(".status, .advice")
    finish.wait_for()
    before = lines.all_text_contents()
    wait_until(lambda: finish.tap(force=True) or lines.all_text_contents() != before, "the reason")


def expect_table(page, melds):
    """Wait for these melds, in any order. A face-down card is "?"."""
    wanted = sorted(meld.strip() for meld in melds.split(",") if meld)
    wait_for(page, f"() => ({_MELDS})().sort().join()", ",".join(wanted))


def expect_hand(page, faces):
    wait_for(page, _HAND, faces)


def wait_for(page, reading, wanted):
    """Playwright's `wait_for_function` needs the eval that the pages forbid."""
    seen = page.evaluate(
        f"""async (wanted) => {{
            const read = {reading};
            for (const end = Date.now() + 20000; read() !== wanted && Date.now() < end; )
                await new Promise((resolve) => setTimeout(resolve, 20));
            return read();
        }}""",
        wanted,
    )
    assert seen == wanted, f"{seen!r} is not {wanted!r}"


def settle(page):
    """Wait until no card is moving."""
    wait_for(page, _STILL, True)


def stop_time(page):
    """From now on the page's new timers run only as `page.clock` says."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def centre(locator):
    settle(locator.page)
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class _Pointer:
    def carry(self, source, to):
        """Pick a card up and hold it over a locator or a point."""
        (x, y), (to_x, to_y) = centre(source), to if isinstance(to, tuple) else centre(to)
        self.down(x, y)
        for step in range(1, 5):
            self.move(x + (to_x - x) * step / 4, y + (to_y - y) * step / 4)

    def drag(self, source, to):
        self.carry(source, to)
        self.up()


class Finger(_Pointer):
    """Real touch events, through the DevTools protocol."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._rested = 0

    def rest(self, seconds):
        """Without waiting: its later events are dated that much ahead."""
        self._rested += seconds

    def touch(self, phase, *points, **options):
        if self._rested:
            options.setdefault("timestamp", time.time() + self._rested)
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        event = {"type": phase, "touchPoints": fingers, **options}
        self._session.send("Input.dispatchTouchEvent", event)

    def down(self, x, y):
        self.touch("touchStart", (x, y))

    def move(self, x, y):
        self.touch("touchMove", (x, y))

    def up(self):
        self.touch("touchEnd")


class Mouse(_Pointer):
    def __init__(self, page):
        self.move, self.up = page.mouse.move, page.mouse.up
        self._press = page.mouse.down

    def down(self, x, y):
        self.move(x, y)
        self._press()
