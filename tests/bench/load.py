"""A full café on loopback: how long a tap takes to reach every phone at its table.

python -m tests.bench.load cameras   taps alone, then beside 4 live cameras and photo uploads
python -m tests.bench.load growth    ten times the tables, years of games, and closed streams

Phones, cameras and photos are simulated, by processes that share the server's cores.
"""

import argparse
import asyncio
import json
import multiprocessing
import random
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from itertools import cycle
from pathlib import Path

import psutil

from companion.cafe import Cafe
from companion.engine.record import read_record
from companion.server.ports import allow_many_connections
from tests.support.records import whole_game
from tests.support.server import Server

PHONES = 5


async def request(port, path, body=b""):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}"
    writer.write(head.encode() + b"\r\n\r\n" + body)
    status = await reader.readline()
    assert b" 200 " in status, status
    return reader, writer


class Table:
    def __init__(self, server, seed):
        self.port, self.rng, self.game = server.port, random.Random(seed), whole_game(seed, PHONES)
        self.path = f"/api/games/{server.new_game(self.game | {'events': []})}"
        self.version, self.phones = 0, []

    async def sit(self):
        self.phones = [await request(self.port, f"{self.path}/stream") for _ in range(PHONES)]

    def leave(self):
        for _, writer in self.phones:
            writer.close()

    async def play(self, moves, pause):
        delays = []
        for event in self.game["events"][self.version :][:moves]:
            await asyncio.sleep(self.rng.uniform(0, 2 * pause))
            started, move = time.perf_counter(), {"version": self.version, "event": event}
            _, writer = await request(self.port, f"{self.path}/events", json.dumps(move).encode())
            self.version += 1
            for reader, _ in self.phones:
                await reader.readuntil(b"id: %d\n" % self.version)
            delays.append(time.perf_counter() - started)
            writer.close()
        return delays


async def evening(server, count, moves, pause):
    """The median and 95th percentile delay in ms, the server's CPU ms a tap, and its MB."""
    tables = [Table(server, seed) for seed in range(count)]
    for table in tables:
        await table.sit()
    process = psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    played = await asyncio.gather(*(table.play(moves, pause) for table in tables))
    delays = [delay * 1000 for table in played for delay in table]
    figures = {
        "median ms": statistics.median(delays),
        "p95 ms": statistics.quantiles(delays, n=20)[-1],
        "CPU ms a tap": (sum(process.cpu_times()[:2]) - before) * 1000 / len(delays),
        "MB": process.memory_info().rss / 2**20,
    }
    for table in tables:
        table.leave()
    return figures


def show(label, figures, base=None):
    def one(name):
        ratio = f" ({figures[name] / base[name]:.2f}x)" if base else ""
        return f"{name} {figures[name]:.1f}{ratio}"

    print(f"{label:32}", ", ".join(map(one, figures)), flush=True)


def send_pictures(port, ready, stop):
    """Four cameras at 5 frames a second, and a 12-megapixel photo every two seconds."""
    import cv2

    from companion.games.high_society.simulation.sample_photo import sample_photo
    from tests.bench.films import jpegs
    from vision.photo import jpeg, open_photo

    photos = [jpeg(cv2.resize(open_photo(sample_photo()).pixels, (4000, 3000)))]
    server = Server(None)
    server.url = f"http://127.0.0.1:{port}"
    record, frames = jpegs(1)

    def repeat(path, bodies, seconds):
        statuses = []
        for body in cycle(bodies):
            started = time.perf_counter()
            statuses.append(server.call(path, body)[0])
            if stop.wait(max(0, started + seconds - time.perf_counter())):
                return statuses.count(200) / (time.perf_counter() - began)
        return 0

    games = [server.new_game(record) for _ in range(4)]
    with ThreadPoolExecutor(5) as pool:
        began = time.perf_counter()
        paths = [f"/ui/games/{game}/camera/frames?camera=bench" for game in games]
        cameras = [pool.submit(repeat, path, frames, 0.2) for path in paths]
        uploads = pool.submit(repeat, "/api/scan", photos, 2)
        ready.set()
    rate = statistics.mean(camera.result() for camera in cameras)
    print(f"read: {rate:.1f} frames a second from each camera, {uploads.result():.2f} photos")


def with_cameras(server):
    alone = asyncio.run(evening(server, 40, 20, 1))
    show("40 tables", alone)
    ready, stop = multiprocessing.Event(), multiprocessing.Event()
    pictures = multiprocessing.Process(target=send_pictures, args=(server.port, ready, stop))
    pictures.start()
    try:
        assert ready.wait(300)
        with ThreadPoolExecutor(1) as pool:
            playing, peak = pool.submit(asyncio.run, evening(server, 40, 20, 1)), 0
            while not playing.done():
                peak = max(peak, psutil.Process(server.process.pid).memory_info().rss / 2**20)
                time.sleep(0.02)
        show("with cameras and photos (peak MB)", playing.result() | {"MB": peak}, alone)
    finally:
        stop.set()
        pictures.join()


def store_years(folder, count):
    records = [whole_game(seed, 4) for seed in range(50)]
    with Cafe(folder) as cafe:
        with cafe.database.alone() as connection:
            connection.execute("PRAGMA synchronous=OFF")
        for number, record in zip(range(count), cycle(records)):
            played = datetime.now() - timedelta(days=3 * 365 * number / count)
            cafe.games.create(read_record(record | {"played": played}))


def growth(server):
    base = asyncio.run(evening(server, 40, 10, 1))
    show("40 tables", base)
    for turn in (1, 2, 3):
        figures = asyncio.run(evening(server, 400 if turn == 1 else 200, 5, 2))
        show("400 tables" if turn == 1 else "they leave, and 200 others come", figures, base)
    time.sleep(1)
    print("connections left open:", len(psutil.Process(server.process.pid).net_connections()) - 1)
    server.kill()
    store_years(server.data, 20_000)
    started = time.perf_counter()
    server.start()
    print(f"start with 20,000 finished games: {time.perf_counter() - started:.1f} s")
    show("40 tables, 20,000 games stored", asyncio.run(evening(server, 40, 10, 1)), base)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["cameras", "growth"])
    part = {"cameras": with_cameras, "growth": growth}[parser.parse_args().part]
    allow_many_connections()
    with tempfile.TemporaryDirectory() as data:
        running = Server(Path(data)).start()
        try:
            part(running)
        finally:
            running.kill()
