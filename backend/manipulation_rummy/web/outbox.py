"""What waits to be sent to one socket. Its size is bounded however slowly the client reads."""

import asyncio
from collections.abc import Awaitable, Callable

from ..game.refusals import Refusal
from ..game.state import PlayerId

_MOST_WAITING = 32


class Outbox:
    """Keeps only the newest view and draft. Answers go in order, after the view that shows them."""

    __slots__ = (
        "_draft",
        "_drained",
        "_end",
        "_lines",
        "_progress",
        "_view",
        "_wanted",
        "dismissal",
        "ids",
    )

    def __init__(self, ids: tuple[PlayerId, ...], end: Callable[[], object]) -> None:
        self.ids = ids
        self.dismissal: Refusal | None = None
        self._end = end
        self._view: str | None = None
        self._draft: str | None = None
        self._lines: list[str] = []
        self._wanted: asyncio.Future[None] | None = None
        self._drained: asyncio.Future[None] | None = None
        self._progress = True

    def show_view(self, text: str) -> None:
        self._view = text
        _resolve(self._wanted)

    def show_draft(self, text: str | None) -> None:
        self._draft = text
        _resolve(self._wanted)

    def show_reaction(self, text: str) -> None:
        if len(self._lines) < _MOST_WAITING:
            self.answer(text)

    def answer(self, text: str) -> None:
        self._lines.append(text)
        _resolve(self._wanted)

    def drop_if_stalled(self) -> None:
        """Ends a socket on which one send has lasted since the previous call."""
        if self._wanted is None and not self._progress:
            self._end()
        self._progress = False

    def dismiss(self, why: Refusal) -> None:
        self.dismissal = why
        self._end()

    @property
    def is_full(self) -> bool:
        return len(self._lines) >= _MOST_WAITING

    async def drained(self) -> None:
        self._drained = asyncio.get_running_loop().create_future()
        await self._drained

    async def deliver(self, send: Callable[[str], Awaitable[None]]) -> None:
        while True:
            if self._view is not None:
                text, self._view = self._view, None
            elif self._lines:
                text = self._lines.pop(0)
            elif self._draft is not None:
                text, self._draft = self._draft, None
            else:
                text = ""  # Or every idle socket would keep its last view in memory.
                _resolve(self._drained)
                self._wanted = asyncio.get_running_loop().create_future()
                await self._wanted
                self._wanted = None
                continue
            self._progress = True
            await send(text)


def _resolve(future: asyncio.Future[None] | None) -> None:
    if future is not None and not future.done():
        future.set_result(None)
