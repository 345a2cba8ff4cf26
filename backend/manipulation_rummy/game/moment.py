"""What a decision needs to know from outside the room's state."""

from collections.abc import Set
from dataclasses import dataclass

from .chance import Chance


@dataclass(frozen=True, slots=True)
class Moment:
    chance: Chance
    now: float = 0.0
    # Seats with a socket open.
    online: Set[int] = frozenset()
    # Seats that are online or were a moment ago, so that a reload costs nobody their say.
    present: Set[int] = frozenset()
    # The solver's word on the mover's hand. Only the strict rule asks.
    play_exists: bool = False
