"""Turns a route through the ranks into melds, and those into a table as a person would lay it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..game.cards import FACE_OF, FACES, Card, Face, Table, in_order
from ..game.melds import SHORTEST_MELD
from .problem import Problem
from .search import Route
from .steps import EMPTY, NO_SEQUENCES, advance


class NewMeld(NamedTuple):
    faces: list[Face]
    # The place in the old table of the meld that this one keeps.
    keeps: int | None


def melds_of(route: Route, problem: Problem, table: Sequence[Sequence[Card]]) -> list[NewMeld]:
    melds = [meld for suit in range(4) for meld in _sequences(route, suit, problem, table)]
    for rank, (grouping, _) in enumerate(route.choices):
        for suits, old in zip(grouping.sets, grouping.keeps, strict=True):
            faces = [FACES[rank * 4 + suit] for suit in suits]
            melds.append(NewMeld(faces, None if old is None else problem.old_sets[rank][old]))
    return melds


def _sequences(
    route: Route, suit: int, problem: Problem, table: Sequence[Sequence[Card]]
) -> Iterator[NewMeld]:
    lanes = NO_SEQUENCES
    # For each lane, its cards so far, cut wherever a kept sequence starts or ends.
    pieces: tuple[list[NewMeld], ...] = ([], [])
    for rank, choice in enumerate(route.choices):
        use, face = choice.uses[suit], rank * 4 + suit
        if lanes == NO_SEQUENCES and not use.in_sequences:
            continue
        after = advance(lanes, use.in_sequences, use.kept)
        assert after is not None
        unclaimed = list(problem.old_sequences.get(face, ()))
        for was, now, lane in zip(lanes, after, pieces, strict=True):
            if now == EMPTY:
                if lane:
                    yield from _join_short_pieces(lane)
                    lane.clear()
            elif now < 0 <= was:
                place = next(place for place in unclaimed if len(table[place]) == 1 - now)
                unclaimed.remove(place)
                lane.append(NewMeld([FACES[face]], place))
            elif was < 0 or (lane and lane[-1].keeps is None):
                lane[-1].faces.append(FACES[face])
            else:
                lane.append(NewMeld([FACES[face]], None))
        lanes = after
    for lane in pieces:
        yield from _join_short_pieces(lane)


def _join_short_pieces(pieces: list[NewMeld]) -> list[NewMeld]:
    """A piece that is too short to stand alone joins the kept sequence beside it."""
    melds: list[NewMeld] = []
    for piece in pieces:
        if melds and min(len(piece.faces), len(melds[-1].faces)) < SHORTEST_MELD:
            faces, keeps = melds.pop()
            piece = NewMeld(faces + piece.faces, piece.keeps if keeps is None else keeps)
        melds.append(piece)
    return melds


def with_keeps(melds: list[list[Face]], table: Sequence[Sequence[Card]]) -> list[NewMeld]:
    """Note the old melds that an untidy table happens to keep."""
    unclaimed = {place: {FACE_OF[card] for card in meld} for place, meld in enumerate(table)}
    found = []
    for faces in melds:
        keeps = next((place for place, old in unclaimed.items() if old.issubset(faces)), None)
        if keeps is not None:
            del unclaimed[keeps]
        found.append(NewMeld(faces, keeps))
    return found


def lay_out(melds: list[NewMeld], table: Sequence[Sequence[Card]], hand: Sequence[Card]) -> Table:
    """Fill the melds with the cards at hand, and put each where most of it came from."""
    cards: list[list[Card]] = [[] for _ in melds]
    wanted = [set(meld.faces) for meld in melds]
    places = [len(table)] * len(melds)
    spare = [list(meld) for meld in table]

    def move(source: list[Card], new: int) -> None:
        for card in list(source):
            if FACE_OF[card] in wanted[new]:
                wanted[new].remove(FACE_OF[card])
                source.remove(card)
                cards[new].append(card)

    for new, meld in enumerate(melds):
        if meld.keeps is not None:
            places[new] = meld.keeps
            move(spare[meld.keeps], new)
    # The largest remnant moves first, so that cards which lay together stay together.
    while any(spare):
        _, old, new = min(
            (-sum(FACE_OF[card] in faces for card in remnant), old, new)
            for old, remnant in enumerate(spare)
            if remnant
            for new, faces in enumerate(wanted)
            if faces
        )
        if not cards[new] and old not in places:
            places[new] = old
        move(spare[old], new)
    held = list(hand)
    for new in range(len(melds)):
        if wanted[new]:
            move(held, new)

    def as_it_lies(new: int) -> tuple[Card, ...]:
        old = melds[new].keeps
        untouched = old is not None and len(table[old]) == len(cards[new])
        return tuple(cards[new]) if untouched else in_order(cards[new])

    return tuple(map(as_it_lies, sorted(range(len(melds)), key=places.__getitem__)))
