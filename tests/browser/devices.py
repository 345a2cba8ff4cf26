"""Chromium as a phone or a desktop, watched for errors, blocked content and other hosts."""

import os
import shutil
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from manipulation_rummy.web.site import COOKIE
from tests.browser.profiles import LAN_HOST, Profile
from tests.support.server import wait_until

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# Each holds a process.
_MOST_SPARE = 6
# Much of a test's CPU goes on starting processes, and on waking them.
_FEWER_PROCESSES = [
    "--renderer-process-limit=1",
    "--disable-site-isolation-trials",
    "--in-process-gpu",
    "--disable-software-rasterizer",
    "--audio-buffer-size=8192",
]
_FEATURES = [
    # Playwright's own, which our list would otherwise replace.
    "CDPScreenshotNewSurface",
    # Or a page that is closed in the middle of a reload stays open: crbug.com/536385539.
    "RenderDocument:level/subframe",
]


def launch_chromium(playwright, *, whole=False):
    """The browser named by CHROMIUM or found on PATH, or else Playwright's own.

    The headless shell is the same engine at little more than half the cost, but it has no
    notifications, for which a test needs the `whole` browser.
    """
    names = [*([] if whole else ["chromium-headless-shell"]), "chromium", "chromium-browser"]
    found = next(filter(None, map(shutil.which, names)), None)
    hosts = f"MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    options = ["--no-proxy-server", f"--host-resolver-rules={hosts}", "--disable-gpu"]
    features = [*_FEATURES, *([] if whole else ["NetworkServiceInProcess2"])]
    options.append(f"--enable-features={','.join(features)}")
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM") or found,
        args=[*options, *([] if whole else _FEWER_PROCESSES)],
    )


class Devices:
    """With a list of `spare` profiles, it takes from there and leaves its own there."""

    def __init__(self, browser, spare=None, **defaults):
        self.faults = []
        self._browser, self._spare, self._profiles = browser, spare, []
        # A service worker's requests would slip past `page.route`, so a test must ask for one.
        self._defaults = {"locale": "en-GB", "service_workers": "block", **defaults}

    def open(self, device=PHONE, **options):
        """A page with its own cookies. The options are `newcomer` and those of `new_context`."""
        options = {**self._defaults, **device, **options}
        if alike := [each for each in self._spare or () if each.options == options]:
            profile = alike[-1]
            self._spare.remove(profile)
        else:
            profile = Profile(self._browser, options)
        profile.faults = self.faults
        self._profiles.append(profile)
        return profile.context.new_page()

    def close(self):
        for profile in self._profiles:
            if self._spare is not None and profile.can_be_wiped:
                profile.wipe()
                self._spare.append(profile)
            else:
                profile.context.close()
        while self._spare and len(self._spare) > _MOST_SPARE:
            self._spare.pop(0).context.close()


def sign_in(page, url, key):
    """Give the page's context the cookie of the player who holds this key."""
    page.context.add_cookies([{"name": COOKIE, "value": key, "url": url}])


@lru_cache(maxsize=8)
def _has_touch(page):
    return page.evaluate("navigator.maxTouchPoints > 0")


def press(locator):
    """Tap on a touch screen, and click elsewhere."""
    if _has_touch(locator.page):
        locator.tap()
    else:
        locator.click()


def wait_beside(page, condition):
    """Wait, and let the page's routes and listeners run, as they do only in Playwright's calls."""
    return wait_until(lambda: page.wait_for_timeout(1) or condition())


@contextmanager
def name_held_up(page):
    """The page learns who its player is only after the block."""
    held, is_over = [], False
    page.route("**/api/me", lambda route: route.continue_() if is_over else held.append(route))
    yield
    wait_beside(page, lambda: held)
    is_over = True
    for route in held:
        route.continue_()


def action(page, name):
    return page.locator(f'[data-action="{name}"]')


def assert_accessible(page):
    """Fail on anything that axe-core finds in the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate(
        """async () => (await axe.run()).violations.flatMap(({id, nodes}) =>
            nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`))"""
    )
    assert not found, "\n".join(found)
