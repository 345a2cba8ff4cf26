"""Checks a position that comes from outside."""

from collections import Counter
from collections.abc import Sequence

from ..game.cards import FACES, Face, spell
from ..game.melds import require_meld
from ..game.refusals import Refusal
from .faces import MELDS

_FACES = frozenset(FACES)
_COPIES = 2


def check_position(table: Sequence[Sequence[Face]], hand: Sequence[Face]) -> None:
    """Raise a ValueError that names the cause, unless two decks can make this position."""
    _require_list(table, "The table", "melds")
    _require_list(hand, "The hand", "faces")
    faces = list(hand)
    for meld in table:
        _require_list(meld, "A meld", "faces")
        faces += meld
    for face in faces:
        if not isinstance(face, str) or face not in _FACES:
            raise ValueError(f"{face!r} is not a face. Faces are written like 2S, 10H, QD and AC.")
    for face, copies in Counter(faces).most_common(1):
        if copies > _COPIES:
            raise ValueError(f"There are {copies} copies of {spell(face)}, but only two decks.")
    try:
        for meld in table:
            if tuple(meld) not in MELDS:
                require_meld(meld)
    except Refusal as refusal:
        raise ValueError(f"The table is not legal. {refusal}") from None


def _require_list(value: object, name: str, items: str) -> None:
    if not isinstance(value, (list, tuple)):
        raise ValueError(f"{name} must be a list of {items}, not {value!r}.")
