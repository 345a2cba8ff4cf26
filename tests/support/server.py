"""A real server in a process of its own."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from random import SystemRandom

import httpx

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 30
# Slow to load, so all clients share them.
_CERTIFICATES = httpx.create_ssl_context()
_TRACEBACK = re.compile(r"Traceback.*\n(?: .*\n)*.*")
# Python's own complaint, from a solver process whose server was killed while starting it.
_ORPHANED = re.compile(r"load\(from_parent\)\n[ ^~\n]*EOFError")
# A port lies unbound until its server has started, so no one else may be given it meanwhile.
# Each test worker has a range of its own, below those that the system hands out.
_FIRST_PORT = 12_000 + 1000 * int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_PORTS = cycle(SystemRandom().sample(range(_FIRST_PORT, _FIRST_PORT + 1000), k=1000))


def free_port():
    for port in islice(_PORTS, 1000):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError(f"All ports from {_FIRST_PORT} to {_FIRST_PORT + 999} are taken.")


def wait_until(condition, what="the condition", seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return result


class Server:
    """Keyword arguments are settings: `Server(folder, db, rate_limits="on", bot_delay=2)`."""

    def __init__(self, folder, db=None, *, port=None, command=None, **settings):
        self.folder = Path(folder)
        self.db = db or f"sqlite:///{self.folder / 'game.sqlite3'}"
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = {"rate_limits": "off", "bot_delay": 0, "review_delay": "off", **settings}
        self.command = command or [sys.executable, "-m", "manipulation_rummy"]
        self.process = None
        self._log = self.folder / f"server-{self.port}.log"
        self._client = httpx.Client(
            base_url=self.url, timeout=PATIENCE, trust_env=False, verify=_CERTIFICATES
        )

    def environment(self):
        ours = {f"MANIPULATION_{name.upper()}": str(v) for name, v in self.settings.items()}
        return {k: v for k, v in os.environ.items() if not k.startswith("MANIPULATION_")} | ours

    def launch(self):
        with self._log.open("ab") as log:
            return subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), "--db", self.db],
                cwd=self.folder,
                env=self.environment(),
                stdout=log,
                stderr=log,
            )

    def start(self, *, wait=True):
        self.process = self.launch()
        if wait:
            self.wait_until_up()
        return self

    def wait_until_up(self):
        def is_up():
            assert self.process.poll() is None, self.log
            try:
                return self.http("GET", "/healthz").status_code == 200
            except httpx.TransportError:
                return False

        wait_until(is_up, "the server", seconds=2 * PATIENCE)

    def stop(self, how=signal.SIGTERM):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            try:
                self.process.wait(PATIENCE)
            finally:
                self.process.kill()

    def kill(self):
        self.stop(signal.SIGKILL)

    def restart(self):
        self.stop()
        self.start()

    @property
    def log(self):
        return self._log.read_text()

    @property
    def tracebacks(self):
        return [text for text in _TRACEBACK.findall(self.log) if not _ORPHANED.search(text)]

    def http(self, method, path, key=None, *, headers=(), **options):
        """One request as the holder of `key`, or as a stranger. No cookie is kept."""
        headers = {"Connection": "close", **dict(headers)}
        if key:
            headers["Authorization"] = f"Bearer {key}"
        self._client.cookies.clear()
        return self._client.request(method, path, headers=headers, **options)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self._client.close()
