"""How many lively tables one server carries, each posting 1080p frames five times a second.

python -m tests.bench.cameras [--plain] [TABLES...]

The film is all play, with no pause for thought, and hands never rest, so every frame is sent. The
phones' side runs on the same machine.
"""

import argparse
import http.client
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from companion.games.high_society.simulation.simulator import FRAME
from tests.bench.films import jpegs
from tests.support.records import whole_game
from tests.support.server import Server

SEED, SECONDS = 1, 35


def film(server, game, frames, start):
    """As the filming page does: a frame whose moment has passed is dropped. Gives the delays."""
    connection, delays = http.client.HTTPConnection("127.0.0.1", server.port), []
    for number, frame in enumerate(frames):
        early = start + number * FRAME - time.monotonic()
        if early > -FRAME:
            time.sleep(max(early, 0))
            began = time.monotonic()
            connection.request("POST", f"/ui/games/{game}/camera/frames?camera={game}", frame)
            reply = connection.getresponse()
            reply.read()
            if reply.status == 200:
                delays.append(time.monotonic() - began)
    return delays


def lots_and_bids(events):
    return [(e.get("card"), e.get("seat"), sorted(e.get("cards", []))) for e in events]


def measure(server, tables, record, frames):
    games = [server.new_game(record) for _ in range(tables)]
    process, start = psutil.Process(server.process.pid), time.monotonic() + 0.5
    before = sum(process.cpu_times()[:2])
    with ThreadPoolExecutor(tables) as pool:
        starts = [start + 1.37 * place / tables for place in range(tables)]
        runs = pool.map(film, [server] * tables, games, [frames] * tables, starts)
        delays = [delay for run in runs for delay in run]
    spent = sum(process.cpu_times()[:2]) - before
    truth = lots_and_bids(whole_game(SEED, seats=4)["events"])
    seen = [lots_and_bids(server.record(game)["events"]) for game in games]
    right = sum(len(events) > 10 and events == truth[: len(events)] for events in seen)
    for game in games:
        server.call(f"/ui/games/{game}/camera/stop?camera={game}", {})
    return (
        f"{tables:3} tables: {right} read right, "
        f"{len(delays) / tables / len(frames):.1%} of frames, "
        f"95% within {1000 * statistics.quantiles(delays, n=20)[-1]:.0f} ms, "
        f"{1000 * spent / len(delays):.1f} ms of processor a frame, "
        f"{process.memory_info().rss / 2**20:.0f} MB\n"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plain", action="store_true", help="cards with no markers")
    parser.add_argument("tables", nargs="*", type=int, default=[6, 10])
    asked = parser.parse_args()
    record, frames = jpegs(SEED, SECONDS, True, "plain" if asked.plain else "markers")
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder)).start()
        try:
            film(server, warm := server.new_game(record), frames[:60], time.monotonic())
            server.call(f"/ui/games/{warm}/camera/stop?camera={warm}", {})
            for tables in asked.tables:
                sys.stdout.write(measure(server, tables, record, frames))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
