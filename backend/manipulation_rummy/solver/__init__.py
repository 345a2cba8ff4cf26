"""Exact search for plays. `solve` is the only public name: see ``docs/solver.md``."""

import math
from collections.abc import Sequence
from typing import Literal, TypeAlias, get_args

from ..game.cards import Face
from .plays import best_play, simplest_play, untidy_play
from .position import check_position

__all__ = ["solve"]

Goal: TypeAlias = Literal["cards", "points", "simplest"]
GOALS: tuple[Goal, ...] = get_args(Goal)


def solve(
    table: Sequence[Sequence[Face]], hand: Sequence[Face], goal: Goal = "cards", tidy: bool = True
) -> list[list[Face]] | None:
    """The table after the best play, or None if no play exists.

    The goal ``"cards"`` lays the most cards, ``"points"`` sheds the most penalty, and
    ``"simplest"`` breaks the fewest melds. A tidy play leaves alone the melds that it does not
    need, and keeps their order. ``tidy=False`` is quicker, and may return any arrangement.

    Raises ValueError for an unknown goal or face, a third copy of a face, or an illegal table.

    >>> solve([["3S", "4S", "5S"], ["7H", "7D", "7C"]], ["6S", "7S", "KD"])
    [['3S', '4S', '5S', '6S', '7S'], ['7H', '7D', '7C']]
    >>> solve([["3S", "4S", "5S", "6S", "7S"]], ["6H", "6D", "9C"]) is None
    True
    """
    if goal not in GOALS:
        raise ValueError(f"{goal!r} is not a goal. Choose one of: {', '.join(GOALS)}.")
    check_position(table, hand)
    if goal == "simplest":
        play = simplest_play(table, hand, effort=math.inf)
    elif tidy:
        play = best_play(table, hand, goal)
    else:
        untidy = untidy_play(table, hand, goal)
        return None if untidy is None else untidy.melds
    return None if play is None else [list(meld) for meld in play.table]
