"""The puzzle of the day, whose seed is its date, and the days on which a person solved it."""

from collections.abc import Collection
from datetime import UTC, date, datetime, timedelta
from typing import Final

from sqlalchemy import Connection, func, insert, select

from ..game.seating.seats import PlayerId
from ..players import persons
from .records import SolvedDay, Streak
from .tables import daily_puzzles

DAILY_LEVEL: Final = "normal"
DAY = timedelta(days=1)
_DAYS_LISTED = 7


def own_day(today: date | None = None) -> date:
    """The day that a player's calendar shows, which is never more than one from that of UTC."""
    utc = datetime.now(UTC).date()
    return min(max(today or utc, utc - DAY), utc + DAY)


def save(connection: Connection, player: PlayerId, day: date, hints: int) -> None:
    """A day's first result stands."""
    ids = persons.ids_of(connection, persons.hold(connection, player))
    theirs = select(daily_puzzles.c.day).where(daily_puzzles.c.player.in_(ids))
    if connection.scalar(theirs.filter_by(day=str(day))) is None:
        row = {"player": player, "day": str(day), "hints": hints}
        connection.execute(insert(daily_puzzles), row)


def streak(connection: Connection, ids: Collection[PlayerId], today: date) -> Streak:
    rows = connection.execute(
        select(daily_puzzles.c.day, func.min(daily_puzzles.c.hints))
        .where(daily_puzzles.c.player.in_(ids))
        .group_by(daily_puzzles.c.day)
    )
    hints = {date.fromisoformat(day): count for day, count in rows}
    run_up_to: dict[date, int] = {}
    for day in sorted(hints):
        run_up_to[day] = run_up_to.get(day - DAY, 0) + 1
    latest = sorted(hints, reverse=True)[:_DAYS_LISTED]
    return Streak(
        streak=run_up_to.get(today) or run_up_to.get(today - DAY, 0),
        best=max(run_up_to.values(), default=0),
        days=[SolvedDay(day=day, hints=hints[day]) for day in latest],
    )
