"""Our changes to uvicorn's WebSocket protocol, on real servers."""

import asyncio
import socket

import pytest
import uvicorn
from websockets.frames import Frame, Opcode

from manipulation_rummy.web.lean_protocol import SEND_NOW, LeanProtocol, text_frame
from tests.support.client import create_room
from tests.support.server import PATIENCE

HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: game\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


class Client:
    """Answers no ping unless told to. Its frames are all short."""

    def __init__(self, reader, writer):
        self.reader, self.writer = reader, writer

    def send(self, data, opcode=Opcode.TEXT):
        self.writer.write(Frame(opcode, data).serialize(mask=True))

    async def receive(self):
        first, size = await self.reader.readexactly(2)
        return Opcode(first & 15), await self.reader.readexactly(size)


async def echo(scope, receive, send):
    while (message := await receive())["type"] == "websocket.receive":
        scope["extensions"][SEND_NOW]["call"](message["text"])


def talk(serve, conversation, **options):
    async def app(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        await serve(scope, receive, send)

    async def run():
        listener = socket.create_server(("127.0.0.1", 0))
        config = uvicorn.Config(app, ws=LeanProtocol, lifespan="off", log_config=None, **options)
        server = uvicorn.Server(config)
        serving = asyncio.create_task(server.serve([listener]))
        async with asyncio.timeout(PATIENCE):
            reader, writer = await asyncio.open_connection(*listener.getsockname())
            writer.write(HANDSHAKE)
            await reader.readuntil(b"\r\n\r\n")
            try:
                await conversation(Client(reader, writer))
            finally:
                writer.transport.abort()
                server.should_exit = server.force_exit = True
                await serving

    asyncio.run(run())


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_text_frame_is_the_one_that_the_library_would_make(size):
    text = "ښ" * (size // 2) + "x" * (size % 2)
    assert text_frame(text) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


def test_messages_keep_their_order_with_uvicorns_own_and_come_before_the_close():
    async def serve(scope, _receive, send):
        send_now = scope["extensions"][SEND_NOW]["call"]
        send_now("one")
        await send({"type": "websocket.send", "text": "two"})
        send_now("three")
        await send({"type": "websocket.close"})
        send_now("too late")

    async def conversation(client):
        heard = [await client.receive() for _ in range(4)]
        assert [data for _, data in heard[:3]] == [b"one", b"two", b"three"]
        assert heard[3][0] is Opcode.CLOSE
        client.send(heard[3][1], Opcode.CLOSE)
        assert await client.reader.read() == b""

    talk(serve, conversation)


def test_a_client_that_outruns_the_app_is_no_longer_read():
    async def never_listen(*_):
        await asyncio.Event().wait()

    async def conversation(client):
        with pytest.raises(TimeoutError):
            for _ in range(1000):
                client.send(b"x" * 60_000)
                await asyncio.wait_for(client.writer.drain(), 1)

    talk(never_listen, conversation)


def test_a_client_is_pinged_again_and_again_and_dropped_when_it_does_not_answer():
    async def conversation(client):
        opcode, token = await client.receive()
        assert opcode is Opcode.PING
        client.send(token, Opcode.PONG)
        assert (await client.receive())[0] is Opcode.PING
        assert (await client.receive())[0] is Opcode.CLOSE

    talk(echo, conversation, ws_ping_interval=1.5, ws_ping_timeout=2)


def test_a_dead_client_is_dropped_though_messages_wait_for_it():
    dropped = asyncio.Event()

    async def serve(scope, receive, _send):
        scope["extensions"][SEND_NOW]["call"]("x" * 30_000_000)
        await receive()
        dropped.set()

    talk(serve, lambda _: dropped.wait(), ws_ping_interval=1, ws_ping_timeout=0.1)


def test_a_client_that_has_finished_sending_still_gets_its_answer(site):
    code, _ = create_room(site, 1)
    for _ in range(10):
        with socket.create_connection(("127.0.0.1", site.port), PATIENCE) as client:
            client.sendall(HANDSHAKE.replace(b" / ", f" /api/rooms/{code}/ws ".encode()))
            heard = b""
            while b'"view"' not in heard:
                heard += client.recv(4096)
            client.sendall(Frame(Opcode.TEXT, b'{"type":"ping","id":1}').serialize(mask=True))
            client.shutdown(socket.SHUT_WR)
            assert client.makefile("rb").read().endswith(b'{"type":"ok","id":1}')
