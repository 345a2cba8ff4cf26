"""The figures that `/metrics` reports for this process."""

import asyncio
import time

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_LAG_PROBE_SECONDS = 0.25

ROOMS = Gauge("manipulation_rooms", "Rooms in memory")
CONNECTIONS = Gauge("manipulation_connections", "Open sockets")
MOVES = Counter("manipulation_moves", "Plays, draws and passes committed")
COMMIT_SECONDS = Histogram("manipulation_commit_seconds", "One group commit", buckets=_SECONDS)
LOOP_LAG_SECONDS = Histogram(
    "manipulation_loop_lag_seconds", "How late the event loop runs a timer", buckets=_SECONDS
)


async def watch_loop_lag() -> None:
    while True:
        due = time.monotonic() + _LAG_PROBE_SECONDS
        await asyncio.sleep(_LAG_PROBE_SECONDS)
        LOOP_LAG_SECONDS.observe(max(0.0, time.monotonic() - due))
