"""One thread that commits everything waiting in one transaction, and so with one sync to disk."""

import asyncio
import contextlib
import queue
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, TypeAlias

from sqlalchemy import Connection, Engine, insert
from sqlalchemy.exc import InterfaceError, OperationalError

from .. import metrics
from .tables import events

EventRow: TypeAlias = dict[str, Any]
Work: TypeAlias = Callable[[Connection], Any]
Announcer: TypeAlias = Callable[[Connection, Sequence[EventRow]], None]

_LARGEST_BATCH = 1000


@dataclass(slots=True)
class _Job:
    rows: Sequence[EventRow]
    work: Work | None
    done: asyncio.Future[None]
    error: Exception | None = None


class Writer:
    def __init__(self, engine: Engine, announce: Announcer | None) -> None:
        self._engine = engine
        self._announce = announce
        # Compiled once, and its rows go to the driver as they are.
        self._insert_events = str(insert(events).compile(engine))
        self._loop = asyncio.get_running_loop()
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._connection: Connection | None = None
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, rows: Sequence[EventRow], work: Work | None) -> asyncio.Future[None]:
        """Insert event rows and then do ``work``, all or nothing. Done once it is committed."""
        job = _Job(rows, work, self._loop.create_future())
        self._jobs.put(job)
        return job.done

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join(timeout=10)

    def _run(self) -> None:
        running = True
        while running:
            waiting = [self._jobs.get()]
            while not self._jobs.empty() and len(waiting) < _LARGEST_BATCH:
                waiting.append(self._jobs.get())
            batch = [job for job in waiting if job is not None]
            running = len(batch) == len(waiting)
            if batch:
                self._settle(batch)
                self._loop.call_soon_threadsafe(_report, batch)
        self._disconnect()

    def _settle(self, batch: list[_Job], *, retry: bool = True) -> None:
        try:
            self._commit(batch)
        except (OperationalError, InterfaceError) as error:
            # The database's fault and no job's. A new connection mends a restart or a deadlock.
            self._disconnect()
            if retry:
                self._settle(batch, retry=False)
            else:
                for job in batch:
                    job.error = error
        except Exception as error:
            if len(batch) == 1:
                batch[0].error = error
            else:
                # One room's lost race must not fail the others, so halve until it stands alone.
                self._settle(batch[: len(batch) // 2])
                self._settle(batch[len(batch) // 2 :])

    def _commit(self, batch: list[_Job]) -> None:
        began = time.perf_counter()
        if self._connection is None:
            self._connection = self._engine.connect()
        connection = self._connection
        # Nodes that take their keys in one order cannot deadlock on them.
        rows = sorted((row for job in batch for row in job.rows), key=itemgetter("room"))
        with connection.begin():
            if rows:
                connection.exec_driver_sql(self._insert_events, rows)
            for job in batch:
                if job.work:
                    job.work(connection)
            if rows and self._announce:
                self._announce(connection, rows)
        metrics.COMMIT_SECONDS.observe(time.perf_counter() - began)

    def _disconnect(self) -> None:
        if self._connection is not None:
            with contextlib.suppress(Exception):
                self._connection.close()
            self._connection = None
        self._engine.dispose()


def _report(batch: list[_Job]) -> None:
    for job in batch:
        if job.done.cancelled():
            continue
        if job.error:
            job.done.set_exception(job.error)
        else:
            job.done.set_result(None)
