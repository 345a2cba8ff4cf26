"""Judges plays without the solver's help."""

import json
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path

from manipulation_rummy.game.cards import DECK, FACE_OF, FACES, RANK_OF, SUIT_OF, in_order
from manipulation_rummy.game.melds import meld_fault

POSITIONS = Path(__file__).parents[1] / "data" / "positions.jsonl"
_ALL_MELDS = [
    *(s for rank in range(13) for n in (3, 4) for s in combinations(FACES[rank * 4 :][:4], n)),
    *(FACES[first::4][:n] for n in (3, 4, 5, 6, 7) for first in range(52 - 4 * (n - 1))),
]


def known_positions():
    return [json.loads(line) for line in POSITIONS.read_text().splitlines()]


def melds(text):
    return [meld.split() for meld in text.split(",") if meld.strip()]


def laid(table, hand, after):
    """The hand cards that a play lays. Fails unless the play is legal."""
    assert not any(map(meld_fault, after)), after
    old = Counter(card for meld in table for card in meld)
    new = Counter(card for meld in after for card in meld)
    assert old < new <= old + Counter(hand), after
    return list((new - old).elements())


def broken(table, after):
    """An old meld is kept if a new one holds all its faces, and a new meld keeps at most one."""
    holders = [{FACE_OF[card] for card in meld} for meld in after]
    keeps = {}

    def find_holder(old, tried):
        faces = {FACE_OF[card] for card in table[old]}
        for new, holder in enumerate(holders):
            if new not in tried and faces <= holder:
                tried.add(new)
                if new not in keeps or find_holder(keeps[new], tried):
                    keeps[new] = old
                    return True
        return False

    return sum(not find_holder(old, set()) for old in range(len(table)))


def every_play(table, hand):
    """All legal tables after a play, by brute force."""
    on_table = [card for meld in table for card in meld]
    choices = {in_order(c) for n in range(len(hand)) for c in combinations(hand, n + 1)}
    return [after for cards in choices for after in _partitions(in_order([*on_table, *cards]))]


@cache
def _partitions(faces):
    if not faces:
        return [()]
    first, rest = faces[0], faces[1:]
    related = [f for f in rest if SUIT_OF[f] == SUIT_OF[first] or RANK_OF[f] == RANK_OF[first]]
    found = []
    for size in range(2, len(set(related)) + 1):
        for others in combinations(dict.fromkeys(related), size):
            if not meld_fault((first, *others)):
                left = in_order((Counter(rest) - Counter(others)).elements())
                found += [((first, *others), *more) for more in _partitions(left)]
    return found


def random_position(random, table_cards, hand_cards, deck=DECK):
    """A legal table of about so many cards, and a hand from the rest of the deck."""
    left = list(deck)
    table = []
    for faces in random.sample(_ALL_MELDS * 2, 2 * len(_ALL_MELDS)):
        meld = [next((card for card in (f + "a", f + "b") if card in left), None) for f in faces]
        if all(meld) and len(deck) - len(left) + len(meld) <= table_cards:
            table.append(tuple(meld))
            left = [card for card in left if card not in meld]
    return tuple(table), tuple(random.sample(left, min(hand_cards, len(left))))


def in_faces(table, hand):
    return [[FACE_OF[card] for card in meld] for meld in table], [FACE_OF[card] for card in hand]
