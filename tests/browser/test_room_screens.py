import pytest

from tests.browser.devices import assert_accessible
from tests.browser.room_tour import screens

OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(".dialog-body")]
    .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.tagName)"""


@pytest.mark.parametrize(("theme", "locale"), [("light", "en"), ("dark", "ps")])
def test_every_screen_around_the_table_is_accessible_and_fits_a_small_phone(
    devices, site, theme, locale
):
    page = devices.open(color_scheme=theme, locale=locale, viewport={"width": 320, "height": 568})
    for screen in screens(page, site):
        assert page.evaluate(OVERFLOWING) == [], screen
        assert_accessible(page)
