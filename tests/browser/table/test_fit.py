"""Everything is in sight, within reach, and accessible."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from manipulation_rummy.rules.cards import FACES
from tests.browser.devices import DESKTOP, PHONE, assert_accessible
from tests.browser.table_driver import (
    CROWDED,
    DATA,
    Finger,
    card,
    centre,
    settle,
    sit,
    status,
    tap,
    wait_for,
)

POSITIONS = [json.loads(line) for line in (DATA / "positions.jsonl").read_text().splitlines()]


def _with_26_in_hand():
    table = CROWDED["table"][:25]
    unused = Counter(FACES * 2) - Counter(face for meld in table for face in meld)
    return {"table": table, "hand": list(unused.elements())[:26]}


def _worst(measure):
    return max(POSITIONS, key=lambda p: (measure(p), sum(map(len, p["table"]))))


LOADS = {
    "87 and 15": CROWDED,
    "75 and 26": _with_26_in_hand(),
    "most cards": _worst(lambda p: sum(map(len, p["table"])) + len(p["hand"])),
    "most melds": _worst(lambda p: len(p["table"])),
    "longest meld": _worst(lambda p: max(map(len, p["table"]), default=0)),
    "worst to pack": _worst(lambda p: sum(len(meld) ** 2 for meld in p["table"])),
}

FLAWS = """() => {
    const flaws = [];
    const parts = "[data-card], .seat-cards, .status, main button";
    for (const element of document.querySelectorAll(parts)) {
        const box = element.getBoundingClientRect();
        if (!element.checkVisibility({visibilityProperty: true})) continue;
        const name = element.dataset.card ?? element.dataset.action ?? element.className;
        const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
            flaws.push(`${name} is off the screen`);
        else if (!element.contains(top)) flaws.push(`${name} is covered`);
        if (element.dataset.card && box.width < 24) flaws.push(`${name} is narrow`);
        if (element.matches("button") && box.height < 44) flaws.push(`${name} is low`);
        if (element.matches(".status") && element.scrollHeight > box.height + 2)
            flaws.push("the status overflows");
    }
    for (const zone of [document.documentElement, ...document.querySelectorAll("[data-zone]")])
        if (zone.scrollHeight > zone.clientHeight || zone.scrollWidth > zone.clientWidth)
            flaws.push(`${zone.dataset.zone ?? "the page"} scrolls`);
    return flaws;
}"""


def sit_at(page, server, load):
    count = sum(map(len, load["table"])) + len(load["hand"])
    others = [1] * min(4, 104 - count)
    sit(page, server, [load["hand"], *others, *[0] * (2 - len(others))], load["table"])
    expect(page.locator("[data-card]")).to_have_count(count)


@pytest.mark.parametrize("load", LOADS)
def test_the_heaviest_tables_fit_a_phone_upright_and_on_its_side(phone, site, load):
    sit_at(phone, site, LOADS[load])
    assert phone.evaluate(FLAWS) == []
    phone.set_viewport_size({"width": 844, "height": 390})
    phone.evaluate(
        "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
    )
    settle(phone)
    assert phone.evaluate(FLAWS) == []


def test_a_phone_leaves_the_room_that_the_layout_tests_assume(phone, site):
    sit(phone, site, [7] * 5, turn_seconds=600)
    assumed = json.loads((DATA / "phone-boxes.json").read_text())
    for name, zone in (("felt", "table"), ("hand", "hand")):
        width, height = phone.locator(f"[data-zone={zone}]").evaluate(
            """(zone) => {
                const padding = (side) => parseFloat(getComputedStyle(zone)[`padding${side}`]);
                return [zone.clientWidth - padding("Left") - padding("Right"),
                    zone.clientHeight - padding("Top") - padding("Bottom")];
            }"""
        )
        assert width >= assumed[name]["width"]
        assert height >= assumed[name]["height"]


def test_the_away_mark_hides_no_score_among_eight_seats(phone, site):
    sit(phone, site, [7] * 8)
    seat = phone.locator('[data-seat="7"]')
    mark = seat.get_by_text("away").bounding_box()
    facts = seat.locator(".seat-facts").bounding_box()
    upper, lower = sorted((mark, facts), key=lambda box: box["y"])
    assert upper["y"] + upper["height"] <= lower["y"]


def test_a_hand_of_sixty_scrolls_under_a_finger_and_its_last_card_can_be_played(phone, site):
    sit(phone, site, [60, 7, 7], "4H 5H 6H")
    last = phone.locator("[data-zone=hand] [data-card]").last
    expect(last).not_to_be_in_viewport()
    finger, y = Finger(phone), last.bounding_box()["y"] + 10

    def swipe_from(x, y, through=range(310, 0, -30)):
        finger.down(x, y)
        for to in through:
            finger.move(to, y)
        finger.up()

    back, on = phone.locator(".edges.sideways b").all()
    expect(back).to_be_hidden()
    # A swipe that starts on an arrow follows the finger, there and back.
    arrow_x, arrow_y = centre(on)
    swipe_from(arrow_x, arrow_y, through=(arrow_x - 100, arrow_x - 60))
    wait_for(phone, "() => Math.round(document.querySelector('[data-zone=hand]').scrollLeft)", 60)
    expect(back).to_be_visible()
    for _ in range(2):
        swipe_from(340, y)
    expect(last).to_be_in_viewport()
    name = last.get_attribute("data-card")
    tap(phone, f"{name} new-meld")
    expect(phone.locator(f'[data-zone=table] [data-card="{name}"]')).to_be_visible()


def test_a_swipe_from_an_arrow_ignores_a_thumb_that_rests_on_the_screen(phone, site):
    sit(phone, site, [60, 7, 7], "4H 5H 6H")
    finger, thumb = Finger(phone), centre(status(phone))
    x, y = centre(phone.locator(".edges.sideways b").last)
    finger.down(*thumb)
    finger.touch("touchStart", thumb, (x, y))
    finger.touch("touchMove", thumb, (x - 60, y))
    wait_for(phone, "() => Math.round(document.querySelector('[data-zone=hand]').scrollLeft)", 60)
    finger.up()


def test_on_a_tiny_screen_only_the_table_scrolls(devices, site):
    page = devices.open(PHONE, viewport={"width": 320, "height": 480})
    sit_at(page, site, CROWDED)
    assert [f for f in page.evaluate(FLAWS) if f.endswith(("scrolls", "narrow"))] == [
        "table scrolls"
    ]
    tap(page, "6Sb 5Sa")
    expect(page.locator("[data-zone=table] .laid")).to_be_in_viewport()


def test_a_big_screen_shows_full_playing_cards(desktop, site):
    sit(desktop, site, ["KD 2C", 7, 7], "4H 5H 6H")
    # The suit beside the index, and a large one under it.
    expect(card(desktop, "5H").locator("path")).to_have_count(2)
    expect(card(desktop, "KD").locator(".court").first).to_be_visible()
    assert desktop.evaluate(FLAWS) == []


@pytest.mark.parametrize(("suits", "colours"), [("four", 4), ("two", 2)])
def test_suits_have_four_colours_or_two(phone, site, suits, colours):
    phone.add_init_script(f"localStorage['manipulation.prefs'] = '{json.dumps({'suits': suits})}'")
    sit(phone, site, [CROWDED["hand"], 7, 7])
    signs = phone.locator("[data-card]").evaluate_all(
        """(all) => all.map((card) => getComputedStyle(card, "::after"))
            .map(({color, content}) => [color, content])"""
    )
    assert len({ink for ink, _ in signs}) == colours
    assert {sign for _, sign in signs} == {'"♠"', '"♥"', '"♦"', '"♣"'}


def test_suits_are_drawn_by_our_own_font_and_no_other(phone, site):
    sit(phone, site, [CROWDED["hand"], 7, 7])
    phone.evaluate("async () => void (await document.fonts.ready)")
    tools = phone.context.new_cdp_session(phone)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument", {"depth": -1})["root"]["nodeId"]
    cards = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": "[data-card]"})
    assert len(cards["nodeIds"]) == 15
    for node in cards["nodeIds"]:
        fonts = tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
        assert [font["glyphCount"] for font in fonts if font["isCustomFont"]] == [1]


@pytest.mark.parametrize(
    ("device", "theme"), [(PHONE, "dark"), (PHONE, "light"), (DESKTOP, "light")]
)
def test_axe_finds_nothing_for_the_mover_a_planner_or_a_watcher(devices, site, device, theme):
    for seat, steps in ((0, "8D 9D new-meld 7H"), (1, "3H 5H"), (None, "")):
        page = devices.open(device, color_scheme=theme)
        sit(page, site, ["8D 9D 7H", "3H KD", 7], "4H 5H 6H", seat=seat, turn_seconds=600)
        tap(page, steps)
        settle(page)
        assert_accessible(page)
        page.close()
