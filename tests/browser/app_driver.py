"""The service worker, and stand-ins for what a test browser lacks: a push service and an icon."""

from tests.browser.devices import wait_beside

AS_INSTALLED = """{
    const real = matchMedia;
    window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
}"""

# Chromium's own `subscribe` would call Google.
_PUSH_MANAGER = """{
    const read = () => {
        const kept = JSON.parse(localStorage.subscription ?? "null");
        return kept && {
            endpoint: kept.json.endpoint,
            options: {applicationServerKey: Uint8Array.from(kept.key).buffer},
            toJSON: () => kept.json,
            unsubscribe: async () => delete localStorage.subscription,
        };
    };
    PushManager.prototype.getSubscription = async () => read();
    PushManager.prototype.subscribe = async ({applicationServerKey}) => {
        const key = [...Uint8Array.fromBase64(applicationServerKey, {alphabet: "base64url"})];
        const json = await newSubscription(applicationServerKey);
        localStorage.subscription = JSON.stringify({key, json});
        return read();
    };
}"""


def install_worker(page, server):
    """Visit the home page, and register the worker sooner than it would."""
    page.goto(server.url)
    page.locator("main").wait_for()
    page.evaluate("navigator.serviceWorker.register('/service-worker.js').then(() => {})")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")


def visit_once(page, server):
    """Stay on the home page until it has fetched ahead, of which the puzzles come last."""
    page.clock.install()
    page.goto(server.url)
    page.locator("main").wait_for()
    page.clock.run_for(4000)
    page.wait_for_function("() => localStorage['manipulation.stocked-on']")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")


def lose(page, server):
    """Only what the game itself has kept is left."""
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def kept_paths(page):
    return page.evaluate(
        """async () => {
            const names = await caches.keys();
            const stores = await Promise.all(names.map((name) => caches.open(name)));
            const requests = await Promise.all(stores.map((store) => store.keys()));
            return requests.flat().map(({url}) => new URL(url).pathname);
        }"""
    )


class AlertedDevice:
    """A page that may show notifications, and whose subscriptions lead to a mock service."""

    def __init__(self, devices, service, **options):
        self.page = devices.open(service_workers="allow", permissions=["notifications"], **options)
        self.subscriptions = []
        self._service = service
        self.page.context.expose_function("newSubscription", lambda key: self.subscribe(key))
        self.page.context.add_init_script(_PUSH_MANAGER)

    def subscribe(self, server_key):
        self.subscriptions.append(self._service.new_browser())
        self.subscriptions[-1].server_key = server_key
        return self.subscriptions[-1].subscription

    @property
    def worker(self):
        return self.page.context.service_workers[-1]

    def deliver(self, server, plaintext):
        """Hand a push to the real worker, as the browser's push service would."""
        session = self.page.context.new_cdp_session(self.page)
        found = []
        session.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda event: found.extend(event["registrations"]),
        )
        session.send("ServiceWorker.enable")
        self.until(lambda: found)
        message = {"origin": server.url, "registrationId": found[0]["registrationId"]}
        session.send("ServiceWorker.deliverPushMessage", message | {"data": plaintext.decode()})

    def notifications(self):
        """Under the worker's own lock, which says why."""
        return self.worker.evaluate(
            """() => navigator.locks.request("alerts", async () =>
                (await registration.getNotifications()).map((each) => each.body))"""
        )

    def click_notification(self):
        """Returns the windows that the worker asked to open or to focus.

        No protocol clicks a notification, and a browser refuses both without a real click.
        """
        return self.worker.evaluate(
            """async () => {
                const asked = [];
                clients.openWindow = async (url) => asked.push(["open", url]);
                WindowClient.prototype.focus = function () { asked.push(["focus", this.url]); };
                const [notification] = await navigator.locks.request(
                    "alerts", () => registration.getNotifications());
                const click = new NotificationEvent("notificationclick", {notification});
                await new Promise((waitUntil) => dispatchEvent(Object.assign(click, {waitUntil})));
                return asked;
            }"""
        )

    def replace_subscription(self, server):
        """As when a push service ends a subscription with no page open."""
        fresh = self.subscribe(server.http("GET", "/api/push").json()["key"])
        self.worker.evaluate(
            """async (fresh) => {
                PushManager.prototype.getSubscription = async () => null;
                PushManager.prototype.subscribe = async () => ({toJSON: () => fresh});
                const change = new ExtendableEvent("pushsubscriptionchange");
                await new Promise((waitUntil) => dispatchEvent(Object.assign(change, {waitUntil})));
            }""",
            fresh,
        )

    def until(self, condition):
        return wait_beside(self.page, condition)
