"""Two phones that tap at random, and slip as people do."""

import random
import time
from collections import Counter
from contextlib import suppress

from playwright.sync_api import Error
from playwright.sync_api import TimeoutError as Missed

from companion import referee
from tests.support.phones import PATIENCE_MS

MISSED_MS = 1500  # a control may go, or be covered, between being picked and being tapped
# The usable controls of each selector. An open dialog hides all that is behind it.
_USABLE = """(selectors) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const top = all("dialog:modal").at(-1) ?? document;
  const usable = (each) => each.checkVisibility() && !each.disabled && top.contains(each);
  return selectors.map((one) => all(one).flatMap((each, at) => (usable(each) ? [at] : [])));
}"""
_SETTLED = """({ game, version }) => {
  const live = document.getElementById("live");
  return document.readyState === "complete" && !document.querySelector("[aria-busy=true]")
    && (!live?.dataset.api?.endsWith(game) || Number(live.dataset.version) >= version);
}"""


class Walk:
    controls: dict[str, float]  # each selector's weight
    winner_shown: str  # a script that gives what the page says of the winner, or null

    def __init__(self, server, phone, game, seed):
        self.server, self.game, self.rng = server, game, random.Random(seed)
        self.trail, self.done, self.failures = [], Counter(), []
        self.ends = set()
        self.phones = [phone(), phone(lang="ko", width=320, dark=True)]
        for page in self.phones:
            page.on("dialog", lambda dialog: dialog.accept())
            page.on("response", self._note_failure)
            page.goto(self.table)

    @property
    def table(self):
        return f"{self.server.url}/g/{self.game}"

    def winner(self, result):
        """What `winner_shown` should give for the referee's result."""
        raise NotImplementedError

    def use(self, page, control):
        """Taps it, and one time in four taps again before the eye has caught up."""
        control.click(timeout=MISSED_MS, trial=True)
        if not (box := control.bounding_box(timeout=MISSED_MS)):
            raise Missed("It was hidden meanwhile")
        twice, pause = self.rng.random() < 0.25, self.rng.randint(120, 250)
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.mouse.click(*spot)
        if twice:
            page.wait_for_timeout(pause)
            page.mouse.click(*spot)
            self.done["double tap"] += 1
            self.trail.append(f"  again after {pause} ms")

    def until(self, wanted, most=400):
        """Walks until everything in `wanted` was done so many times."""
        for _ in range(most):
            if not Counter(wanted) - self.done:
                return
            try:
                self._step(self.rng.randrange(len(self.phones)))
                self._check_all()
            except (AssertionError, Error) as error:
                error.add_note("\n".join(self.trail))
                raise
        raise AssertionError(f"Never got to {Counter(wanted) - self.done}: {self.trail[-40:]}")

    def _step(self, number):
        page = self.phones[number]
        slip = self.rng.choices(("", "reload", "Back", "language"), (88, 5, 5, 2))[0]
        usable = zip(self.controls, page.evaluate(_USABLE, list(self.controls)), strict=True)
        offered = {selector: places for selector, places in usable if places}
        if slip or not offered:
            self.trail.append(f"{number}: {slip or 'rescan'}")
            self.done[slip] += 1
            self._slip(page, slip)
            return
        selector = self.rng.choices(list(offered), [self.controls[each] for each in offered])[0]
        place = self.rng.choice(offered[selector])
        self.trail.append(f"{number}: {selector} [{place}]")
        with suppress(Missed):
            self.use(page, page.locator(selector).nth(place))
            self.done[selector] += 1

    def _slip(self, page, slip):
        if slip == "reload":
            page.reload()
        elif slip == "Back":
            page.go_back()
        elif slip == "language":
            page.goto(page.locator("header.bar a[lang]").evaluate("link => link.href"))
        if not slip or self.game not in page.url:
            page.goto(self.table)

    def _check_all(self):
        """A screen may lag for a moment, so it is wrong only if it stays wrong."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while True:
            assert not self.failures
            version = self._version()
            result = referee(self.server.record(self.game))
            with suppress(Error):  # the page may be on its way to another
                shown = [self._winner_shown(page, version) for page in self.phones]
                wanted = self.winner(result)
                if all(each in (None, wanted) for each in shown) and version == self._version():
                    break
                assert time.monotonic() < deadline, f"Shown {shown}, but the referee says {wanted}"
            assert time.monotonic() < deadline, "A phone never caught up"
        if result["over"] and any(each is not None for each in shown):
            self.ends.add(version)
            self.done["result"] = len(self.ends)

    def _winner_shown(self, page, version):
        at = {"game": self.game, "version": version}
        page.wait_for_function(_SETTLED, arg=at, timeout=MISSED_MS)
        return page.evaluate(self.winner_shown)

    def _version(self):
        return self.server.call(f"/api/games/{self.game}")[1]["version"]

    def _note_failure(self, response):
        if response.status >= 500:
            self.failures.append(f"{response.status} {response.url}")
