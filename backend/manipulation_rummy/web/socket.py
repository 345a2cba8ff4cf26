"""The room's WebSocket: commands in, one answer each, and views out."""

import asyncio
import contextlib
import logging
import re
from functools import partial

from fastapi import WebSocket, WebSocketDisconnect
from fastapi.datastructures import QueryParams

from .. import metrics
from ..game.refusals import Refusal
from ..game.state import PlayerId
from ..rooms.commands import carry_out
from ..rooms.live import LiveRoom
from ..rooms.messages import CommandId, Refused, Upgraded, ok_json
from . import limits
from .guard import is_foreign
from .lean_protocol import SEND_NOW
from .outbox import Outbox
from .parsing import read_command, read_frame
from .site import Site, site_of

logger = logging.getLogger(__name__)

_PATH = re.compile(r"/api/rooms/(?P<code>[^/]+)/ws")
_CLOSE_CODES = {"no_such_room": 4404, "too_fast": 4429, "room_crowded": 4429, "room_damaged": 4500}
_TRY_AGAIN_LATER = 1013
# What a send to a closed socket raises.
_GONE = (WebSocketDisconnect, OSError, RuntimeError)


async def room_socket(socket: WebSocket) -> None:
    route = _PATH.fullmatch(socket.scope["path"])
    if route is None or is_foreign(socket):
        await socket.close()
        return
    site = site_of(socket)
    await socket.accept()
    try:
        caller = await site.identify(socket)
        room = await site.room(socket, route["code"])
        await _serve(socket, site, room, caller.ids if caller else ())
    except Refusal as refusal:
        with contextlib.suppress(TimeoutError, *_GONE):
            async with asyncio.timeout(5):
                await socket.send_text(_refused(None, refusal))
                await socket.close(_CLOSE_CODES.get(refusal.code, _TRY_AGAIN_LATER))


async def _serve(socket: WebSocket, site: Site, room: LiveRoom, ids: tuple[PlayerId, ...]) -> None:
    allowances = limits.Allowances(enabled=site.settings.rate_limits)
    loop = asyncio.get_running_loop()
    serving = True

    def end() -> None:
        if serving and not ending.expired():
            ending.reschedule(loop.time())

    extension = socket.scope.get("extensions", {}).get(SEND_NOW)
    send_now = extension["call"] if extension else lambda _text: False
    outbox = Outbox(ids, send_now=send_now, send=partial(_send, socket), end=end)
    room.attach(outbox)
    if QueryParams(socket.scope["query_string"]).get("build") not in (None, site.frontend.build):
        outbox.answer(Upgraded().model_dump_json())
    # No longer needed, and the key is among them.
    socket.scope["headers"].clear()
    metrics.CONNECTIONS.inc()
    try:
        async with asyncio.timeout(None) as ending:
            while (message := await socket.receive())["type"] == "websocket.receive":
                await _answer(message.get("text"), room, outbox, allowances)
                if outbox.is_full:
                    # A client that sends but does not read is not listened to either.
                    await outbox.drained()
    except (TimeoutError, *_GONE):
        pass
    finally:
        serving = False
        metrics.CONNECTIONS.dec()
        room.detach(outbox)
        outbox.close()
    if outbox.dismissal:
        raise outbox.dismissal


async def _send(socket: WebSocket, text: str) -> None:
    # Commands that arrived before the socket closed still count, though nobody hears the answers.
    with contextlib.suppress(*_GONE):
        await socket.send_text(text)


async def _answer(
    text: str | None, room: LiveRoom, outbox: Outbox, allowances: limits.Allowances
) -> None:
    command_id: CommandId = None
    try:
        command_id, fields = read_frame(text)
        allowances.spend(limits.COMMANDS)
        command = read_command(fields)
        if rate := limits.BY_COMMAND.get(command.type):
            allowances.spend(rate)
        if hint := await carry_out(room, outbox.ids, command):
            outbox.answer(hint.model_dump_json())
        outbox.answer(ok_json(command_id))
    except Refusal as refusal:
        outbox.answer(_refused(command_id, refusal))
        # Nothing else here need wait, so a flood would otherwise hold the event loop.
        await asyncio.sleep(0)
    except Exception:
        logger.exception("room %s: a command failed", room.state.code[:4])
        fault = Refusal("server_fault", "Something went wrong on the server. Try that again.")
        outbox.answer(_refused(command_id, fault))


def _refused(command_id: CommandId, refusal: Refusal) -> str:
    return Refused.of(refusal, id=command_id).model_dump_json()
