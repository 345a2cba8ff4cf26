"""Uvicorn's WebSocket protocol, with less memory for a socket and less work for a message."""

import asyncio
import math
from collections import deque
from struct import pack
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

# An ASGI extension. Its "call" sends a text frame with no task, or returns False if it would wait.
SEND_NOW = "manipulation.send_now"

_OPEN = State.OPEN
_WHOLE_TEXT = 0x81


class _Inbox:
    """As much of ``asyncio.Queue`` as one reader needs. The whole takes 3 KB a socket."""

    __slots__ = ("_arrival", "_messages")

    def __init__(self) -> None:
        self._messages: deque[Any] = deque()
        self._arrival: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._messages

    def put_nowait(self, message: Any) -> None:
        self._messages.append(message)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    async def get(self) -> Any:
        if not self._messages:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._messages.popleft()


class LeanProtocol(WebSocketsSansIOProtocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.queue = cast("asyncio.Queue[Any]", _Inbox())
        super().connection_made(transport)

    def start_keepalive(self) -> None:
        """Called once, when the handshake has been answered."""
        # They would be a fifth of a socket's memory, for as long as it is open.
        self.request.headers.clear()
        self.response.headers.clear()
        self.scope["extensions"] = {SEND_NOW: {"call": self._send_now}}
        super().start_keepalive()

    def send_receive_event_to_app(self) -> None:
        """Reading pauses only once a message waits behind another, which saves two system calls."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False

    def schedule_ping(self) -> None:
        """On whole seconds, so that many sockets share one waking of the loop."""
        assert self.ping_interval is not None
        due = math.floor(self.loop.time() + self.ping_interval)
        self.ping_timer = self.loop.call_at(due, self.send_keepalive_ping)

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # Closing would wait for ever for a dead client to take what is unsent.
        if self.transport.get_write_buffer_size():
            self.transport.abort()

    def eof_received(self) -> None:
        self.write_frames()

    def write_frames(self) -> None:
        frames = self.conn.data_to_send()
        if not self.transport.is_closing():
            self.transport.write(b"".join(frames))

    def _send_now(self, text: str) -> bool:
        conn = self.conn
        if conn.state is not _OPEN or not self.writable.is_set():
            return False
        if not conn.writes:
            if not _unflushed:
                self.loop.call_soon(_flush)
            _unflushed.append(self)
        # Frames wait here in order with uvicorn's own, so a view and its answer are one write.
        conn.writes.append(text_frame(text))
        return True


_unflushed: list[LeanProtocol] = []


def _flush() -> None:
    sockets = _unflushed.copy()
    _unflushed.clear()
    for socket in sockets:
        socket.write_frames()


def text_frame(text: str) -> bytes:
    """A server's frame with no extension. The library's general way takes seven calls."""
    data = text.encode()
    size = len(data)
    if size < 126:
        return pack("!BB", _WHOLE_TEXT, size) + data
    if size < 65536:
        return pack("!BBH", _WHOLE_TEXT, 126, size) + data
    return pack("!BBQ", _WHOLE_TEXT, 127, size) + data
