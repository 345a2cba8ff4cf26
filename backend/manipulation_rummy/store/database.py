"""The database as the event loop sees it: reads and writes that never block the loop."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Concatenate, ParamSpec, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from ..game.refusals import Refusal
from .engines import CannotOpen, cause_of, describe, make_engine, sqlite_file
from .schema import prove_writable
from .tables import rooms
from .writer import Announcer, EventRow, Work, Writer

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)

_READERS = 4


class Conflict(Exception):
    """Another writer took the key first. Nothing was written."""


class Database:
    def __init__(self, url: URL, announce: Announcer | None = None) -> None:
        self._reader = make_engine(url, writes=False, connections=_READERS)
        self._readers = ThreadPoolExecutor(_READERS, "reader")
        self._writer = Writer(make_engine(url, writes=True), announce)
        # False from a failed write until the next good one.
        self.writable = True

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run ``query`` on one snapshot, in a thread."""

        def run() -> T:
            with self._reader.connect() as connection:
                return query(connection, *args, **kwargs)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, run)
        except SQLAlchemyError as error:
            logger.error("read failed: %s", cause_of(error))
            message = "The server cannot reach its records just now. Try again in a moment."
            raise Refusal("storage_unavailable", message) from error

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run ``work`` in a transaction. It may be rolled back and run again."""
        results: list[T] = []
        await self.append((), lambda connection: results.append(work(connection, *args, **kwargs)))
        return results[-1]

    async def append(self, rows: Sequence[EventRow], work: Work | None) -> None:
        try:
            await self._writer.submit(rows, work)
        except IntegrityError as error:
            raise Conflict from error
        except SQLAlchemyError as error:
            if self.writable:
                logger.error("writes are failing: %s", cause_of(error))
            self.writable = False
            message = "The server could not save that. The game is safe: try again in a moment."
            raise Refusal("storage_unavailable", message) from error
        if not self.writable:
            logger.info("writes work again")
            self.writable = True

    async def check(self) -> None:
        """Refuse unless reads work, and writes too if the last one failed."""
        await self.read(lambda connection: connection.scalar(select(rooms.c.code).limit(1)))
        if not self.writable:
            await self.write(prove_writable)

    def close(self) -> None:
        self._writer.close()
        self._readers.shutdown(cancel_futures=True)
        self._reader.dispose()


@contextmanager
def sole_server(url: URL) -> Iterator[None]:
    """Hold a SQLite file for this process: it has no way to tell a second server of moves."""
    file = sqlite_file(url)
    if file is None:
        yield
        return
    lock = FileLock(f"{file.resolve()}.lock", blocking=False)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        if not file.exists():
            # The log holds every hand, so other users of this computer should not read it.
            file.touch(mode=0o600)
        lock.acquire()
    except Timeout:
        raise CannotOpen(
            f"Another server is already using {file}. Stop it, or use PostgreSQL to run several."
        ) from None
    except OSError as error:
        raise CannotOpen(f"Cannot write the database {describe(url)}: {cause_of(error)}") from error
    try:
        yield
    finally:
        lock.release()
