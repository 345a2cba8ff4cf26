"""Finished rounds: every move for a replay, and the chances that were missed."""

import asyncio
from collections import OrderedDict
from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel

from ...bots.review import Miss, review_round
from ...store import replays
from ...store.records import PastRound
from .. import limits
from ..lookups import read_game
from ..site import TheSite

router = APIRouter(prefix="/api/games/{id}/rounds/{round}")

RoundNumber = Annotated[int, Path(ge=1, le=10_000)]

_MOST_KEPT = 100
# A whole table asks at the same moment, so they share one search while it is still running.
_reviews: OrderedDict[tuple[str, int], asyncio.Task[list[Miss]]] = OrderedDict()


class Review(BaseModel):
    misses: list[Miss]


@router.get("")
async def find_round(id: str, round: RoundNumber, request: Request) -> PastRound:
    return await read_game(request, id, replays.past_round, round)


@router.get("/review")
async def review(id: str, round: RoundNumber, request: Request, site: TheSite) -> Review:
    """A miss's `move` is an index into the round's `moves`."""
    site.spend(limits.SEARCHES, request)
    entries = await read_game(request, id, replays.entries, round)
    key = (id.lower(), round)
    search = _reviews.pop(key, None)
    if search is None or (search.done() and (search.cancelled() or search.exception())):
        events = [entry.event for entry in entries]
        search = asyncio.create_task(site.hub.services.thinker.run_at_leisure(review_round, events))
    _reviews[key] = search
    if len(_reviews) > _MOST_KEPT:
        _reviews.popitem(last=False)
    return Review(misses=await asyncio.shield(search))
