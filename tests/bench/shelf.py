"""What a large shelf costs: python -m tests.bench.shelf

The weight is of the home page with its scripts and styles, before pictures. Each time is also given
over the time with the fewest games, in one run, so 2, 4 and 8 mean linear.
"""

import csv
import gzip
import statistics
import tempfile
from pathlib import Path

from click.testing import CliRunner
from playwright.sync_api import sync_playwright

from companion.cafe import Cafe
from companion.cli.group import tableside
from companion.shelf.fields import as_typed
from companion.shelf.listing import Listing
from companion.web.app import create_app
from tests.bench.timing import processor_seconds
from tests.support.phones import Phones, find_chromium
from tests.support.server import Server
from tests.support.titles import unrelated_entries
from tests.support.weight import page_files

COUNTS = (250, 500, 1000, 2000)
COLUMNS = {"name": "게임명", "alias": "영문명", "players": "인원", "minutes": "시간"}
COLUMNS |= {"difficulty": "난이도", "shelf": "위치"}
KEYS = ["ㅋ", "카", "캍", "카타", "카탄", "ㅅ", "ㅅㅌ", "t", "ti", "tic"]
# The time of each key, through to the page's new layout.
TYPE = """keys => keys.map((typed) => {
    const field = document.querySelector("[role=search] input"), began = performance.now();
    field.value = typed;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    document.body.getBoundingClientRect();
    return performance.now() - began;
})"""


def run(*words):
    result = CliRunner().invoke(tableside, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


def measure_publishing(folder):
    """Each run has its own address, or a small shelf would find its codes already drawn."""
    more = ("--data", folder / "a", "--rules-url", f"https://cafe.example/{folder.name:0>6}")
    labels = ("print", "labels", "-o", folder / "labels.pdf")
    return {
        "print labels, s": processor_seconds(run, *labels, *more),
        "site, s": processor_seconds(run, "site", folder / "site", "--no-pdfs", *more),
    }


def measure_adding(folder, count):
    folder.mkdir()
    games = (Listing(name=entry.name, **entry.facts) for entry in unrelated_entries(count))
    rows = ([as_typed(game, field, "ko") for field in COLUMNS] for game in games)
    with (folder / "list.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([COLUMNS.values(), *rows])

    seconds = processor_seconds(run, "shelf", "add", folder / "list.csv", "--data", folder / "a")
    return {"shelf add, ms": 1000 * seconds}


def measure_page(data):
    with Cafe(data) as cafe:
        client = create_app(cafe).test_client()
        files = page_files(client, "/?lang=ko").values()
        return {
            "the page, KB": sum(map(len, files)) / 1000,
            "the page gzipped, KB": sum(len(gzip.compress(file, 6)) for file in files) / 1000,
            "serving the page, ms": 1000 * processor_seconds(client.get, "/?lang=ko", times=5),
            "the plain list, ms": 1000 * processor_seconds(client.get, "/rules/all", times=5),
        }


def measure_typing(data, phones):
    """The first key also spells out every name, which on a phone the field's focus does."""
    server = Server(data).start()
    try:
        page, runs = phones.open(lang="ko"), []
        for _ in range(7):
            page.goto(server.url)
            runs.append(page.evaluate(TYPE, KEYS * 3))
    finally:
        server.kill()
    return {
        "the first key, ms": statistics.median(run[0] for run in runs),
        "a later key, ms": statistics.median(statistics.mean(run[1:]) for run in runs),
    }


def by_turns(measure, rounds):
    """The counts take turns, since a computer's speed drifts from one minute to the next."""
    runs = [[measure(count, turn) for count in COUNTS] for turn in range(rounds)]
    for name in runs[0][0]:
        rows = [[run[name] for run in turn] for turn in runs]
        figures = map(statistics.median, zip(*rows, strict=True))
        ratios = (statistics.median(row[at] / row[0] for row in rows) for at in (1, 2, 3))
        shown = "".join(f"{each:9.1f}" for each in figures)
        print(f"{name:24}{shown}  " + "".join(f"{each:5.1f}" for each in ratios))


def main():
    print(f"{'games':24}" + "".join(f"{count:>9}" for count in COUNTS) + "   ratios")
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        root = Path(name)
        by_turns(lambda count, turn: measure_adding(root / f"{count}-{turn}", count), 9)
        by_turns(lambda count, _: measure_page(root / f"{count}-0/a"), 9)
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        with Phones(browser) as phones:
            by_turns(lambda count, _: measure_typing(root / f"{count}-0/a", phones), 1)
        by_turns(lambda count, turn: measure_publishing(root / f"{count}-{turn}"), 3)


if __name__ == "__main__":
    main()
