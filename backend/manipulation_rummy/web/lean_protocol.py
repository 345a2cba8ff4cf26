"""Uvicorn's WebSocket protocol, without the handshake's headers once they have been answered."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class LeanProtocol(WebSocketsSansIOProtocol):
    """They would be a fifth of a socket's memory, for as long as it is open."""

    def start_keepalive(self) -> None:
        self.request.headers.clear()
        self.response.headers.clear()
        super().start_keepalive()
