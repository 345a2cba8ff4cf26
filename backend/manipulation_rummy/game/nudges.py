"""One player nudging the mover. The log keeps the time, so the limit holds on all nodes."""

import math

from ..rules.refusals import Refusal
from .events import Event, Nudged
from .state import HOUR, Room

_GAP_SECONDS = HOUR


def allowed_at(room: Room, seat: int | None) -> float | None:
    """From when this seat may nudge the mover. None if there is nobody for it to nudge."""
    game = room.game
    if game is None or game.phase != "playing" or seat is None or seat == game.turn:
        return None
    mover, sender = room.seating.seats[game.turn], room.seating.seats[seat]
    if game.paused or mover.bot or mover.reached_through == sender.reached_through:
        return None
    last = game.nudged_at[game.turn]
    return 0 if last is None else last + _GAP_SECONDS


def nudge(room: Room, seat: int, now: float) -> list[Event]:
    at = allowed_at(room, seat)
    if room.game is None or at is None:
        raise Refusal("nobody_to_nudge", "The game is not waiting for another person's move.")
    if now < at:
        minutes = math.ceil((at - now) / 60)
        message = f"That player was nudged less than an hour ago. Try again in {minutes} min."
        raise Refusal("nudged_recently", message, count=minutes)
    return [Nudged(room.game.turn, by=seat)]
