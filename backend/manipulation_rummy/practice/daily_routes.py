"""The caller's streak of daily puzzles. The day is the player's own."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field
from sqlalchemy import Connection

from ..rules.plays import check_play
from ..rules.refusals import Refusal
from ..web import limits
from ..web.bodies import Admitted, Repeatable
from ..web.lookups import Reader
from ..web.site import Caller, TheSite
from . import daily
from .puzzles import make_puzzle
from .records import Streak
from .routes import SentTable

router = APIRouter(prefix="/api/me/daily")

# A result waits on a phone for as long as that has no signal.
_DAYS_LATE = 30


class DailyAnswer(Repeatable):
    day: date
    """The day whose puzzle it is, by the player's own calendar."""
    answer: SentTable
    hints: Annotated[int, Field(ge=0, le=1000)] = 0


class DailyResult(Streak, Admitted):
    pass


@router.get("")
async def own_streak(site: TheSite, reader: Reader, today: date | None = None) -> Streak:
    return await site.database.read(daily.streak, reader, daily.own_day(today))


@router.post("")
async def solve_daily(
    body: DailyAnswer, request: Request, response: Response, site: TheSite, caller: Caller
) -> DailyResult:
    """A stranger becomes a player, so that the streak has someone to follow."""
    today = daily.own_day(body.day)
    if not daily.own_day() - _DAYS_LATE * daily.DAY <= body.day <= today:
        message = f"Only the puzzles of today and the last {_DAYS_LATE} days count for the streak."
        raise Refusal("bad_message", message, field="day")
    site.spend(limits.SEARCHES, request)
    search = site.hub.services.solvers.unhurried.run
    puzzle = await search(make_puzzle, daily.DAILY_LEVEL, str(body.day))
    _, laid = check_play(puzzle, body.answer)
    if len(laid) < len(puzzle.hand):
        raise Refusal("bad_message", "The answer must lay the whole hand.", field="answer")
    person, save_person = await site.admit(request, caller, body.attempt, None)

    def save(connection: Connection) -> None:
        save_person(connection)
        daily.save(connection, person.person, body.day, body.hints)

    await site.database.write(save)
    site.remember(person, request, response)
    streak = await site.database.read(daily.streak, person.ids, today)
    return DailyResult(key=person.key, **dict(streak))
