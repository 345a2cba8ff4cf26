"""Reading and changing a server's database behind its back."""

import time
from dataclasses import replace
from functools import lru_cache

from sqlalchemy import func, insert, select

from manipulation_rummy.db.engines import make_engine, parse_url
from manipulation_rummy.db.tables import events
from manipulation_rummy.game.events import ClockSet, SeatingChanged
from manipulation_rummy.game.state import Room
from manipulation_rummy.rooms.storage import log


@lru_cache(maxsize=8)
def engine_of(db):
    """It holds no connection, and is kept for the statements that it has compiled."""
    return make_engine(parse_url(db), writes=True)


def transaction(server):
    return engine_of(server.db).begin()


def in_files(server, text):
    """Whether a SQLite server's files hold these bytes, in a row or left behind."""
    return any(text.encode() in file.read_bytes() for file in server.folder.glob("game.sqlite3*"))


def last_seq(server, code):
    with transaction(server) as connection:
        return connection.scalar(select(func.max(events.c.seq)).where(events.c.room == code))


def logged(server, code):
    with transaction(server) as connection:
        return log.read_between(connection, code, 1, 10**9)


def stored_room(server, code):
    """As the log has it, without the server loading it."""
    with transaction(server) as connection:
        return log.replay(Room(code), log.read_current(connection, code, 0))


def end_the_wait(server, code):
    """The day for which a room's one claim waits has passed."""
    seating, now = stored_room(server, code).seating, time.time()
    [claim] = seating.claims
    seating = replace(seating, claims=(replace(claim, takes_effect_at=now),))
    _append(server, code, SeatingChanged(seating), now)


def set_clock(server, code, left, seconds_ago=60):
    """Before the room is first opened. A clock set long ago starts when someone comes."""
    _append(server, code, ClockSet(left), time.time() - seconds_ago)


def _append(server, code, event, at):
    with transaction(server) as connection:
        entries = log.read_current(connection, code, 0)
        room = log.replay(Room(code), entries)
        _, rows, work = log.prepare(room, entries[-1].seq, [event], at, None)
        connection.execute(insert(events), rows)
        if work:
            work(connection)
