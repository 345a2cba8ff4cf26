"""Games in which North misses a chosen play, played through the real rules into the real log."""

import time
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import update

from manipulation_rummy.game.commands import AskHint, Draw, Pass, Play
from manipulation_rummy.game.events import SeatingChanged, apply
from manipulation_rummy.game.seating.seats import Seat
from manipulation_rummy.game.state import Room
from manipulation_rummy.game.turns import decide_hint, decide_move
from manipulation_rummy.history.tables import rounds
from manipulation_rummy.practice.tables import daily_puzzles, game_progress, misses, progress
from manipulation_rummy.rooms.codes import new_code
from manipulation_rummy.rooms.storage import log
from tests.support.engine import melds
from tests.support.past import Past
from tests.support.positions import position_events
from tests.support.server import wait_until

# By skill: the table, North's hand, and the rules.
MISSES = {
    "add": ("3S 4S 5S", "6S 9D", {}),
    "new_meld": ("3S 4S 5S", "9H 9D 9C 2D", {}),
    "borrow_set": ("7S 7H 7D 7C", "5S 6S 2D", {}),
    "borrow_sequence": ("3S 4S 5S 6S", "6H 6D", {}),
    "split": ("3S 4S 5S 6S 7S", "5S 9D", {}),
    "free_joker": ("5S X 7S", "6S 9H 9D", {"jokers": 2}),
    "rearrange": ("3S 4S 5S, 3H 4H 5H, 3D 4D 5D", "3C 9D", {}),
    "opening": ("3S 4S 5S", "10D JD QD 2C 3C 4C 6S", {"game": "tiles", "opened": [False, True]}),
}
WAYS_OUT = {"borrow_sequence", "free_joker"}


class Club(Past):
    def __init__(self, server):
        super().__init__(server)
        self.north, self.east = self.people("North East")

    def plant(self, skill, *moves, north=None, **options):
        """North passes, or makes these moves, and East goes out. Returns the game's id."""
        table, hand, rules = MISSES[skill]
        moves = (*(moves or ["pass"]), "out")
        return self.play(table, hand, *moves, north=north, **rules | options)

    def play(self, table, hand, *moves, north=None, stock="", **options):
        """A game of one round. East holds three kings.

        A move is `hint`, `draw`, `pass`, `out` or a table, and may begin with `bot:` or `clock:`.
        A `Seat` takes North's place from then on.
        """
        ids = [(north or self.north).player, self.east.player]
        options = {"draws": None} | options
        events = position_events(ids, [hand, "KH KD KC"], table, stock, rounds=1, **options)
        room = Room(new_code())
        for event in events:
            room = apply(room, event, 0)
        for move in moves:
            for event in _decide(room, move):
                events.append(event)
                room = apply(room, event, 0)
        with self.engine.begin() as connection:
            log.create(connection, room.code, events, next(self.clock))
        self.last_room = room.code
        return room.game.id

    @contextmanager
    def reviews_held_back(self):
        """As if another node had taken them."""
        waiting = update(rounds).filter_by(review="waiting")
        with self.engine.begin() as connection:
            connection.execute(waiting.values(review_after=time.time() + 3600))
        try:
            yield
        finally:
            with self.engine.begin() as connection:
                connection.execute(waiting.values(review_after=0))

    def stats(self, person=None):
        """Once no round of theirs waits."""

        def settled():
            stats = self.get("me/stats", person or self.north)
            return not stats["waiting"] and stats

        return wait_until(settled, "the reviews", seconds=120)

    def misses(self, person=None, **query):
        page = self.get("me/misses", person or self.north, **query)
        more = self.misses(person, **query | {"after": page["next"]}) if page["next"] else []
        return page["misses"] + more

    def traces_of(self, *people):
        ids = [person.player for person in people]
        with self.engine.begin() as connection:
            return [
                row
                for table in (misses, game_progress, progress, daily_puzzles)
                for row in connection.execute(table.select().where(table.c.player.in_(ids)))
            ]


def _decide(room, move):
    game, seating = room.game, room.seating
    if isinstance(move, Seat):
        roster = tuple(seating.everyone.values())
        return [SeatingChanged(replace(seating, seats=(move, seating.seats[1]), roster=roster))]
    by, _, what = move.rpartition(":")
    if what == "hint":
        return decide_hint(room, AskHint(at=game.step), game.turn)
    if what in ("draw", "pass"):
        command = (Draw if what == "draw" else Pass)(at=game.step)
        # As in the games of earlier releases, a plain play can be missed too.
        room = replace(room, game=replace(game, rules=game.rules.model_copy(update={"draws": 3})))
    else:
        table = [*game.table, game.hands[game.turn]] if what == "out" else melds(what)
        command = Play(at=game.step, table=table)
    return decide_move(room, command, game.turn, by or "person")


def address(miss):
    return f"me/misses/{miss['game']}/{miss['round']}/{miss['move']}"


def figures(stats, names):
    return [stats[name] for name in names.split()]
