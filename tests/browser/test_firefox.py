"""The game in a second browser engine."""

import shutil
import sys

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import stacked_server
from tests.support.client import Player, create_room
from tests.support.server import PATIENCE
from tests.support.tools import require


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    options.binary_location = require(found, "Firefox")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    service = webdriver.FirefoxService(require(shutil.which("geckodriver"), "geckodriver"))
    with webdriver.Firefox(options=options, service=service) as driver:
        yield driver


def find(driver, selector):
    return WebDriverWait(driver, PATIENCE, 0.05).until(
        lambda _: driver.find_element(By.CSS_SELECTOR, selector)
    )


def test_firefox_joins_a_room_and_plays_a_turn(firefox, start_server):
    server = start_server(command=[sys.executable, stacked_server.__file__])
    code, keys = create_room(server, 1)
    north = Player(server, code, keys[0])
    firefox.get(f"{server.url}/r/{code}")
    find(firefox, '[name="name"]').send_keys("East")
    find(firefox, '[data-action="join"]').click()
    find(firefox, '[data-seat="1"]')
    north.do("add_bot")
    north.do("start")
    north.do("play", table=[["3Sa", "4Sa", "5Sa"]])

    find(firefox, ".my-turn")
    assert firefox.execute_script(
        'return document.fonts.load("1em Suits", "♠").then((fonts) => fonts.map((f) => f.status))'
    ) == ["loaded"]
    for card in ("2Ha", "3Ha", "4Ha"):
        find(firefox, f'[data-card="{card}"]').click()
    find(firefox, '[data-action="new-meld"]').click()
    find(firefox, '[data-action="play"][aria-disabled="false"]').click()
    assert (
        north.until(lambda view: view["game"]["hand_sizes"][1] == 4)["game"]["table"][1][0] == "2Ha"
    )
    north.close()
