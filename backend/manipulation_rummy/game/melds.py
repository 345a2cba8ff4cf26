"""What makes a meld legal, and why another is not."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from .cards import ACE, RANK_OF, SUIT_OF, Card, in_order, spell
from .refusals import Refusal

SHORTEST_MELD = 3

MeldFault: TypeAlias = Literal["too_short", "suit_twice", "rank_twice", "ace_low", "gap", "mixed"]

_EXPLANATIONS: dict[MeldFault, str] = {
    "too_short": "A meld needs at least three cards, so {meld} is not enough.",
    "suit_twice": "Each card of a set needs its own suit, and {meld} has one suit twice.",
    "rank_twice": "A sequence cannot hold the same card twice, as {meld} does.",
    "ace_low": "An ace is high only, so {meld} is not a sequence.",
    "gap": "The cards of a sequence must follow each other, and {meld} has a gap.",
    "mixed": "A meld is all one suit or all one rank, and {meld} is neither.",
}


def meld_fault(cards: Sequence[Card]) -> MeldFault | None:
    """Why these cards or faces, in any order, are no meld. None if they are one.

    ``too_short`` and ``gap`` are the faults that more cards could mend.

    >>> meld_fault(["QH", "KH", "AH"]), meld_fault(["AH", "2H", "3H"])
    (None, 'ace_low')
    """
    ranks = {RANK_OF[card] for card in cards}
    suits = {SUIT_OF[card] for card in cards}
    if len(ranks) == 1:
        if len(suits) < len(cards):
            return "suit_twice"
    elif len(suits) > 1:
        return "mixed"
    elif len(ranks) < len(cards):
        return "rank_twice"
    elif cards and max(ranks) - min(ranks) >= len(cards):
        return "ace_low" if ACE in ranks and 2 in ranks else "gap"
    return "too_short" if len(cards) < SHORTEST_MELD else None


def require_meld(cards: Sequence[Card]) -> None:
    """Refuse cards that are no meld, saying why."""
    if fault := meld_fault(cards):
        meld = in_order(cards)
        message = _EXPLANATIONS[fault].format(meld=spell(*meld) or "an empty one")
        raise Refusal("illegal_meld", message, reason=fault, cards=list(meld))
