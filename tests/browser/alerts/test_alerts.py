from contextlib import closing

import pytest
from playwright.sync_api import expect
from sqlalchemy import text

from tests.browser.app_driver import AS_INSTALLED, AlertedDevice
from tests.browser.devices import LAN_HOST, action, assert_accessible, press
from tests.browser.room_driver import from_menu, notice
from tests.browser.table_driver import expect_hand, sit, tap
from tests.support.client import Player
from tests.support.forked import SharedServer
from tests.support.positions import transaction
from tests.support.push_service import PushService

pytestmark = pytest.mark.whole_browser

HANDS = ["6S 9S KD", "7S 8S KH"]
TABLE = "3S 4S 5S"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) Version/18.4 Mobile Safari/604.1"
WEB_VIEW = "Mozilla/5.0 (Linux; Android 13; SM-A135F; wv) Version/4.0 Chrome/140.0 Mobile"
NO_PUSH = "delete window.PushManager;"


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def site(service, tmp_path_factory):
    with SharedServer(tmp_path_factory.mktemp("alerts"), push_hosts=service.origin) as running:
        yield running
    assert not running.tracebacks


@pytest.fixture
def device(devices, service):
    return AlertedDevice(devices, service)


def alert_switch(page):
    return page.locator('[name="alerts"]')


def wait_over_days(page, site):
    """East waits for North, and has seen the table."""
    room = sit(page, site, HANDS, TABLE, seat=1, pace="days")
    press(notice(page, "recap").get_by_role("button", name="Close"))
    return room


def wait_with_alerts(device, site):
    room = wait_over_days(device.page, site)
    tap(device.page, "alerts-on")
    expect(notice(device.page, "alerts")).to_be_hidden()
    expect(notice(device.page, "alerts-on")).to_contain_text("Alerts are on")
    return room


def north_plays(site, room):
    with closing(Player(site, room.code, room.keys[0])) as north:
        north.do("play", table=[["3Sa", "4Sa", "5Sa", "6Sa"]])


def stored_language(site, subscription):
    query = text("SELECT language FROM subscriptions WHERE endpoint = :endpoint")
    with transaction(site) as connection:
        return connection.scalar(query, {"endpoint": subscription.endpoint})


def test_a_turn_shows_a_notification_and_a_badge_and_its_click_opens_the_room(device, site):
    page, room = device.page, wait_with_alerts(device, site)
    link = f"{site.url}/r/{room.code}"
    page.goto(f"{site.url}/rules")
    device.worker.evaluate("() => { navigator.setAppBadge = (count) => { self.badge = count; }; }")
    north_plays(site, room)
    push = device.subscriptions[0].wait_for(1)

    device.deliver(site, push.plaintext)
    assert device.until(device.notifications) == ["It is your turn."]
    device.until(lambda: device.worker.evaluate("self.badge") == 1)
    assert device.click_notification() == [["open", link]]

    page.goto(site.url)
    device.deliver(site, push.plaintext)
    device.until(device.notifications)
    assert device.click_notification() == [["focus", link]]
    expect_hand(page, "7S 8S KH")
    assert device.notifications() == []

    with closing(Player(site, room.code, room.keys[1])) as east:
        east.do("play", table=[["3Sa", "4Sa", "5Sa", "6Sa", "7Sa"]])
    device.until(lambda: device.worker.evaluate("self.badge") == 0)


def test_a_page_in_front_of_the_room_is_alerted_and_going_back_clears_only_that_alert(device, site):
    page, room = device.page, wait_with_alerts(device, site)
    from_menu(page, "Settings", "My name and devices")
    expect(action(page, "transfer")).to_be_visible()
    north_plays(site, room)
    device.deliver(site, device.subscriptions[0].wait_for(1).plaintext)
    device.deliver(site, b"not JSON")
    device.until(lambda: len(device.notifications()) == 2)
    page.go_back()
    device.until(lambda: device.notifications() == [""])


def test_no_alert_is_lost_while_those_of_another_room_are_being_closed(device, site):
    wait_with_alerts(device, site)
    device.worker.evaluate(
        """() => {
            navigator.setAppBadge = null;
            const again = () => dispatchEvent(Object.assign(
                new ExtendableMessageEvent("message", {data: {shownPath: "/r/ANOTHER"}}),
                {waitUntil: (closed) => closed.then(again)}));
            again();
        }"""
    )
    for number in range(8):
        device.deliver(site, b'{"notification": {"body": "%d"}}' % number)
    device.until(lambda: len(device.notifications()) == 8)


def test_the_subscription_follows_the_language_the_browser_the_key_and_the_switch(device, site):
    page = device.page
    wait_with_alerts(device, site)
    assert stored_language(site, device.subscriptions[0]) == "en"
    from_menu(page, "Settings")
    expect(alert_switch(page)).to_be_checked()
    page.locator('[name="language"]').select_option("es")
    device.until(lambda: stored_language(site, device.subscriptions[0]) == "es")

    page.evaluate(
        """() => {
            const forAnotherKey = {...JSON.parse(localStorage.subscription), key: [4]};
            localStorage.subscription = JSON.stringify(forAnotherKey);
        }"""
    )
    page.reload()
    device.until(
        lambda: device.subscriptions[1:] and stored_language(site, device.subscriptions[1])
    )

    device.replace_subscription(site)
    assert stored_language(site, device.subscriptions[2]) == "es"

    press(page.get_by_role("button", name="Menú"))
    press(action(page, "settings"))
    press(alert_switch(page))
    expect(alert_switch(page)).not_to_be_checked()
    device.until(lambda: stored_language(site, device.subscriptions[1]) is None)
    assert page.evaluate("localStorage.subscription") is None


def test_a_device_drops_its_subscription_when_its_player_is_erased_on_another(device, site):
    room = wait_with_alerts(device, site)
    # An open room would reload by itself, just as the test leaves it.
    device.page.goto("about:blank")
    site.http("DELETE", "/api/me", room.keys[1])
    device.page.goto(site.url)
    # It reloads once it has forgotten the player.
    reloaded = "() => performance.getEntriesByType('navigation')[0].type === 'reload'"
    device.page.wait_for_function(reloaded)
    assert device.page.evaluate("localStorage.subscription") is None


def test_erasing_oneself_ends_the_subscription_at_once(device, site):
    wait_with_alerts(device, site)
    from_menu(device.page, "Settings", "My name and devices")
    tap(device.page, "erase confirm")
    expect(device.page.get_by_text("You are erased.")).to_be_visible()
    assert device.page.evaluate("localStorage.subscription") is None


def test_alerts_are_offered_only_to_one_who_waits_over_days_and_a_no_is_kept(phone, site):
    def expect_no_offer():
        phone.clock.run_for(5000)
        phone.wait_for_load_state("networkidle")
        expect(notice(phone, "alerts")).to_be_hidden()

    phone.clock.install()
    phone.add_init_script("Notification.requestPermission = () => reportFault('asked unbidden')")
    sit(phone, site, HANDS, TABLE, seat=1)
    expect_no_offer()
    sit(phone, site, HANDS, TABLE, pace="days")
    expect_no_offer()
    tap(phone, "6S 5S play")
    press(notice(phone, "alerts").get_by_role("button", name="Close"))
    phone.reload()
    expect_hand(phone, "9S KD")
    expect_no_offer()


@pytest.mark.parametrize(
    ("host", "agent", "script", "words"),
    [
        (LAN_HOST, None, "", "only on a secure address"),
        ("127.0.0.1", WEB_VIEW, NO_PUSH, "inside another app"),
        ("127.0.0.1", None, NO_PUSH, "This browser has no alerts"),
        ("127.0.0.1", IPHONE, NO_PUSH + AS_INSTALLED, "iOS 16.4 or later"),
        (
            "127.0.0.1",
            None,
            "Object.defineProperty(Notification, 'permission', {value: 'denied'})",
            "are blocked",
        ),
    ],
    ids=["plain HTTP", "chat app", "no push", "old iPhone", "denied"],
)
def test_where_alerts_cannot_work_the_switch_says_why(devices, site, host, agent, script, words):
    phone = devices.open(user_agent=agent)
    phone.add_init_script(script)
    phone.goto(f"http://{host}:{site.port}")
    from_menu(phone, "Settings")
    press(alert_switch(phone))
    expect(phone.locator("[data-hindrance]")).to_contain_text(words)
    expect(alert_switch(phone)).not_to_be_checked()


def test_a_push_service_that_the_server_does_not_know_is_explained(devices, site):
    with PushService() as unlisted:
        device = AlertedDevice(devices, unlisted)
        wait_over_days(device.page, site)
        tap(device.page, "alerts-on")
        expect(device.page.locator("[data-hindrance]")).to_contain_text("does not know")
        assert device.page.evaluate("localStorage.subscription") is None
        assert unlisted.requests == 0


def test_an_iphone_is_led_to_the_home_screen_with_a_code_that_works(devices, site):
    iphone = devices.open(user_agent=IPHONE)
    iphone.add_init_script(NO_PUSH)
    wait_over_days(iphone, site)
    tap(iphone, "alerts-on")
    expect(iphone.locator("dialog")).to_contain_text("Add to Home Screen")
    tap(iphone, "transfer")
    code = iphone.locator(".transfer-code bdi").inner_text()
    assert_accessible(iphone)
    key = site.http("POST", "/api/me/transfers/redeem", json={"token": code}).json()["key"]
    assert site.http("GET", "/api/me", key).json()["name"] == "East"
