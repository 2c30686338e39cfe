"""Chromium pages the size of a phone."""

import os
import re
import shutil

PATIENCE_MS = 30_000
# Run before a page's own scripts, it stands in for Chrome 97.
OLD_BROWSER = "delete window.structuredClone"
STREAM = re.compile(r"/api/games/.*/stream")
STREAM_OR_POLL = re.compile(r"/api/games/.*/(stream|revision)")
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def find_chromium(playwright):
    """The headless shell comes first: it draws no browser around each phone's page."""
    names = [os.environ.get("CHROMIUM", "chromium-headless-shell"), "chromium", "chromium-browser"]
    names += ["google-chrome", playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, names)), None)


class Phones:
    """Each phone has its own cookies. Leaving fails on any script error or policy violation."""

    def __init__(self, browser):
        from playwright.sync_api import expect

        expect.set_options(timeout=PATIENCE_MS)
        self.browser, self.contexts, self.faults = browser, [], []

    def open(self, url=None, lang="en", width=390, dark=False, **options):
        defaults = {
            "viewport": {"width": width, "height": 844},
            "locale": {"en": "en-GB", "ko": "ko-KR"}[lang],
            "color_scheme": "dark" if dark else "light",
            "has_touch": True,
            "ignore_https_errors": True,
        }
        self.contexts.append(self.browser.new_context(**defaults | options))
        page = self.contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_violation)
        if url:
            page.goto(url)
        return page

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self.contexts:
            context.close()
        assert not self.faults, self.faults
