"""Puzzles. A level and a seed always give the same one, so none is stored."""

from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel

from ...bots.puzzles import PuzzleLevel, make_puzzle
from ...game.cards import Card, Table
from ...solver.plays import best_play
from .. import limits
from ..site import TheSite

router = APIRouter(prefix="/api/puzzles")


class PuzzlePosition(BaseModel):
    table: Table
    hand: tuple[Card, ...]
    # One of the tables that empty the hand. Hints come from it.
    answer: Table
    # The puzzle's page, at an address that others can open.
    url: str


@router.get("/{level}/{seed}")
async def puzzle(
    level: PuzzleLevel,
    seed: Annotated[str, Path(pattern=r"^[A-Za-z0-9-]{1,32}$")],
    request: Request,
    site: TheSite,
) -> PuzzlePosition:
    site.spend(limits.SEARCHES, request)
    think = site.hub.services.thinker.run_at_leisure
    made = await think(make_puzzle, level, seed)
    answer = await think(best_play, made.table, made.hand)
    assert answer is not None
    url = f"{site.origin(request)}/puzzle/{level}/{seed}"
    return PuzzlePosition(table=made.table, hand=made.hand, answer=answer.table, url=url)
