"""Keeping this node's rooms in step with the other nodes that share its database.

A note is (kind, room code, content):

- "news": the room's log has reached this sequence number.
- "here": these players have a socket on the sender.
- "who": asks for a "here" from nodes that have players, or from all if the content is true.
- "relay": a draft or a reaction.
"""

import asyncio
from collections.abc import Sequence
from typing import Any

from .hub import Hub
from .live import LiveRoom
from .messages import DraftShown, Reacted

# Nodes speak at least once a second, so one that is silent for this long has died.
_SILENT_SECONDS = 5


class Peers:
    def __init__(self, hub: Hub) -> None:
        assert hub.services.tell_peers is not None
        self._tell = hub.services.tell_peers
        self._rooms = hub.rooms
        self._silent_for: dict[str, int] = {}
        self._heard_anything = False

    def receive(self, node: str, notes: Sequence[Sequence[Any]]) -> None:
        if node not in self._silent_for:
            # It may have been given up for dead, and its players with it.
            self._ask_and_tell()
        self._silent_for[node] = 0
        self._heard_anything = True
        for kind, code, content in notes:
            room = self._rooms.get(code)
            if kind == "who":
                if room and room.audience.players_here:
                    self._describe(room)
                elif content:
                    self._tell(("here", code, []))
            elif room is None:
                continue
            elif kind == "news" and content > room.seq:
                room.mark_behind()
            elif kind == "here":
                room.audience.hear_from(node, content)
                room.recount()
            elif kind == "relay":
                model = DraftShown if content["type"] == "draft" else Reacted
                room.audience.relay(room.state, model(**content))

    def resume(self) -> None:
        """Make up for whatever this node could not hear or say. Nobody is marked away for it."""
        self._silent_for = dict.fromkeys(self._silent_for, 0)
        for room in self._rooms.values():
            room.mark_behind()
        self._ask_and_tell()

    async def keep_watch(self) -> None:
        while True:
            await asyncio.sleep(1)
            # Time in which this node was deaf or frozen says nothing about the others.
            if not self._heard_anything:
                continue
            self._heard_anything = False
            for node in list(self._silent_for):
                self._silent_for[node] += 1
                if self._silent_for[node] > _SILENT_SECONDS:
                    self._forget(node)

    def _ask_and_tell(self) -> None:
        for code, room in self._rooms.items():
            self._tell(("who", code, True))
            self._describe(room)

    def _describe(self, room: LiveRoom) -> None:
        here, draft = room.audience.players_here, room.audience.draft
        room.tell_peers("here", sorted(here))
        if draft and room.state.seating.seats[draft.seat].player in here:
            room.tell_peers("relay", draft.model_dump())

    def _forget(self, node: str) -> None:
        del self._silent_for[node]
        for room in self._rooms.values():
            room.audience.hear_from(node, ())
            room.recount()
