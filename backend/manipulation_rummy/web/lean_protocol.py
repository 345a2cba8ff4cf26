"""Uvicorn's WebSocket protocol, with less memory for a socket and less work for a message."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

# An ASGI extension. Its "call" sends a text frame with no task, or returns False if it would wait.
SEND_NOW = "manipulation.send_now"


class LeanProtocol(WebSocketsSansIOProtocol):
    def start_keepalive(self) -> None:
        """Called once, when the handshake has been answered."""
        # They would be a fifth of a socket's memory, for as long as it is open.
        self.request.headers.clear()
        self.response.headers.clear()
        self.scope["extensions"] = {SEND_NOW: {"call": self._send_now}}
        super().start_keepalive()

    def _send_now(self, text: str) -> bool:
        is_open = self.conn.state is State.OPEN and not self.transport.is_closing()
        if not (is_open and self.writable.is_set()):
            return False
        self.conn.send_text(text.encode())
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True
