"""What one seat may see. A view lists allowed facts, and is never made by removing secrets."""

from collections.abc import Collection, Iterable
from typing import Any, Literal

from pydantic import BaseModel
from pydantic_core import to_json

from .cards import Card, Table
from .rules import BotLevel, Rules
from .state import Game, Hands, Phase, PlayerId, Room, Scores, Turn, bot_number


class SeatView(BaseModel):
    id: PlayerId
    name: str
    """Empty for a player who erased themselves."""
    bot: BotLevel | None
    """The level of the bot that plays this seat, as itself or standing in for a person."""
    bot_number: int | None
    """Set only for a seat that is a bot's own, so that a page can translate "Bot 2"."""
    online: bool
    ready: bool
    left: bool
    """The player has gone for good. The seat is dropped when the next game starts."""


class ClaimView(BaseModel):
    player: PlayerId
    name: str
    seat: int


class RoomView(BaseModel):
    code: str
    host: int
    rules: Rules
    seats: list[SeatView]
    claims: list[ClaimView]


class PublicGame(BaseModel):
    """What everyone may see, watchers too."""

    id: str
    step: int
    phase: Phase
    round: int
    dealer: int
    turn: int
    stock: int
    table: Table
    hand_sizes: list[int]
    scores: Scores
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    abandoned: bool
    turn_began: int
    """The step at which this turn began."""
    drawn: int
    """How many cards the mover has drawn in this turn."""
    last_turn: Turn | None
    open_hands: Hands | None
    """Everyone's leftover cards, once the round is scored."""
    hints: tuple[int, ...] | None
    """For each seat, the turns in which it took a hint, once the round is scored."""


class GameView(PublicGame):
    """The public game, and what only the receiver may see."""

    hand: tuple[Card, ...]
    """In the order received, so the mover's last `drawn` cards are this turn's draws."""
    moved_at: int | None
    """The `at` of the last play, draw or pass that the receiver sent and that counted."""


class View(BaseModel):
    type: Literal["view"] = "view"
    you: int | None
    room: RoomView
    game: GameView | None
    seconds_left: float | None
    """On the turn clock, when the view was made."""


def room_view(room: Room, online: Collection[int], host: int) -> RoomView:
    seating = room.seating
    ready = room.game.ready if room.game else frozenset()
    index_of = {seat.player: index for index, seat in enumerate(seating.seats)}
    return RoomView(
        code=room.code,
        host=host,
        rules=seating.rules,
        seats=[
            SeatView(
                id=seat.player,
                name=seat.name,
                bot=seat.bot,
                bot_number=bot_number(seat.player),
                online=index in online or bot_number(seat.player) is not None,
                ready=index in ready or seat.bot is not None,
                left=seat.left,
            )
            for index, seat in enumerate(seating.seats)
        ],
        claims=[
            ClaimView(player=claim.player, name=claim.name, seat=index_of[claim.wanted])
            for claim in seating.claims
        ],
    )


def game_view(game: Game, seat: int | None) -> GameView:
    hand, moved_at = _own_facts(game, seat)
    return GameView(**_public_facts(game), hand=hand, moved_at=moved_at)


def encode_views(
    room_json: str, game: Game | None, seconds_left: float | None, seats: Iterable[int | None]
) -> dict[int | None, str]:
    """The JSON of each seat's `View`.

    A model for each seat would be a third of a move's cost, so what all share is encoded once.
    """
    rest = f'"seconds_left":{_number(seconds_left)},"room":{room_json},"game":'
    public = to_json(_public_facts(game)).decode()[:-1] if game else ""
    texts = {}
    for seat in seats:
        seen = "null"
        if game:
            hand, moved_at = _own_facts(game, seat)
            cards = '"' + '","'.join(hand) + '"' if hand else ""
            seen = f'{public},"hand":[{cards}],"moved_at":{_number(moved_at)}}}'
        texts[seat] = f'{{"type":"view","you":{_number(seat)},{rest}{seen}}}'
    return texts


def _number(value: float | None) -> str:
    return "null" if value is None else str(value)


def _public_facts(game: Game) -> dict[str, Any]:
    scored = game.round_is_scored
    return {
        "id": game.id,
        "step": game.step,
        "phase": game.phase,
        "round": game.round,
        "dealer": game.dealer,
        "turn": game.turn,
        "stock": len(game.stock),
        "table": game.table,
        "hand_sizes": [len(hand) for hand in game.hands],
        "scores": game.scores,
        "totals": game.totals,
        "winners": game.winners,
        "abandoned": game.abandoned,
        "turn_began": game.turn_began,
        "drawn": game.drawn,
        "last_turn": game.last_turn and vars(game.last_turn),
        "open_hands": game.hands if scored else None,
        "hints": game.hints if scored else None,
    }


def _own_facts(game: Game, seat: int | None) -> tuple[tuple[Card, ...], int | None]:
    # Someone who sat down after the game ended was dealt nothing.
    if seat is None or seat >= len(game.hands):
        return (), None
    return game.hands[seat], game.moved_at[seat]
