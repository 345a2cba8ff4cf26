"""A room in memory. Every change takes one way: decide, commit, and only then apply and show."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from .. import metrics
from ..game.chance import Chance
from ..game.events import Drew, Event, Passed, Played
from ..game.moment import Moment
from ..game.refusals import Refusal
from ..game.state import Room
from ..store import log
from ..store.database import Conflict, Database
from ..store.writer import Work
from .audience import Audience, Member
from .codes import no_such_room
from .journal import log_events
from .messages import DraftShown, Reacted
from .thinker import Thinker

Decision: TypeAlias = Callable[[Room, Moment], Sequence[Event]]

logger = logging.getLogger(__name__)

_MOST_LOST_RACES = 20
_MOVES = (Played, Drew, Passed)


@dataclass(frozen=True, slots=True)
class Services:
    """What all the rooms of a process share."""

    database: Database
    thinker: Thinker
    chance: Chance
    # Set only where other nodes may share the database.
    tell_peers: Callable[[tuple[str, str, object]], None] | None = None


class LiveRoom:
    def __init__(self, code: str, services: Services) -> None:
        self.services = services
        self.state = Room(code)
        self.seq = 0
        self.audience = Audience()
        # The log may hold events that `state` lacks.
        self.behind = True
        self.used_at = time.monotonic()
        # Called after every change of state or presence.
        self.on_change: Callable[[], None] = lambda: None
        self._lock = asyncio.Lock()
        self._recount_timer: asyncio.TimerHandle | None = None

    @property
    def is_busy(self) -> bool:
        return self._lock.locked() or bool(self.audience)

    def moment(self) -> Moment:
        audience = self.audience
        return Moment(self.services.chance, time.time(), audience.online, audience.present)

    async def change(self, decision: Decision, also: Work | None = None) -> bool:
        """Commit what ``decision`` returns, with ``also``. False if that was nothing."""
        async with self._lock:
            if self.behind:
                await self._read_log()
            for _ in range(_MOST_LOST_RACES):
                moment = self.moment()
                try:
                    events = decision(self.state, moment)
                except Refusal:
                    # The sender may have heard of a move on another node before this one did.
                    if self.services.tell_peers and await self._read_log():
                        continue
                    raise
                if not events:
                    return False
                if await self._commit(events, moment.now, also):
                    log_events(self.state, events)
                    return True
        logger.error("room %s lost every race for its log", self.state.code[:4])
        raise Refusal("server_busy", "The room is very busy. Try that again.")

    async def catch_up(self) -> None:
        async with self._lock:
            if self.behind:
                await self._read_log()

    def mark_behind(self) -> None:
        self.behind = True
        self.on_change()

    def attach(self, member: Member) -> None:
        self.audience.add(member)
        self.recount(newcomer=member)

    def detach(self, member: Member) -> None:
        self.audience.remove(member)
        self.used_at = time.monotonic()
        self.recount()

    def relay(self, message: DraftShown | Reacted) -> None:
        self.audience.relay(self.state, message)
        self.tell_peers("relay", message.model_dump())

    def tell_peers(self, kind: str, content: object = None) -> None:
        if self.services.tell_peers:
            self.services.tell_peers((kind, self.state.code, content))

    def recount(self, *, game_changed: bool = False, newcomer: Member | None = None) -> None:
        """Follow a change of seats or sockets."""
        here_before = self.audience.players_here
        again_in = self.audience.recount(self.state.seating)
        if self._recount_timer:
            self._recount_timer.cancel()
        self._recount_timer = None
        if again_in is not None:
            self._recount_timer = asyncio.get_running_loop().call_later(again_in, self.recount)
        if self.audience.players_here != here_before:
            self.tell_peers("here", sorted(self.audience.players_here))
        self.audience.show(self.state, game_changed=game_changed, newcomer=newcomer)
        self.on_change()

    async def _commit(self, events: Sequence[Event], at: float, also: Work | None) -> bool:
        """False if another writer came first, in which case the state has caught up."""
        try:
            after = await log.append(self.services.database, self.state, self.seq, events, at, also)
        except Conflict:
            ours = log.Entry(self.seq + 1, at, events[0])
            # A commit whose answer was lost is tried again, and then collides with itself.
            return any(entry == ours for entry in await self._read_log())
        except BaseException:
            # A commit that failed or was interrupted may still have landed.
            self.mark_behind()
            raise
        if isinstance(events[0], _MOVES):
            metrics.MOVES.inc()
        self._advance(after, self.seq + len(events))
        return True

    async def _read_log(self) -> list[log.Entry]:
        code = self.state.code
        # Cleared first, so that news during the read sets it again.
        self.behind = False
        try:
            entries = await self.services.database.read(log.read_current, code, self.seq)
            if entries is None:
                raise no_such_room()
            after = log.replay(self.state, entries)
        except log.Damaged as damage:
            self.behind = True
            logger.error("room %s is damaged: %s", code[:4], damage)
            message = "This room's record is damaged, so it cannot go on. Please make a new room."
            raise Refusal("room_damaged", message) from None
        except BaseException:
            self.behind = True
            raise
        if entries:
            if not self.seq:
                # After a restart, everyone gets a moment to come back.
                self.audience.expect(seat.player for seat in after.seating.seats)
                self.tell_peers("who")
            self._advance(after, entries[-1].seq)
        return entries

    def _advance(self, state: Room, seq: int) -> None:
        seats_changed = state.seating is not self.state.seating
        self.state, self.seq = state, seq
        if seats_changed:
            self.recount(game_changed=True)
        else:
            self.audience.show(state, game_changed=True)
            self.on_change()
