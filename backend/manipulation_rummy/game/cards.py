"""Cards are short strings: a face is ``"10H"``, and a card adds its deck, ``"10Ha"``."""

from collections.abc import Iterable
from typing import TypeAlias

Face: TypeAlias = str
Card: TypeAlias = str
Meld: TypeAlias = tuple[Card, ...]
Table: TypeAlias = tuple[Meld, ...]

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("S", "H", "D", "C")
SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
ACE = 14

FACES: tuple[Face, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)
DECK: tuple[Card, ...] = tuple(face + deck for face in FACES for deck in "ab")

# Every lookup below takes a face or a card.
FACE_OF = {face + deck: face for face in FACES for deck in ("", "a", "b")}
RANK_OF = {card: RANKS.index(face[:-1]) + 2 for card, face in FACE_OF.items()}
SUIT_OF = {card: face[-1] for card, face in FACE_OF.items()}
POINTS_OF = {card: 15 if rank == ACE else 10 if rank >= 10 else 5 for card, rank in RANK_OF.items()}
_PLACE_OF = {card: place for place, card in enumerate(FACE_OF)}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sort by rank and then suit, which is how both kinds of meld lie.

    >>> in_order(["JC", "9C", "10C"])
    ('9C', '10C', 'JC')
    """
    return tuple(sorted(cards, key=_PLACE_OF.__getitem__))


def penalty(hand: Iterable[Card]) -> int:
    """What a hand scores when the round ends.

    >>> penalty(["AS", "10H", "9D"])
    30
    """
    return sum(POINTS_OF[card] for card in hand)


def spell(*cards: Card) -> str:
    """Write cards for people.

    >>> spell("10Ha", "QS")
    '10♥ Q♠'
    """
    return " ".join(FACE_OF[card][:-1] + SUIT_SIGNS[SUIT_OF[card]] for card in cards)
