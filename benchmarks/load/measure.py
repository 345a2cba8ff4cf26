"""One server under one load."""

import asyncio
import contextlib
import gc
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from benchmarks.load.tables import PLAYERS, BareTable, BoardgameTable, ManipulationTable
from tests.support.postgres import Postgres
from tests.support.server import Server, free_port, wait_until

HERE = Path(__file__).parent
WARM_UP_SECONDS = 5


@dataclass
class Result:
    moves_per_second: float
    cpu_ms: float
    median_ms: float
    p99_ms: float
    bytes_per_move: float
    kb_connected: float
    kb_playing: float
    view_bytes: float


@contextlib.contextmanager
def running(kind, view_bytes):
    """Yields the server's process, its port and its kind of table."""
    # Not in the system's temporary folder, which may be memory and sync nothing.
    with (
        tempfile.TemporaryDirectory(prefix=".load-", dir=HERE) as folder,
        contextlib.ExitStack() as stack,
    ):
        if kind in ("sqlite", "postgresql"):
            db = stack.enter_context(Postgres()).new_database() if kind == "postgresql" else None
            server = stack.enter_context(Server(folder, db))
            yield psutil.Process(server.process.pid), server.port, ManipulationTable
            return
        port = free_port()
        if kind == "bare":
            command, table = [sys.executable, HERE / "bare.py"], BareTable
        else:
            command, table = ["env", "NODE_ENV=production", "node", "server.cjs"], BoardgameTable
        command += [str(port), str(view_bytes), *([folder] if kind == "boardgame-file" else [])]
        process = stack.enter_context(subprocess.Popen(command, cwd=HERE / "boardgame"))
        stack.callback(process.kill)
        wait_until(lambda: _is_listening(port), kind)
        yield psutil.Process(process.pid), port, table


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def cpu_seconds(process):
    times = process.cpu_times()
    return times.user + times.system


async def open_tables(port, table_class, count):
    tables = [table_class() for _ in range(count)]
    numbered = iter(enumerate(tables))

    async def keep_opening():
        base_url = f"http://127.0.0.1:{port}"
        async with httpx.AsyncClient(base_url=base_url, trust_env=False, timeout=60) as http:
            for number, table in numbered:
                await table.open(port, http, number)
                await table.prepare()

    await asyncio.gather(*(keep_opening() for _ in range(8)))
    return tables


async def measure(kind, *, rooms, rate, seconds, view_bytes):
    """`rate` is moves a second over all rooms, or None for flat out."""
    with running(kind, view_bytes) as (process, port, table_class):
        empty = process.memory_info().rss
        tables = await open_tables(port, table_class, rooms)
        connected = process.memory_info().rss
        # A collection in this process would be counted as the server's latency.
        gc.collect()
        gc.disable()
        latencies = []
        offsets = random.Random(1)

        async def play(table):
            pause = rooms / rate if rate else 0
            due = time.monotonic() + offsets.uniform(0, pause)
            while True:
                if pause:
                    await asyncio.sleep(due - time.monotonic())
                    due += pause
                await table.prepare()
                latencies.append(await table.move())

        async with asyncio.TaskGroup() as group:
            players = [group.create_task(play(table)) for table in tables]
            await asyncio.sleep(WARM_UP_SECONDS)
            latencies.clear()
            cpu, received = cpu_seconds(process), sum(table.received for table in tables)
            await asyncio.sleep(seconds)
            cpu = cpu_seconds(process) - cpu
            received = sum(table.received for table in tables) - received
            playing = process.memory_info().rss
            for player in players:
                player.cancel()
        gc.enable()
        for table in tables:
            table.close()
        if table_class is ManipulationTable:
            view_bytes = sum(t.view_bytes for t in tables) / sum(t.views for t in tables)
    return Result(
        moves_per_second=len(latencies) / seconds,
        cpu_ms=1000 * cpu / len(latencies),
        median_ms=1000 * statistics.median(latencies),
        p99_ms=1000 * statistics.quantiles(latencies, n=100)[98],
        bytes_per_move=received / len(latencies),
        kb_connected=(connected - empty) / 1024 / (rooms * PLAYERS),
        kb_playing=(playing - empty) / 1024 / (rooms * PLAYERS),
        view_bytes=view_bytes,
    )
