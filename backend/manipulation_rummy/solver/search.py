"""Depth-first search up the ranks for a table within a budget, remembering dead ends."""

from itertools import product
from math import ceil, inf
from typing import NamedTuple, TypeAlias

from .bounds import Bounds
from .faces import RANK_COUNT
from .problem import Problem
from .steps import Grouping, Use

# Costs are whole numbers, and bounds are floats that may be a hair too high.
_SLACK = 1e-6
# Most searches end within this many nodes, sooner than better bounds could pay for themselves.
_FIRST_STINT = 60
_STINT_GROWTH = 1.3

# The lanes of the four suits, and whether a hand card must still be laid.
_Node: TypeAlias = tuple[int, int, int, int, bool]
# A step's cost with the bound on what follows it, then its cost, target, hand cards and use.
_Option: TypeAlias = tuple[float, int, int, int, Use]


class Choice(NamedTuple):
    """What a table does with one rank."""

    grouping: Grouping
    # By suit.
    uses: tuple[Use, ...]


class Route(NamedTuple):
    cost: int
    choices: list[Choice]


class OutOfEffort(Exception):
    """The search has visited as many nodes as it was allowed."""


class _StintOver(Exception):
    pass


class Search:
    def __init__(self, problem: Problem, *, must_lay: bool = False, effort: float = inf) -> None:
        self._problem = problem
        self._bounds = Bounds(problem)
        self._start: _Node = (0, 0, 0, 0, must_lay)
        self._effort = effort
        self._stint: float = _FIRST_STINT
        self._nodes_left: float = self._stint
        # By rank: what each node that failed is now known to cost at least.
        self._learned: list[dict[_Node, float]] = [{} for _ in range(RANK_COUNT + 1)]
        self._options: dict[tuple[int, int], list[list[_Option]]] = {}
        self._choices: list[Choice] = []

    def lowest(self) -> float:
        """No table costs less than this."""
        bound = max(self._bounds.lowest(), self._learned[0].get(self._start, -inf))
        return ceil(bound - _SLACK) if bound < inf else inf

    def cheapest(self, limit: float = inf) -> Route | None:
        """The cheapest table, unless it costs more than ``limit``."""
        while (budget := self.lowest()) <= limit and budget < inf:
            if route := self.within(budget):
                return route
        return None

    def within(self, budget: float) -> Route | None:
        """Any table that costs at most ``budget``."""
        while self.lowest() <= budget:
            self._choices = []
            try:
                cost = self._descend(0, self._start, budget + _SLACK)
            except _StintOver:
                self._start_stint()
                continue
            if cost <= budget + _SLACK:
                return Route(round(cost), self._choices[::-1])
            self._learned[0][self._start] = max(cost, budget + 1)
        return None

    def _start_stint(self) -> None:
        self._effort -= self._stint
        if self._effort <= 0:
            raise OutOfEffort
        self._nodes_left = self._stint = self._stint * _STINT_GROWTH
        self._bounds.tighten()
        self._bounds.tighten()
        self._options.clear()

    def _descend(self, rank: int, node: _Node, budget: float) -> float:
        """The cost of a way to finish within the budget, or else a bound that exceeds it."""
        must_lay = node[4]
        if rank == RANK_COUNT:
            return inf if must_lay else 0
        self._nodes_left -= 1
        if self._nodes_left < 0:
            raise _StintOver
        face = rank * 4
        spades = self._options_at(face, node[0])
        hearts = self._options_at(face + 1, node[1])
        diamonds = self._options_at(face + 2, node[2])
        clubs = self._options_at(face + 3, node[3])
        later_sets = self._bounds.set_cost[rank + 1]
        learned = self._learned[rank + 1]
        least = inf
        for grouping in self._problem.groupings[rank]:
            i, j, k, m = grouping[1]
            if not (spades[i] and hearts[j] and diamonds[k] and clubs[m]):
                continue
            base = grouping[0] + later_sets
            total = base + spades[i][0][0] + hearts[j][0][0] + diamonds[k][0][0] + clubs[m][0][0]
            if total > budget:
                if total < least:
                    least = total
                continue
            for s, h, d, c in product(spades[i], hearts[j], diamonds[k], clubs[m]):
                total = base + s[0] + h[0] + d[0] + c[0]
                if total <= budget:
                    spent = grouping[0] + s[1] + h[1] + d[1] + c[1]
                    child = (
                        s[2],
                        h[2],
                        d[2],
                        c[2],
                        must_lay and not (s[3] or h[3] or d[3] or c[3]),
                    )
                    total = spent + learned.get(child, -inf)
                    if total <= budget:
                        onward = self._descend(rank + 1, child, budget - spent)
                        total = spent + onward
                        if total <= budget:
                            self._choices.append(Choice(grouping, (s[4], h[4], d[4], c[4])))
                            return total
                        learned[child] = onward
                if total < least:
                    least = total
        return least

    def _options_at(self, face: int, lanes: int) -> list[list[_Option]]:
        """The steps that can lead to a legal table, best first, by the cards they give to sets."""
        options = self._options.get((face, lanes))
        if options is None:
            options = self._options[face, lanes] = [[], [], []]
            onward = self._bounds.suit_cost[face + 4]
            for cost, _, target, in_sets, use in self._problem.layers[face].steps_from[lanes]:
                if onward[target] < inf:
                    group = options[in_sets]
                    group.append((cost + onward[target], cost, target, use.from_hand, use))
                    if len(group) > 1:
                        group.sort()
        return options
