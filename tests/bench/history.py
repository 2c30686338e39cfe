"""What years of finished games cost the host's pages: python -m tests.bench.history [GAMES]

Each figure is CPU time with GAMES stored over the same with a tenth of them, in one run.
An import is of four times the records, so 4 means linear.
"""

import json
import sys
import tempfile
import tracemalloc
from datetime import date, timedelta
from pathlib import Path

from companion.cafe import Cafe
from companion.store.tables import TableStore
from companion.web.app import create_app
from companion.web.context import HOST_COOKIE
from tests.bench.timing import processor_seconds
from tests.support.history import fill, keep
from tests.support.records import record, whole_game


def seconds(host, path, times):
    def once():
        with host.get(path) as reply:
            assert reply.status_code in (200, 302), path
            for _ in reply.response:
                pass

    return processor_seconds(once, times=times)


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
            "everything for Excel": ("/host/history/games.xlsx", 1),
            "a backup": ("/host/backup/download", 1),
        }
        figures = {f"{name}, ms": 1000 * seconds(host, *how) for name, how in paths.items()}
        for name, kind in (("as CSV", "csv"), ("for Excel", "xlsx")):
            tracemalloc.start()
            seconds(host, f"/host/history/games.{kind}", 1)
            figures[f"everything {name}, peak MB"] = tracemalloc.get_traced_memory()[1] / 2**20
            tracemalloc.stop()
        return figures


def measure_import(folder, count):
    """Different games of the same players, all with one `played` time."""
    games = (whole_game(seed) | {"played": "2025-03-01"} for seed in range(count))
    data = "\n".join(map(json.dumps, games)).encode()

    def once(cafe):
        job = cafe.imports.start(data, "games.jsonl")
        job.ended.wait()
        assert job.added + job.known == count

    with Cafe(folder) as cafe:
        names = ("an import, ms", "the same file again, ms")
        return {name: 1000 * processor_seconds(once, cafe) for name in names}


def compare(what, how, *counts):
    with tempfile.TemporaryDirectory() as folder:
        few, many = (how(Path(folder) / str(count), count) for count in counts)
    print(f"{what:32}{counts[0]:>10}{counts[1]:>10}{'ratio':>8}")
    for name in few:
        print(f"{name:32}{few[name]:10.1f}{many[name]:10.1f}{many[name] / few[name]:8.1f}")


def main(games=50_000):
    compare("records with one time", measure_import, 200, 800)
    compare("games stored", measure, games // 10, games)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
