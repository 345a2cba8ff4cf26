"""What waits to be sent to one socket. Its size is bounded however slowly the client reads."""

import asyncio
from collections.abc import Awaitable, Callable

from ..game.refusals import Refusal
from ..game.state import PlayerId

_MOST_WAITING = 32


class Outbox:
    """Keeps only the newest view and draft. Answers go in order, after the view that shows them.

    ``send_now`` writes a message if the socket has room, and says whether it had. Only a client
    that has fallen behind gets a task, which waits in ``send``. ``end`` closes the socket.
    """

    def __init__(
        self,
        ids: tuple[PlayerId, ...],
        *,
        send_now: Callable[[str], bool],
        send: Callable[[str], Awaitable[None]],
        end: Callable[[], object],
    ) -> None:
        self.ids = ids
        self.dismissal: Refusal | None = None
        self._send_now = send_now
        self._send = send
        self._end = end
        self._view: str | None = None
        self._draft: str | None = None
        self._lines: list[str] = []
        self._sender: asyncio.Task[None] | None = None
        self._progress = True

    def show_view(self, text: str) -> None:
        if self._must_wait(text):
            self._view = text

    def show_draft(self, text: str | None) -> None:
        if text is None or self._must_wait(text):
            self._draft = text

    def show_reaction(self, text: str) -> None:
        if not self.is_full:
            self.answer(text)

    def answer(self, text: str) -> None:
        if self._must_wait(text):
            self._lines.append(text)

    def drop_if_stalled(self) -> None:
        """Ends a socket on which one send has lasted since the previous call."""
        if self._sender and not self._progress:
            self._end()
        self._progress = False

    def dismiss(self, why: Refusal) -> None:
        self.dismissal = why
        self._end()

    @property
    def is_full(self) -> bool:
        return len(self._lines) >= _MOST_WAITING

    async def drained(self) -> None:
        if self._sender:
            await self._sender

    def close(self) -> None:
        if self._sender:
            self._sender.cancel()

    def _must_wait(self, text: str) -> bool:
        if self._sender is None:
            if self._send_now(text):
                return False
            self._progress = True
            self._sender = asyncio.create_task(self._deliver())
        return True

    async def _deliver(self) -> None:
        while (text := self._take_next()) is not None:
            self._progress = True
            await self._send(text)
        self._sender = None

    def _take_next(self) -> str | None:
        if self._view is not None:
            text, self._view = self._view, None
            return text
        if self._lines:
            return self._lines.pop(0)
        draft, self._draft = self._draft, None
        return draft
