"""Times taps and drags on a full table, and weighs a first visit: ``python -m benchmarks.table``.

Chromium runs as a 390×664 touch phone with its CPU slowed 4×. It exits with an error if a target is
missed.
"""

import math
import os
import sys
import tempfile
import time
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.devices import DESKTOP, PHONE, Devices, action, launch_chromium
from tests.browser.table_driver import CROWDED, Finger, card, centre, first_visit, settle, sit
from tests.support.server import Server

SLOWDOWN = 4
ROUNDS = 25
DRAG_SECONDS = 6
MOST_TAP_MS = 50
FEWEST_FRAMES = 58
MOST_BYTES = 80_000

# From the finger leaving the glass to the first task after the frame that shows the result.
TIME_TAPS = """() => addEventListener("pointerup", ({timeStamp}) => {
    const shown = () => document.querySelector(".status").textContent;
    const before = shown();
    window.painted = new Promise((resolve) => requestAnimationFrame(function look() {
        if (shown() === before) return requestAnimationFrame(look);
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now() - timeStamp);
        channel.port2.postMessage(null);
    }));
}, true)"""

TIME_FRAMES = """() => {
    window.frames = [];
    const ghost = document.querySelector(".ghost");
    const note = (time) => {
        frames.push([time, ghost.style.transform]);
        if (ghost.isConnected) requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
}"""


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1]


def time_taps(page):
    """Each round selects a card, adds it to a meld, and undoes that."""
    finger = Finger(page)
    steps = {"select": card(page, "8H"), "place": card(page, "10H"), "undo": action(page, "undo")}
    times = {name: [] for name in steps}
    page.evaluate(TIME_TAPS)
    for _ in range(ROUNDS):
        for name, target in steps.items():
            finger.down(*centre(target))
            time.sleep(0.06)
            finger.up()
            times[name].append(page.evaluate("painted"))
            time.sleep(0.1)
    return times


def time_drag(page):
    """Carries a card in circles over the melds. Returns each frame's time and the card's place."""
    finger = Finger(page)
    finger.carry(card(page, "8H"), (195, 250))
    page.evaluate(TIME_FRAMES)
    start = time.monotonic()
    while (elapsed := time.monotonic() - start) < DRAG_SECONDS:
        finger.move(195 + 150 * math.cos(elapsed * 3), 250 + 150 * math.sin(elapsed * 3))
    frames = page.evaluate("frames")
    finger.touch("touchCancel")
    settle(page)
    return frames


def measure(devices, server):
    """Prints the figures, and returns whether each target is met."""
    page = devices.open(PHONE, device_scale_factor=2)
    sit(page, server, [CROWDED["hand"], 1, 1], CROWDED["table"], fresh=2)
    page.locator(".banner").wait_for(state="hidden")
    throttle = page.context.new_cdp_session(page)
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})

    taps = time_taps(page)
    taps["all"] = [value for values in taps.values() for value in values]
    for name, values in taps.items():
        print(f"tap, {name}: median {median(values):.0f} ms, 95% {percentile(values, 0.95):.0f} ms")

    frames = time_drag(page)
    seconds = (frames[-1][0] - frames[0][0]) / 1000
    rate = (len(frames) - 1) / seconds
    moved = len({place for _, place in frames}) / seconds
    print(f"drag: {rate:.1f} frames a second, {moved:.1f} with the card in a new place")
    page.close()

    visits = [sum(first_visit(devices.open(kind), server).values()) for kind in (PHONE, DESKTOP)]
    print(f"first visit: {visits[0]:,.0f} bytes on a phone, {visits[1]:,.0f} on a desktop")
    return [
        percentile(taps["all"], 0.95) <= MOST_TAP_MS,
        rate >= FEWEST_FRAMES,
        max(visits) <= MOST_BYTES,
    ]


def main():
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as p:
        browser = launch_chromium(p)
        met = measure(Devices(browser), server)
        browser.close()
    sys.exit(None if all(met) else "A target was missed.")


if __name__ == "__main__":
    main()
