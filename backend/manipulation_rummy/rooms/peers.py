"""Keeping this node's rooms in step with the other nodes that share its database."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any

from .hub import Hub
from .live import LiveRoom
from .messages import DraftShown, Reacted

# Nodes speak at least once a second, so one that is silent for this long has died.
_SILENCE_SECONDS = 5.0
# Presence is repeated, as any note may be lost.
_REPEAT_SECONDS = 30.0


class Peers:
    def __init__(self, hub: Hub) -> None:
        self._rooms = hub.rooms
        self._heard_at: dict[str, float] = {}

    def receive(self, node: str, notes: Sequence[Sequence[Any]]) -> None:
        if node not in self._heard_at:
            # It may have been given up for dead, and its players with it.
            self._ask_and_tell()
        self._heard_at[node] = time.monotonic()
        for kind, code, content in notes:
            room = self._rooms.get(code)
            if room is None:
                continue
            if kind == "news" and content > room.seq:
                room.mark_behind()
            elif kind == "who" and room.audience.players_here:
                _tell_who_is_here(room)
            elif kind == "here":
                room.audience.hear_from(node, content)
                room.recount()
            elif kind == "relay":
                model = DraftShown if content["type"] == "draft" else Reacted
                room.audience.relay(room.state, model(**content))

    def resume(self) -> None:
        """Make up for whatever was said while this node was not listening."""
        for node in list(self._heard_at):
            self._forget(node)
        for room in self._rooms.values():
            room.mark_behind()
        self._ask_and_tell()

    async def keep_watch(self) -> None:
        repeated_at = time.monotonic()
        while True:
            await asyncio.sleep(1)
            now = time.monotonic()
            for node, heard_at in list(self._heard_at.items()):
                if now - heard_at > _SILENCE_SECONDS:
                    self._forget(node)
            if self._heard_at and now - repeated_at > _REPEAT_SECONDS:
                repeated_at = now
                for room in self._rooms.values():
                    _tell_who_is_here(room)

    def _ask_and_tell(self) -> None:
        for room in self._rooms.values():
            room.tell_peers("who")
            _tell_who_is_here(room)

    def _forget(self, node: str) -> None:
        del self._heard_at[node]
        for room in self._rooms.values():
            room.audience.hear_from(node, ())
            room.recount()


def _tell_who_is_here(room: LiveRoom) -> None:
    room.tell_peers("here", sorted(room.audience.players_here))
