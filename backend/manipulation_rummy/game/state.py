"""A room as an immutable value: who sits where, and the game on the table."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from .cards import Card, Table
from .rules import BotLevel, Rules

PlayerId: TypeAlias = str
Phase: TypeAlias = Literal["playing", "round_over", "game_over"]
Scores: TypeAlias = tuple[tuple[int, ...], ...]
Hands: TypeAlias = tuple[tuple[Card, ...], ...]

BOT_PREFIX = "bot-"


def bot_number(player: PlayerId) -> int | None:
    """The number in a bot's name, or None for a person."""
    return int(player.removeprefix(BOT_PREFIX)) if player.startswith(BOT_PREFIX) else None


@dataclass(frozen=True, slots=True)
class Seat:
    player: PlayerId
    # Empty once the player has erased themselves.
    name: str = ""
    # Who plays the cards: set for a bot, and for a person whom a bot stands in for.
    bot: BotLevel | None = None
    # A seat that was dealt in keeps its index until the next game, so that scores keep theirs.
    left: bool = False

    @property
    def is_person(self) -> bool:
        return not self.left and bot_number(self.player) is None


@dataclass(frozen=True, slots=True)
class Claim:
    """A watcher's request for the seat of ``wanted``, which waits for the host."""

    player: PlayerId
    wanted: PlayerId
    name: str = ""


@dataclass(frozen=True, slots=True)
class Seating:
    seats: tuple[Seat, ...] = ()
    # The host whenever they are present.
    owner: PlayerId = ""
    rules: Rules = field(default_factory=Rules)
    claims: tuple[Claim, ...] = ()

    @property
    def staying(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if not seat.left)

    def seat_of(self, players: Collection[PlayerId]) -> int | None:
        """The seat of a person who goes by any of these ids, the earliest id first."""
        for player in players:
            for index, seat in enumerate(self.seats):
                if seat.player == player and not seat.left:
                    return index
        return None

    def host(self, present: Collection[int]) -> int:
        """The owner, or while they are away the next person clockwise who is present."""
        owner = self.seat_of([self.owner]) or 0
        clockwise = (*range(owner, len(self.seats)), *range(owner))
        return next((seat for seat in clockwise if seat in present), owner)


@dataclass(frozen=True)
class Turn:
    """A finished turn. It was a pass if no card was laid."""

    seat: int
    laid: tuple[Card, ...]
    drew: int
    timed_out: bool


@dataclass(frozen=True, slots=True)
class Clock:
    """The turn had ``left`` seconds to run at the time ``at``."""

    left: float
    at: float


@dataclass(frozen=True)
class Game:
    id: str
    rules: Rules
    step: int
    round: int
    dealer: int
    turn: int
    hands: Hands
    # The next card to draw is first.
    stock: tuple[Card, ...]
    scores: Scores
    totals: tuple[int, ...]
    # The step at which this turn began.
    turn_began: int
    # For each seat, the step at which its person last moved. It tells a page that lost an answer
    # whether the move counted.
    moved_at: tuple[int | None, ...]
    # For each seat, the turns of this round in which it took a hint.
    hints: tuple[int, ...]
    # For each seat, the most cards that it laid in one turn of this round.
    biggest_plays: tuple[int, ...]
    phase: Phase = "playing"
    table: Table = ()
    drawn: int = 0
    hinted: bool = False
    passes: int = 0
    last_turn: Turn | None = None
    clock: Clock | None = None
    ready: frozenset[int] = frozenset()
    winners: tuple[int, ...] = ()
    abandoned: bool = False

    def but(self, **changes: object) -> "Game":
        """Like ``dataclasses.replace``, which here would be a twentieth of a move's cost."""
        changed = object.__new__(Game)
        changed.__dict__.update(self.__dict__, **changes)
        return changed

    @property
    def round_is_scored(self) -> bool:
        return len(self.scores) == self.round

    @property
    def timed_out(self) -> bool:
        return self.clock is not None and self.clock.left <= 0


@dataclass(frozen=True, slots=True)
class Room:
    code: str
    seating: Seating = field(default_factory=Seating)
    game: Game | None = None

    @property
    def under_way(self) -> bool:
        return self.game is not None and self.game.phase != "game_over"
