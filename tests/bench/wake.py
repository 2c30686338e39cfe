"""How soon a phone that slept shows the table's latest move.

Run: python -m tests.bench.wake [--minutes 10]

The phone is Chromium on loopback, with its page hidden and frozen and its network off.
"""

import argparse
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.phones import HIDE, Phones, find_chromium
from tests.support.records import record, reveal
from tests.support.server import Server


def seconds_to_catch_up(server, page, game, minutes):
    tab = page.context.new_cdp_session(page)
    page.evaluate(HIDE, True)
    page.context.set_offline(True)
    tab.send("Page.setWebLifecycleState", {"state": "frozen"})
    server.call(f"/api/games/{game}/events", {"version": 0, "event": reveal("theft")})
    time.sleep(60 * minutes)
    woken = time.perf_counter()
    tab.send("Page.setWebLifecycleState", {"state": "active"})
    # The screen wakes before the Wi-Fi does.
    page.evaluate(HIDE, False)
    page.context.set_offline(False)
    expect(page.locator(".lot h2")).to_have_text("Theft")
    return time.perf_counter() - woken


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    minutes = parser.parse_args().minutes
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        server = Server(Path(data)).start()
        try:
            chromium = find_chromium(playwright)
            with Phones(playwright.chromium.launch(executable_path=chromium)) as phones:
                game = server.new_game(record())
                page = phones.open(f"{server.url}/g/{game}")
                seconds = seconds_to_catch_up(server, page, game, minutes)
            print(f"current {seconds:.2f} s after {minutes:g} minutes' sleep")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
