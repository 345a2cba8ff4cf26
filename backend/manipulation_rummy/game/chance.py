"""The game's only source of randomness, passed in so that tests can stack the deck."""

import random

from .cards import DECK, Card

# Crockford's base 32: no I, L, O or U, which people misread.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


class Chance:
    """Draws on the operating system's randomness unless it is given a seeded generator."""

    def __init__(self, generator: random.Random | None = None) -> None:
        self._generator = generator or random.SystemRandom()

    def shuffled_deck(self) -> list[Card]:
        """Seat 0 is dealt the first seven cards, seat 1 the next, and so on."""
        return self._generator.sample(DECK, len(DECK))

    def first_dealer(self, players: int) -> int:
        return self._generator.randrange(players)

    def game_id(self) -> str:
        return "".join(self._generator.choices(ALPHABET, k=12)).lower()
