"""The questions that the solver answers. Positions are trusted, and may be in cards or faces."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple, TypeAlias

from ..game.cards import DECK, POINTS_OF, RANKS, Card, Table, in_order
from .layout import NewMeld, lay_out, melds_of
from .problem import INDEX_OF, RANK_COUNT, Costs, Problem
from .search import OutOfEffort, Route, Search

Melds: TypeAlias = Sequence[Sequence[Card]]
Measure: TypeAlias = Literal["cards", "points"]

# What it is worth to be rid of a card of each rank.
_WORTH: dict[Measure, tuple[int, ...]] = {
    "cards": (1,) * RANK_COUNT,
    "points": tuple(POINTS_OF[rank + "S"] // 5 for rank in RANKS),
}
# Search nodes. No position that was measured comes near it: see docs/figures/solver.md.
EFFORT = 30_000


class Solution(NamedTuple):
    table: Table
    laid: tuple[Card, ...]
    # How many melds of the old table it breaks.
    broken: int


def play_exists(table: Melds, hand: Sequence[Card]) -> bool:
    """Whether any hand card can be laid."""
    return Search(Problem(table, hand, Costs(_WORTH["cards"]))).within(len(hand) - 1) is not None


def can_go_out(table: Melds, hand: Sequence[Card]) -> bool:
    """Whether the whole hand can be laid."""
    search = Search(Problem([*table, hand], (), Costs(_WORTH["cards"])))
    return bool(hand) and search.within(0) is not None


def untidy_play(table: Melds, hand: Sequence[Card], measure: Measure) -> list[NewMeld] | None:
    """The melds of a play that sheds the most, with no regard for the old ones."""
    problem, route = _shed_most(table, hand, measure)
    return route and melds_of(route, problem, table)


def best_play(table: Melds, hand: Sequence[Card], measure: Measure = "cards") -> Solution | None:
    """A play that sheds the most, and of those one that breaks the fewest melds.

    If tidying takes more than `EFFORT`, the play still sheds the most but may break more.
    """
    plain, most = _shed_most(table, hand, measure)
    if most is None:
        return None
    with suppress(OutOfEffort):
        # A weight that makes a card outweigh every meld would always do, but bounds are much
        # closer with a small one. Whichever weight sheds the most has found the tidiest such play.
        for weight in (4, 12, len(table) + 1):
            card_costs = [weight * worth for worth in _WORTH[measure]]
            problem = Problem(table, hand, Costs(card_costs, broken=1))
            route = Search(problem, effort=EFFORT).cheapest()
            assert route is not None
            play = _solution(route, problem, table, hand)
            if route.cost - play.broken == weight * most.cost:
                return play
    return _solution(most, plain, table, hand)


def simplest_play(
    table: Melds,
    hand: Sequence[Card],
    *,
    lay: Literal["fewest", "most"] = "fewest",
    may_break: int = len(DECK),
    effort: float = EFFORT,
) -> Solution | None:
    """A play that breaks the fewest melds, and of those one that lays the fewest or most cards.

    None if every play breaks more than ``may_break``. If the effort runs out, the answer is the
    best play, where that breaks few enough.
    """
    if not play_exists(table, hand):
        return None
    card_cost = 1 if lay == "most" else -1
    break_cost = len(hand) + 1
    problem = Problem(table, hand, Costs((card_cost,) * RANK_COUNT, break_cost))
    search = Search(problem, must_lay=True, effort=effort)
    try:
        for broken in range(min(may_break, len(table)) + 1):
            if route := search.within(broken * break_cost + max(0, card_cost * len(hand))):
                return _solution(search.cheapest(route.cost - 1) or route, problem, table, hand)
    except OutOfEffort:
        play = best_play(table, hand)
        return play if play and play.broken <= may_break else None
    return None


def _shed_most(
    table: Melds, hand: Sequence[Card], measure: Measure
) -> tuple[Problem, Route | None]:
    worth = _WORTH[measure]
    problem = Problem(table, hand, Costs(worth))
    whole_hand = sum(worth[INDEX_OF[card] // 4] for card in hand)
    return problem, Search(problem).cheapest(whole_hand - 1)


def _solution(route: Route, problem: Problem, table: Melds, hand: Sequence[Card]) -> Solution:
    melds = melds_of(route, problem, table)
    after = lay_out(melds, table, hand)
    laid = Counter(card for meld in after for card in meld)
    laid.subtract(card for meld in table for card in meld)
    kept = sum(meld.keeps is not None for meld in melds)
    return Solution(after, in_order(laid.elements()), len(table) - kept)
