"""Puzzles. A level and a seed always give the same one, so none is in the database."""

import asyncio
import secrets
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel

from ..rules.cards import Card, Table
from ..rules.refusals import Refusal
from ..web import limits
from ..web.site import Site, TheSite
from . import daily
from .puzzles import OFFERED_LEVELS, PuzzleLevel, answer_to, find_puzzle, make_puzzle
from .skills import Skill

router = APIRouter(prefix="/api/puzzles")

_SEEDS_TRIED = 100
_DAYS_AHEAD = 7
_STOCKED_A_LEVEL = 5


class PuzzleName(BaseModel):
    level: PuzzleLevel
    seed: str


class PuzzlePosition(BaseModel):
    table: Table
    hand: tuple[Card, ...]
    # Apart from this, the rules are those of the published game.
    jokers: int
    # One of the tables that empty the hand. Hints come from it.
    answer: Table
    # The puzzle's page, at an address that others can open.
    url: str


class StockedPuzzle(PuzzleName, PuzzlePosition):
    pass


class PuzzleStock(BaseModel):
    puzzles: list[StockedPuzzle]


# All who ask on one day get one stock, so that it is searched for once.
_stocks: dict[date, list[StockedPuzzle]] = {}
_stocking = asyncio.Lock()


@router.get("")
async def stock(request: Request, site: TheSite, today: date | None = None) -> PuzzleStock:
    """To keep for when there is no signal: a week's daily puzzles, and some of each level."""
    site.spend(limits.SEARCHES, request)
    day = daily.own_day(today)
    async with _stocking:
        if day not in _stocks:
            _stocks[day] = [await _made(site, *name) for name in _stocked_on(day)]
            for past in [each for each in _stocks if each < day - 2 * daily.DAY]:
                del _stocks[past]
        return PuzzleStock(puzzles=[_as_seen_from(site, request, each) for each in _stocks[day]])


@router.get("/{skill}")
async def puzzle_for(skill: Skill, request: Request, site: TheSite) -> PuzzleName:
    """Names a new puzzle each time, whose tidiest answer calls for this skill."""
    site.spend(limits.SEARCHES, request)
    seeds = [secrets.token_hex(4) for _ in range(_SEEDS_TRIED)]
    found = await site.hub.services.solvers.unhurried.run(find_puzzle, skill, seeds)
    if found is None:
        raise Refusal("server_busy", "No such puzzle turned up. Try again.")
    return PuzzleName(level=found[0], seed=found[1])


@router.get("/{level}/{seed}")
async def puzzle(
    level: PuzzleLevel,
    seed: Annotated[str, Path(pattern=r"^[A-Za-z0-9-]{1,32}$")],
    request: Request,
    site: TheSite,
) -> PuzzlePosition:
    site.spend(limits.SEARCHES, request)
    return _as_seen_from(site, request, await _made(site, level, seed))


def _stocked_on(day: date) -> list[tuple[PuzzleLevel, str]]:
    seeds = [f"{day:%y%m%d}-{number}" for number in range(_STOCKED_A_LEVEL)]
    names = [(level, seed) for level in OFFERED_LEVELS for seed in seeds]
    coming_days = (day + ahead * daily.DAY for ahead in range(_DAYS_AHEAD))
    return names + [(daily.DAILY_LEVEL, str(each)) for each in coming_days]


async def _made(site: Site, level: PuzzleLevel, seed: str) -> StockedPuzzle:
    search = site.hub.services.solvers.unhurried.run
    made = await search(make_puzzle, level, seed)
    return StockedPuzzle(
        level=level,
        seed=seed,
        table=made.table,
        hand=tuple(made.hand),
        jokers=made.variant.jokers,
        answer=await search(answer_to, made),
        url=f"/puzzle/{level}/{seed}",
    )


def _as_seen_from(site: Site, request: Request, puzzle: StockedPuzzle) -> StockedPuzzle:
    return puzzle.model_copy(update={"url": site.origin(request) + puzzle.url})
