"""Real games over real sockets on loopback, beside boardgame.io and a bare FastAPI socket.

python -m benchmarks.load [compare | scale | aging] [--runs 3] [--seconds 15]
"""

import argparse
import resource
import statistics
import subprocess
from dataclasses import astuple

import uvloop

from benchmarks.load.aging import report_aging
from benchmarks.load.measure import HERE, Result, measure

TITLES = {
    "sqlite": "Manipulation, SQLite",
    "postgresql": "Manipulation, PostgreSQL",
    "boardgame": "boardgame.io, in memory",
    "boardgame-file": "boardgame.io, FlatFile",
    "bare": "bare FastAPI socket",
}
COLUMNS = "server", "rooms", "moves a second", "CPU ms a move", "median ms", "99th percentile ms"
COLUMNS += "bytes a move", "KB a socket, connected", "KB a socket, in play"


def report(loads, args):
    """Runs take turns, so that a busy spell on the machine falls on all servers alike."""
    runs = {load: [] for load in loads}
    view_bytes = 1000
    for _ in range(args.runs):
        for kind, rooms, rate in loads:
            options = {"rooms": rooms, "rate": rate, "seconds": args.seconds}
            result = uvloop.run(measure(kind, **options, view_bytes=view_bytes))
            runs[kind, rooms, rate].append(astuple(result))
            view_bytes = round(result.view_bytes)
    print(f"\n| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|")
    for (kind, rooms, _), results in runs.items():
        r = Result(*map(statistics.median, zip(*results, strict=True)))
        print(
            f"| {TITLES[kind]} | {rooms} | {r.moves_per_second:.0f} | {r.cpu_ms:.2f} "
            f"| {r.median_ms:.1f} | {r.p99_ms:.1f} | {r.bytes_per_move:.0f} "
            f"| {r.kb_connected:.0f} | {r.kb_playing:.0f} |",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=["compare", "scale", "aging"], default="compare")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=15)
    parser.add_argument("--servers", nargs="+", choices=TITLES, default=list(TITLES))
    args = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65_536), most))
    if args.part == "aging":
        uvloop.run(report_aging())
    elif args.part == "scale":
        # The same moves a second from few rooms and from many, then the same pace in each room.
        report([("sqlite", 2500, 500), ("sqlite", 250, 500), ("sqlite", 250, 50)], args)
    else:
        if not (HERE / "boardgame" / "node_modules").exists():
            subprocess.run(["npm", "ci", "--silent"], cwd=HERE / "boardgame", check=True)
        for rate in (None, 300):
            report([(kind, 250, rate) for kind in args.servers], args)


main()
