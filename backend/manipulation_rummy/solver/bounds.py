"""Lower bounds on the cost of finishing the table, from each suit on its own.

Suits meet only in sets. If each may give sets what it likes, it is a small shortest-path problem,
and the four answers add up to a bound. That bound is weak where a suit leans on a set that the
others cannot join, so `tighten` charges it a price for giving cards to a set and refunds the price
to the set. Any prices give a true bound (Lagrangian relaxation), and good ones a close one.
"""

from math import inf

from .faces import RANK_COUNT
from .problem import Problem
from .steps import may_end

_FACE_COUNT = RANK_COUNT * 4


class Bounds:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        # By face, then by the number of cards given to sets.
        self._prices: list[list[float]] = [[0, 0, 0]] * _FACE_COUNT
        # By face, then by lanes: the least that its suit pays from that face up.
        self.suit_cost: list[list[float]] = [[]] * _FACE_COUNT
        for last in problem.layers[-4:]:
            ends = [
                0 if may_end(one) and may_end(other) else inf for one, other in last.lanes_after
            ]
            self.suit_cost.append(ends)
        # By rank: the least that sets cost from that rank up, less their refunds.
        self.set_cost: list[float] = [0] * (RANK_COUNT + 1)
        self._sweep_down()

    def lowest(self) -> float:
        """No whole table costs less than this."""
        return self.set_cost[0] + sum(costs[0] for costs in self.suit_cost[:4])

    def tighten(self) -> None:
        """Reprice every rank, lowest first, so that the suits agree better about its sets."""
        if self.lowest() == inf:
            return
        layers = self._problem.layers
        paid: list[list[float]] = [[0]] * 4
        least = []
        for rank in range(RANK_COUNT):
            least.append(self._reprice(rank, paid))
            for suit, face in enumerate(range(rank * 4, rank * 4 + 4)):
                before, prices = paid[suit], self._prices[face]
                after = paid[suit] = [inf] * len(layers[face].lanes_after)
                for cost, source, target, in_sets, _ in layers[face].steps:
                    total = before[source] + cost + prices[in_sets]
                    if total < after[target]:
                        after[target] = total
        for rank in reversed(range(RANK_COUNT)):
            self.set_cost[rank] = self.set_cost[rank + 1] + least[rank]
        self._sweep_down()

    def _reprice(self, rank: int, paid: list[list[float]]) -> float:
        """Share the cost of each choice of sets equally among the suits. Return what is left."""
        faces = range(rank * 4, rank * 4 + 4)
        alone = [self._cost_by_set_count(face, paid[face % 4]) for face in faces]
        together = [[inf] * 3 for _ in faces]
        spades, hearts, diamonds, clubs = alone
        possible = []
        for cost, counts, _, _ in self._problem.groupings[rank]:
            s, h, d, c = counts
            total = cost + spades[s] + hearts[h] + diamonds[d] + clubs[c]
            if total < inf:
                possible.append((cost, counts))
                for best, count in zip(together, counts, strict=True):
                    if total < best[count]:
                        best[count] = total
        for face, own, joint in zip(faces, alone, together, strict=True):
            self._prices[face] = [
                joint[count] / 4 - own[count] if joint[count] < inf else inf for count in range(3)
            ]
        spades, hearts, diamonds, clubs = self._prices[faces.start : faces.stop]
        return min(
            (
                cost - spades[s] - hearts[h] - diamonds[d] - clubs[c]
                for cost, (s, h, d, c) in possible
            ),
            default=inf,
        )

    def _cost_by_set_count(self, face: int, paid: list[float]) -> list[float]:
        """What the whole suit costs if this face gives 0, 1 or 2 cards to sets free of charge."""
        best = [inf] * 3
        onward = self.suit_cost[face + 4]
        for cost, source, target, in_sets, _ in self._problem.layers[face].steps:
            total = paid[source] + cost + onward[target]
            if total < best[in_sets]:
                best[in_sets] = total
        return best

    def _sweep_down(self) -> None:
        suit_cost, layers = self.suit_cost, self._problem.layers
        for face in reversed(range(_FACE_COUNT)):
            steps, steps_from, _ = layers[face]
            onward, prices = suit_cost[face + 4], self._prices[face]
            best = suit_cost[face] = [inf] * len(steps_from)
            for cost, source, target, in_sets, _ in steps:
                total = cost + prices[in_sets] + onward[target]
                if total < best[source]:
                    best[source] = total
