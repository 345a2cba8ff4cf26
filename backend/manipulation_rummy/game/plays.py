"""Whether a table may follow another."""

from collections.abc import Collection
from itertools import chain

from .cards import DECK, Card, Table, in_order, spell
from .melds import require_meld
from .refusals import Refusal

_CARDS = frozenset(DECK)


def cards_from_hand(before: Table, hand: Collection[Card], after: Table) -> tuple[Card, ...]:
    """The hand cards in ``after``, which must hold each old table card once and nothing else."""
    old = set(chain.from_iterable(before))
    named = list(chain.from_iterable(after))
    new = set(named)
    if not new <= _CARDS:
        raise Refusal("unknown_card", "That is not a card. A card is written like 10Ha or QSb.")
    # The same words for another hand and for the stock, or a guess would locate the card.
    if foreign := new.difference(old, hand):
        cards = in_order(foreign)
        message = f"{spell(*cards)} is not in your hand or on the table."
        raise Refusal("card_not_yours", message, cards=list(cards))
    if len(new) < len(named):
        cards = in_order(card for card in new if named.count(card) > 1)
        raise Refusal("card_twice", f"{spell(*cards)} is used twice.", cards=list(cards))
    if missing := old - new:
        cards = in_order(missing)
        message = f"{spell(*cards)} was on the table, and must stay there."
        raise Refusal("card_missing", message, cards=list(cards))
    return in_order(new - old)


def check_play(
    before: Table, hand: Collection[Card], after: Table
) -> tuple[Table, tuple[Card, ...]]:
    """The new table with each meld sorted, and the cards laid. An illegal play is refused."""
    laid = cards_from_hand(before, hand, after)
    if not laid:
        raise Refusal("no_hand_card", "Put at least one card from your hand on the table.")
    untouched = set(before)
    table = tuple(meld if meld in untouched else in_order(meld) for meld in after)
    for meld in table:
        if meld not in untouched:
            require_meld(meld)
    return table, laid
