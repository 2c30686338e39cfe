"""Both games, at random from two phones: no 5xx, and no other winner than the referee's.

WALKS=20 tries more seeds.
"""

import json
import os
from typing import ClassVar

import pytest

from companion.words import say
from tests.support import heists, records
from tests.support.walk import MISSED_MS, Walk

pytestmark = pytest.mark.shares_server

SEEDS = range(int(os.environ.get("WALKS", "1")))
SLIPS = {"reload": 2, "Back": 2, "double tap": 5, "[data-op=undo]": 1}
SAVE_CORRECTION = "form[id^=correction] .primary"


class HighSociety(Walk):
    controls: ClassVar = {
        "[id^=reveal-]": 6,
        "#reveal-prestige-3, #reveal-damage": 8,
        "[id^=discard-], [id^=settle-]": 20,
        "[data-way]": 3,
        "#moves .money label, [data-bid], #pass, #all-pass": 15,
        "[data-op=undo]": 1.5,
        "[data-op=redo]": 1,
        "#history:not([open]) summary": 5,
        "#history a": 4,
        "#moves a": 40,
        "#extras a[href$='/score'], #afterwards a, #extras a[href$='/large']": 1.5,
        "#seats summary, [data-claim]": 0.5,
        "label:has([name=taker]), [data-payer] label, select": 8,
        SAVE_CORRECTION: 6,
        "form[id^=swap] button, form[id^=removal] button, form[id^=bid-] > button": 0.7,
        "#ask-choices button, #anyway": 20,
        "[data-player]:has(.money.muted) [data-pick]": 25,
        "[data-player] [data-pick]": 2,
        "#take-recorded, #question button, #changed button": 25,
        "#finish": 8,
        "dialog form[method=dialog] > button, #edit button": 1,
    }
    winner_shown = """() => {
      const verdicts = [...document.querySelectorAll("#verdict")];
      const verdict = verdicts.find((each) => each.checkVisibility());
      if (verdict?.closest("#replay")) return null;
      if (verdict) return [...verdict.querySelectorAll("h2 .who")].map((who) => who.classList[1]);
      return document.getElementById("moves") && "nobody yet";
    }"""

    def winner(self, result):
        colours = [records.COLOURS[seat] for seat in result["winners"]]
        return colours if result["over"] else "nobody yet"

    def use(self, page, control):
        if control.evaluate("each => each.tagName", timeout=MISSED_MS) == "SELECT":
            control.select_option(index=self.rng.randrange(control.locator("option").count()))
        elif control.get_attribute("data-pick", timeout=MISSED_MS) is not None:
            control.click(timeout=MISSED_MS)
            page.fill("#edit input", str(self.rng.randint(0, 40)), timeout=MISSED_MS)
            page.keyboard.press("Escape")
        else:
            super().use(page, control)


class TheGang(Walk):
    controls: ClassVar = {
        "[id^=draw-] [data-event], #app-draws, #deal-tools": 20,
        "#chip-order [aria-pressed=false]": 20,
        "#own-verdict:not([open]) summary": 2,
        "#own-verdict [data-event]": 10,
        "#sheet .blank": 20,
        "#submit": 40,
        "#not-ready, #muscle button, .guess button, .lost-tool button, #whose button": 8,
        "#clear-sheet, [data-hand] [data-card], [data-next-heist]": 0.7,
        "[data-op=undo]": 2,
        "[data-op=redo]": 1,
        "#tools summary, #unused-tools summary, #reveal-tools, [data-claim], [data-pass-round]": 1,
        "[data-open^=tool-of], .tool-question": 2,
        "dialog button": 5,
    }
    winner_shown = """() => {
      const score = document.getElementById("score");
      const count = (kind) => score.querySelectorAll(`.${kind} .on`).length;
      const headline = score?.querySelector("h1").textContent.trim();
      const won = score?.dataset.stage.endsWith("over") ? WON.includes(headline) : null;
      return score && { won, gold: count("gold"), alarms: count("alarms") };
    }""".replace("WON", json.dumps([say("gang.won", lang) for lang in ("en", "ko")]))

    def winner(self, result):
        won = bool(result["winners"]) if result["over"] else None
        return {"won": won, "gold": result["gold"], "alarms": result["alarms"]}

    def use(self, page, control):
        picks_cards = "blank" in (control.get_attribute("class", timeout=MISSED_MS) or "")
        super().use(page, control)
        free = page.locator(".deck [data-card]:not(.taken):enabled")
        while picks_cards and self.rng.random() < 0.97 and (count := free.count()):
            free.nth(self.rng.randrange(count)).click(timeout=MISSED_MS)


@pytest.mark.parametrize("seed", SEEDS)
def test_high_society(server, phone, seed):
    takers = {"item-6": 0, "item-2": 0, "prestige-1": 1, "item-7": 1, "prestige-2": 2}
    played = [event for lot, seat in takers.items() for event in records.won(lot, seat)]
    theft = [*records.won("theft", 0), {"type": "discard", "seat": 0, "card": "item-2"}]
    game = server.new_game(records.record(*played, *theft))
    walk = HighSociety(server, phone, game, seed)
    walk.until(SLIPS | {"result": 3, SAVE_CORRECTION: 2})


@pytest.mark.parametrize("seed", SEEDS)
def test_the_gang(server, phone, seed):
    modules = [["tools"], [], ["vaults"], ["jokers"]][seed % 4]
    game = server.new_game(heists.record(mode="advanced", modules=modules))
    TheGang(server, phone, game, seed).until(SLIPS | {"result": 1, "#submit": 2})
