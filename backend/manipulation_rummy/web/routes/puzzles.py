"""Puzzles. A level and a seed always give the same one, so none is stored."""

from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel

from ...bots.puzzles import PuzzleLevel, make_puzzle
from ...game.cards import Card, Table
from .. import limits
from ..site import TheSite

router = APIRouter(prefix="/api/puzzles")


class PuzzlePosition(BaseModel):
    table: Table
    hand: tuple[Card, ...]


@router.get("/{level}/{seed}")
async def puzzle(
    level: PuzzleLevel,
    seed: Annotated[str, Path(pattern=r"^[A-Za-z0-9-]{1,32}$")],
    request: Request,
    site: TheSite,
) -> PuzzlePosition:
    site.spend(limits.SEARCHES, request)
    made = await site.hub.services.thinker.run_at_leisure(make_puzzle, level, seed)
    return PuzzlePosition(table=made.table, hand=made.hand)
