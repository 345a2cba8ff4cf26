"""Four players at one table, for each kind of server.

`move` makes one move, and returns the seconds until the last of the four had the new view.
"""

import json
import time

from pydantic_core import from_json, to_json
from websockets.asyncio.client import connect

from benchmarks.load.player import quick_move
from tests.support.positions import NAMES

PLAYERS = 4


class Table:
    def __init__(self):
        self.sockets = []
        self.received = 0

    async def connect(self, port, path, headers=None):
        socket = await connect(
            f"ws://127.0.0.1:{port}{path}",
            additional_headers=headers,
            compression=None,
            ping_interval=None,
            open_timeout=60,
            max_queue=None,
            proxy=None,
        )
        self.sockets.append(socket)
        return socket

    async def receive(self, seat):
        data = await self.sockets[seat].recv(decode=False)
        self.received += len(data)
        return data

    async def prepare(self):
        """Whatever must happen before the next move."""

    def close(self):
        for socket in self.sockets:
            socket.transport.abort()


class ManipulationTable(Table):
    """Plays real games, round after round."""

    rules = {}  # noqa: RUF012

    async def open(self, port, http, _number):
        made = await http.post("/api/rooms", json={"name": NAMES[0], "rules": self.rules})
        self.code, keys = made.json()["code"], [made.json()["key"]]
        for name in NAMES[1:PLAYERS]:
            http.cookies.clear()
            joined = await http.post(f"/api/rooms/{self.code}/seats", json={"name": name})
            keys.append(joined.json()["key"])
        http.cookies.clear()
        for key in keys:
            await self.connect(
                port, f"/api/rooms/{self.code}/ws", {"Authorization": f"Bearer {key}"}
            )
        for seat in range(PLAYERS):
            await self.receive(seat)
        self.games = [{"step": 0, "phase": "game_over"}] * PLAYERS
        self.views = self.view_bytes = 0

    async def prepare(self):
        game = self.games[0]
        if game["phase"] != "playing":
            command = "start" if game["phase"] == "game_over" else "ready"
            for socket in self.sockets[: 1 if command == "start" else PLAYERS]:
                await socket.send(json.dumps({"type": command, "id": 0}))
            await self._reach(game["step"] + 1)

    async def move(self):
        mover = self.games[0]["turn"]
        game = self.games[mover]
        command = to_json({"id": 1, "at": game["step"], **quick_move(game)}).decode()
        began = time.perf_counter()
        await self.sockets[mover].send(command)
        await self._reach(game["step"] + 1)
        return time.perf_counter() - began

    async def _reach(self, step):
        for seat in range(PLAYERS):
            while self.games[seat]["step"] < step:
                data = await self.receive(seat)
                message = from_json(data)
                assert message["type"] != "refused", message
                if message["type"] == "view" and message["game"]:
                    self.games[seat] = message["game"]
                    self.views += 1
                    self.view_bytes += len(data)


class BareTable(Table):
    async def open(self, port, _http, number):
        self.step = 0
        for seat in range(PLAYERS):
            await self.connect(port, f"/{number}")
            await self.receive(seat)

    async def move(self):
        began = time.perf_counter()
        await self.sockets[self.step % PLAYERS].send(json.dumps({"id": 1, "at": self.step}))
        self.step += 1
        for seat in range(PLAYERS):
            assert from_json(await self.receive(seat))["step"] == self.step
        return time.perf_counter() - began


class BoardgameTable(Table):
    """Speaks socket.io's wire format: "40" joins a namespace, "42" is an event, "2" a ping."""

    async def open(self, port, _http, number):
        self.match, self.step = f"match{number}", 0
        for seat in range(PLAYERS):
            socket = await self.connect(port, "/socket.io/?EIO=4&transport=websocket")
            await self.receive(seat)
            await socket.send("40/trivial,")
            await self.receive(seat)
            await self._emit(seat, "sync", self.match, str(seat), None, PLAYERS)
            await self._event(seat, "sync")

    async def move(self):
        seat = self.step % PLAYERS
        payload = {"type": "count", "args": [], "playerID": str(seat)}
        action = {"type": "MAKE_MOVE", "payload": payload}
        began = time.perf_counter()
        await self._emit(seat, "update", action, self.step, self.match, str(seat))
        self.step += 1
        for seat in range(PLAYERS):
            assert (await self._event(seat, "update"))[2]["G"]["count"] == self.step
        return time.perf_counter() - began

    async def _emit(self, seat, *event):
        await self.sockets[seat].send(f"42/trivial,{json.dumps(event)}")

    async def _event(self, seat, name):
        while True:
            data = await self.receive(seat)
            if data == b"2":
                await self.sockets[seat].send("3")
            elif (event := from_json(data.partition(b",")[2]))[0] == name:
                return event
