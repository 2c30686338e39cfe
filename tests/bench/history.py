"""What years of finished games cost the host's pages: python -m tests.bench.history [GAMES]

Each figure is CPU time with GAMES stored over the same with a tenth of them, in one run.
"""

import statistics
import sys
import tempfile
import time
import tracemalloc
from datetime import date, timedelta
from pathlib import Path

from companion.cafe import Cafe
from companion.store.tables import TableStore
from companion.web.app import create_app
from companion.web.context import HOST_COOKIE
from tests.support.history import fill, keep
from tests.support.records import record


def seconds(host, path, times):
    def once():
        start = time.process_time()
        with host.get(path) as reply:
            assert reply.status_code in (200, 302), path
            for _ in reply.response:
                pass
        return time.process_time() - start

    return statistics.median(once() for _ in range(times))


def measure(folder, games):
    with Cafe(folder) as cafe:
        tables = TableStore(cafe.database).add_numbered(40)
        fill(cafe, games, tables, days=games / 50)
        for table in tables:
            keep(cafe, record(), table)
        host = create_app(cafe).test_client()
        host.set_cookie(HOST_COOKIE, cafe.settings.host_secret())
        oldest = date.today() - timedelta(games // 50)
        week = date.today() - timedelta(9)
        paths = {
            "a tent": (f"/t/{tables[0].code}", 51),
            "the host's first page": ("/host", 21),
            "history, newest page": ("/host/history", 21),
            "history, oldest page": (f"/host/history?to={oldest}", 21),
            "a week as JSON": (f"/host/history/games.jsonl?from={week}", 3),
            "everything as CSV": ("/host/history/games.csv", 1),
            "a backup": ("/host/backup/download", 1),
        }
        figures = {f"{name}, ms": 1000 * seconds(host, *how) for name, how in paths.items()}
        tracemalloc.start()
        seconds(host, "/host/history/games.csv", 1)
        figures["everything as CSV, peak MB"] = tracemalloc.get_traced_memory()[1] / 2**20
        tracemalloc.stop()
        return figures


def main(games=50_000):
    with tempfile.TemporaryDirectory() as folder:
        few, many = (measure(Path(folder) / str(n), n) for n in (games // 10, games))
    print(f"{'games stored':30}{games // 10:>10}{games:>10}{'ratio':>8}")
    for name in few:
        print(f"{name:30}{few[name]:10.1f}{many[name]:10.1f}{many[name] / few[name]:8.1f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
