"""Reads cards as people type them."""

import re
import unicodedata
from collections.abc import Sequence

from .game.cards import RANKS, Face

_RANK_WORDS = "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE"
_RANK_NAMES = {"T": "10"} | {
    name: rank
    for rank, word in zip(RANKS, _RANK_WORDS.split(), strict=True)
    for name in (rank, word)
}
_SUIT_NAMES = {
    name: suit
    for suit, word, signs in (
        ("S", "SPADE", "♠♤"),
        ("H", "HEART", "♥♡❤"),
        ("D", "DIAMOND", "♦♢"),
        ("C", "CLUB", "♣♧"),
    )
    for name in (suit, word, word + "S", *signs)
}
_RANK, _SUIT = (
    "|".join(sorted(names, key=len, reverse=True)) for names in (_RANK_NAMES, _SUIT_NAMES)
)
# A rank may not run on into another digit: 11H is a slip, and not two cards.
_CARD = re.compile(
    rf"(?P<rank>{_RANK}) *(?:OF *)?(?P<suit>{_SUIT})|(?P<sign>{_SUIT}) *(?P<late>{_RANK})(?!\d)"
)
# The strongest first.
_SEPARATORS = ("|/", ";؛", ",،")
_ANY_SEPARATOR = re.compile(f"[\n\r{''.join(_SEPARATORS)}]")
_BRACKETED = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_BETWEEN_CARDS = re.compile(r"""[\s\-‐–—+."'‘’“”\[\](){}]+""")


def read_hand(text: str) -> list[Face]:
    """The faces in a text, however they are grouped.

    >>> read_hand("10h, TH; q♠  ♠Q")
    ['10H', '10H', 'QS', 'QS']
    """
    return [face for group in read_table(text) for face in group]


def read_table(text: str) -> list[list[Face]]:
    """The groups of faces in a text. Whether they are melds is not checked.

    >>> read_table("3s 4s 5s; 7h7d7c") == read_table("[3S, 4S, 5S], [7H, 7D, 7C]")
    True
    """
    # Inside brackets a comma parts cards, as in the JSON that `--json` prints.
    text = _BRACKETED.sub(lambda meld: f",{_ANY_SEPARATOR.sub(' ', meld[1])},", _plain(text))
    table: list[list[Face]] = []
    for line in text.splitlines():
        table += _read_groups(line, _SEPARATORS)
    return table


def _read_groups(text: str, separators: Sequence[str]) -> list[list[Face]]:
    """A separator parts melds, unless it stands between every card: ``3S, 4S, 5S; 7H, 7D, 7C``."""
    if not separators:
        return [faces] if (faces := _read_faces(text)) else []
    parts = re.split(f"[{separators[0]}]", text)
    groups = [group for part in parts for group in _read_groups(part, separators[1:])]
    if groups and all(len(group) == 1 for group in groups):
        return [[face for (face,) in groups]]
    return groups


def _plain(text: str) -> str:
    """Drop what cannot be seen, such as the mark that makes a suit an emoji, and unify digits."""
    return "".join(
        str(unicodedata.decimal(sign, sign))
        for sign in unicodedata.normalize("NFKC", text)
        if unicodedata.category(sign) not in ("Cf", "Mn")
    )


def _read_faces(text: str) -> list[Face]:
    typed = _BETWEEN_CARDS.sub(" ", text).strip()
    upper = typed.upper()
    faces = []
    position = 0
    while position < len(upper):
        card = _CARD.match(upper, position)
        if card is None:
            word = typed.split(" ")[upper.count(" ", 0, position)]
            raise ValueError(f"{word!r} is not a card. Type a rank and a suit, like 10H, qs or 7♦.")
        rank, suit = card["rank"] or card["late"], card["suit"] or card["sign"]
        faces.append(_RANK_NAMES[rank] + _SUIT_NAMES[suit])
        position = card.end() + upper.startswith(" ", card.end())
    return faces
