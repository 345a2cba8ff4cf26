"""Rounds between bots, played through the real rules."""

from random import Random

from manipulation_rummy.bots.moves import choose_move, play_exists
from manipulation_rummy.game.chance import Chance
from manipulation_rummy.game.commands import Play
from manipulation_rummy.game.deals import start_game
from manipulation_rummy.game.decide import decide
from manipulation_rummy.game.events import apply
from manipulation_rummy.game.moment import Moment
from manipulation_rummy.game.rules import Rules
from manipulation_rummy.game.state import Room, Seat, Seating
from manipulation_rummy.game.views import game_view


def bot(level, strict=False):
    return lambda view: choose_move(view, view.turn, level, strict)


def play_round(players, seed, *, strict=False, by="bot"):
    """The finished game and its events. Each player is a function from a view to a move."""
    chance = Chance(Random(seed))
    seats = tuple(Seat(f"player-{seat}") for seat in range(len(players)))
    room = Room("ROOM", Seating(seats, seats[0].player, Rules(strict=strict)))
    log = []
    events = start_game(room, chance)
    while True:
        log += events
        for event in events:
            room = apply(room, event, at=0)
        game = room.game
        if game.phase != "playing":
            return game, log
        view = game_view(game, game.turn)
        move = players[game.turn](view)
        must_play = strict and not isinstance(move, Play) and play_exists(view.table, view.hand)
        events = decide(room, move, game.turn, Moment(chance, play_exists=must_play), by=by)
