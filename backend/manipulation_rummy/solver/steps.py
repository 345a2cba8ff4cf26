"""The legal ways to use the cards of one rank, given the sequences that are open below it.

A suit has two copies of each card, so at most two of its sequences pass through a rank. Call them
its two *lanes*. The tables here are the rules of melds in that form. They fill on first use, and
know nothing of any position beyond one rank.
"""

from functools import cache, lru_cache
from itertools import combinations, permutations
from typing import NamedTuple, TypeAlias

from ..game.melds import SHORTEST_MELD
from .faces import SET_CHOICES, Suits

# A lane is EMPTY, 1 or 2 cards into a sequence, or COMPLETE. A negative lane is following a
# sequence of the old table, with that many cards to go.
Lanes: TypeAlias = tuple[int, ...]
EMPTY = 0
COMPLETE = SHORTEST_MELD
NO_SEQUENCES: Lanes = (EMPTY, EMPTY)


class Use(NamedTuple):
    """One way to use the copies of one face."""

    in_sequences: int
    # The lengths of the old sequences that start at this face and are kept.
    kept: tuple[int, ...]
    from_hand: int


# Its cost, indexes into the layer's lanes before and after, the cards that it gives to sets, and
# its use. There are very many, and Python unpacks plain tuples much faster than named ones.
Step: TypeAlias = tuple[int, int, int, int, Use]


class Layer(NamedTuple):
    """Every step through one face."""

    steps: tuple[Step, ...]
    steps_from: tuple[tuple[Step, ...], ...]
    lanes_after: tuple[Lanes, ...]


class Grouping(NamedTuple):
    """The sets of one rank."""

    cost: int
    # How many cards each suit gives to them.
    counts: tuple[int, ...]
    sets: tuple[Suits, ...]
    # For each set, the index of the old set that it keeps, or None.
    keeps: tuple[int | None, ...]


def may_end(lane: int) -> bool:
    return lane in (EMPTY, COMPLETE)


@cache
def advance(lanes: Lanes, cards: int, kept: tuple[int, ...]) -> Lanes | None:
    """The lanes after taking ``cards`` cards, some of which start old sequences of these lengths.

    There is one best way. Unfinished lanes must go on, and a complete lane is a safer home for a
    card than an empty one. An old sequence completes any lane, so it goes to the shortest.

    >>> advance((1, 3), 1, ()), advance((1, 2), 1, ()), advance((0, 3), 2, (5,))
    ((2, 0), None, (-4, 3))
    """
    by_need = sorted((0, 1), key=lambda index: (may_end(lanes[index]), -lanes[index]))
    going_on, ending = by_need[:cards], by_need[cards:]
    free = sorted((index for index in going_on if lanes[index] >= 0), key=lanes.__getitem__)
    if len(kept) > len(free) or not all(may_end(lanes[index]) for index in ending):
        return None
    after = [EMPTY, EMPTY]
    for index in going_on:
        after[index] = COMPLETE if lanes[index] in (-1, COMPLETE) else lanes[index] + 1
    for index, length in zip(free, kept, strict=False):
        after[index] = 1 - length
    return tuple(after)


@lru_cache(maxsize=512)
def layer(
    lanes_before: tuple[Lanes, ...],
    on_table: int,
    in_hand: int,
    set_counts: tuple[int, ...],
    starting: tuple[int, ...],
    card_cost: int,
    break_cost: int,
) -> Layer:
    """The steps through a face at which old sequences of the lengths ``starting`` begin.

    Each card left in hand costs ``card_cost``, and each of those sequences not kept ``break_cost``.
    """
    keepable = {kept: None for size in (2, 1, 0) for kept in combinations(starting, size)}
    uses = [
        (
            card_cost * (in_hand - laid) + break_cost * (len(starting) - len(kept)),
            in_sets,
            Use(on_table + laid - in_sets, kept, laid),
        )
        for laid in range(in_hand + 1)
        for in_sets in set_counts
        if in_sets <= on_table + laid
        for kept in keepable
    ]
    targets: dict[Lanes, int] = {}
    steps_from: list[list[Step]] = [[] for _ in lanes_before]
    for source, lanes in enumerate(lanes_before):
        for cost, in_sets, use in uses:
            if after := advance(lanes, use.in_sequences, use.kept):
                target = targets.setdefault(tuple(sorted(after)), len(targets))
                steps_from[source].append((cost, source, target, in_sets, use))
    steps = tuple(step for group in steps_from for step in group)
    return Layer(steps, tuple(map(tuple, steps_from)), tuple(targets))


@lru_cache(maxsize=512)
def groupings(
    copies: tuple[int, ...], old_sets: tuple[Suits, ...], break_cost: int
) -> tuple[tuple[Grouping, ...], tuple[tuple[int, ...], ...]]:
    """The ways to make sets from so many copies of each suit, and the counts each suit may give."""
    found = []
    for sets, counts in SET_CHOICES:
        if all(map(int.__le__, counts, copies)):
            keeps = _most_kept(sets, old_sets)
            broken = len(old_sets) - len(keeps) + keeps.count(None)
            found.append(Grouping(broken * break_cost, counts, sets, keeps))
    found.sort(key=lambda grouping: grouping.cost)
    given = zip(*(grouping.counts for grouping in found), strict=True)
    return tuple(found), tuple(tuple(sorted(set(counts))) for counts in given)


def _most_kept(sets: tuple[Suits, ...], old_sets: tuple[Suits, ...]) -> tuple[int | None, ...]:
    if not old_sets:
        return (None,) * len(sets)
    pairings = (
        tuple(
            old if old < len(old_sets) and set(old_sets[old]) <= set(suits) else None
            for suits, old in zip(sets, order, strict=False)
        )
        for order in permutations((0, 1))
    )

    def upheaval(keeps: tuple[int | None, ...]) -> tuple[int, int]:
        grown = (sets[new] != old_sets[old] for new, old in enumerate(keeps) if old is not None)
        return keeps.count(None), sum(grown)

    return min(pairings, key=upheaval)
