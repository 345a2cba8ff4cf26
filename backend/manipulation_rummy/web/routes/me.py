"""The caller's own identity: their name, their other devices, and erasing it all."""

import base64
import logging
import time

from fastapi import APIRouter, Request, Response

from ...game import seating
from ...game.names import clean_name
from ...game.refusals import Refusal
from ...rooms.live import Decision
from ...store import players
from ...store.players import Identity
from ..bodies import Admitted, Me, Named, Renamed, Transfer, TransferToken
from ..qr import qr_svg
from ..site import COOKIE, Caller, KnownCaller, TheSite

logger = logging.getLogger(__name__)

router = APIRouter(prefix="/api/me")

# Such a room has no live seats to change. Its name rows are changed all the same.
_UNREADABLE = ("no_such_room", "room_damaged")


@router.get("")
async def who_am_i(request: Request, response: Response, site: TheSite, caller: Caller) -> Me:
    if caller is None:
        return Me(name=None, ids=[])
    if request.cookies.get(COOKIE) == caller.key:
        site.remember(caller, request, response)
    return Me(name=await site.database.read(players.latest_name, caller), ids=list(caller.ids))


@router.patch("")
async def rename(body: Named, site: TheSite, caller: KnownCaller) -> Renamed:
    name = clean_name(body.name)
    unchanged_in = []
    for code in await site.database.read(players.rooms_of, caller):
        try:
            await _change_if_readable(site, code, lambda s, _: seating.rename(s, caller.ids, name))
        except Refusal as refusal:
            if refusal.code != "name_taken":
                raise
            unchanged_in.append(code)
            continue
        await site.database.write(players.set_name, caller, code, name, time.time())
    return Renamed(name=name, unchanged_in=unchanged_in)


@router.delete("", status_code=204)
async def erase(response: Response, site: TheSite, caller: KnownCaller) -> None:
    """The key goes last, so that an erasure that was cut short can be repeated."""
    for code in await site.database.read(players.rooms_of, caller):
        await _change_if_readable(site, code, lambda state, _: seating.erase(state, caller.ids))
    await site.database.write(players.forget, caller)
    response.delete_cookie(COOKIE, httponly=True)
    logger.info("a player erased themselves")


@router.post("/transfers", status_code=201)
async def offer_transfer(request: Request, site: TheSite, caller: KnownCaller) -> Transfer:
    token = await site.database.write(players.offer_transfer, caller, time.time())
    url = f"{site.origin(request)}/move#{token}"
    qr = f"data:image/svg+xml;base64,{base64.b64encode(qr_svg(url)).decode()}"
    return Transfer(url=url, qr=qr, seconds=players.TRANSFER_SECONDS)


@router.post("/transfers/redeem")
async def redeem_transfer(
    body: TransferToken, request: Request, response: Response, site: TheSite, caller: Caller
) -> Admitted:
    device = caller or Identity.new()
    with site.guessing(request):
        await site.database.write(players.redeem_transfer, body.token, device, time.time())
    site.remember(device, request, response)
    logger.info("a player moved to another device")
    return Admitted(key=device.key)


async def _change_if_readable(site: TheSite, code: str, decision: Decision) -> None:
    try:
        await (await site.hub.room(code)).change(decision)
    except Refusal as refusal:
        if refusal.code not in _UNREADABLE:
            raise
