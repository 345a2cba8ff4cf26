"""A position as a grid of ranks by suits, with a cost on every way through it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..game.cards import FACES, Card
from .faces import INDEX_OF, Suits
from .steps import NO_SEQUENCES, Grouping, Lanes, Layer, groupings, layer


class Costs(NamedTuple):
    """What a search minimises."""

    # For each rank, the cost of a card that stays in hand.
    card: Sequence[int]
    # The cost of breaking a meld. At 0 the old melds are ignored.
    broken: int = 0


class Problem:
    def __init__(self, table: Sequence[Sequence[Card]], hand: Sequence[Card], costs: Costs) -> None:
        # Where each old meld is in the table: sets by rank, sequences by first face.
        self.old_sets: dict[int, list[int]] = {}
        self.old_sequences: dict[int, list[int]] = {}
        self.groupings: list[tuple[Grouping, ...]] = []
        # By face.
        self.layers: list[Layer] = []

        on_table = _count(card for meld in table for card in meld)
        in_hand = _count(hand)
        copies = tuple(map(int.__add__, on_table, in_hand))
        set_suits, lengths = self._find_old_melds(table) if costs.broken else ({}, {})
        lanes: list[tuple[Lanes, ...]] = [(NO_SEQUENCES,)] * 4
        for rank, card_cost in enumerate(costs.card):
            first = rank * 4
            ways, set_counts = groupings(
                copies[first : first + 4], set_suits.get(rank, ()), costs.broken
            )
            self.groupings.append(ways)
            for suit, face in enumerate(range(first, first + 4)):
                steps = layer(
                    lanes[suit],
                    on_table[face],
                    in_hand[face],
                    set_counts[suit],
                    lengths.get(face, ()),
                    card_cost if in_hand[face] else 0,
                    costs.broken if face in lengths else 0,
                )
                self.layers.append(steps)
                lanes[suit] = steps.lanes_after

    def _find_old_melds(
        self, table: Sequence[Sequence[Card]]
    ) -> tuple[dict[int, tuple[Suits, ...]], dict[int, tuple[int, ...]]]:
        set_suits: dict[int, tuple[Suits, ...]] = {}
        lengths: dict[int, tuple[int, ...]] = {}
        for place, meld in enumerate(table):
            faces = sorted(INDEX_OF[card] for card in meld)
            first, rank = faces[0], faces[0] // 4
            if faces[-1] // 4 == rank:
                self.old_sets.setdefault(rank, []).append(place)
                set_suits[rank] = (*set_suits.get(rank, ()), tuple(face % 4 for face in faces))
            else:
                self.old_sequences.setdefault(first, []).append(place)
                lengths[first] = (*lengths.get(first, ()), len(faces))
        return set_suits, lengths


def _count(cards: Iterable[Card]) -> list[int]:
    counts = [0] * len(FACES)
    for card in cards:
        counts[INDEX_OF[card]] += 1
    return counts
