"""Helpers for The Gang's templates, which call them as `gang.NAME`."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from itertools import accumulate
from typing import Any
from unicodedata import east_asian_width

from companion.engine.rules import Json, Seats, dump
from companion.games.the_gang.rulebook.examples import HANDS as HANDS
from companion.games.the_gang.rules import history, reasons, schemas
from companion.games.the_gang.rules import mix as mix
from companion.games.the_gang.rules.cards import RANKS as RANKS
from companion.games.the_gang.rules.cards import Card
from companion.games.the_gang.rules.deal import Shown
from companion.games.the_gang.rules.events import Chip, ToolCard, VaultCard
from companion.games.the_gang.rules.hands import Hand
from companion.games.the_gang.rules.tools import most_players_with_texts
from companion.games.the_gang.rules.verdict import Verdict, ladder
from companion.games.the_gang.rules.view import GangView
from companion.games.the_gang.settings import GangSettings
from companion.web.context import cafe, lang, words
from companion.web.seats import SeatNote

CATEGORIES, CHIP_COLOURS, TOOLS = schemas.CATEGORIES, history.CHIP_COLOURS, mix.TOOLS
standings = history.standings


@dataclass(frozen=True, slots=True)
class HeldCard:
    card: Card
    printed: Card | None  # where it is the player's own; a tool may have changed it
    lit: bool


@dataclass(frozen=True, slots=True)
class Line:
    """One player's part of a verdict."""

    seat: int
    cards: list[HeldCard]
    tied: bool
    reason: str | None


def host_options() -> Json:
    """The cards that the host has entered, as options of a new game's record."""
    box = cafe().settings.current.of(GangSettings)
    chips = [Chip(colour=card.colour, stars=card.stars) for card in box.vaults if card.stars]
    return {
        "tool_cards": [dump(tool) for tool in _host_tools()],
        "vault_cards": [dump(VaultCard(chip=chip)) for chip in chips],
    }


def most_players_dealt_tools() -> int:
    return most_players_with_texts(_host_tools())


def _host_tools() -> list[ToolCard]:
    box = cafe().settings.current.of(GangSettings)
    return [ToolCard(name=tool.name, text=tool.text) for tool in box.tools]


def rules_in_play(mode: str, modules: Iterable[str]) -> dict[str, Any]:
    return {"game": "the-gang", "with": ",".join([mode, *modules])}


def lines(verdict: Verdict, names: Sequence[str], by_chips: bool = True) -> list[Line]:
    """A line for each shown hand, in chip order or else from the strongest down."""
    seats = [seat for seat in verdict.deal.order if seat in verdict.hands]
    if not by_chips:
        seats = sorted(verdict.places, key=verdict.places.__getitem__)[::-1]
    faults = verdict.faults if by_chips else ladder(verdict)
    why = {fault.seat: reasons.fault_in_words(verdict, fault, names, lang()) for fault in faults}
    places = list(verdict.places.values())
    return [
        Line(
            seat,
            held_cards(verdict.deal.hands[seat], verdict.hands[seat]),
            places.count(verdict.places[seat]) > 1,
            why.get(seat),
        )
        for seat in seats
    ]


def held_cards(shown: Shown, hand: Hand) -> list[HeldCard]:
    """The best five, then the pocket cards that do not count."""
    pocket, best = list(shown.pocket), []
    for card in hand.cards:
        printed = next((own for own in pocket if shown.changed(own) == card), None)
        if printed:
            pocket.remove(printed)
        best.append(HeldCard(card, printed, lit=True))
    return best + [HeldCard(shown.changed(own), own, lit=False) for own in pocket]


def scans(verdict: Verdict, names: Sequence[str]) -> list[tuple[bool, str]]:
    return [(s.right, reasons.scan_in_words(verdict, s, names, lang())) for s in verdict.scans]


def tool_card(view: GangView, tool: str) -> ToolCard:
    if tool in mix.NAMED_TOOLS:
        return ToolCard(name=words(f"tool.{tool}.name"), text=words(f"tool.{tool}.text"))
    if view.tools and tool in view.tools.cards:
        return view.tools.cards[tool]
    name = words("gang.tools.unnamed", number=TOOLS.index(tool) + 1)
    return ToolCard(name=name, text=words("gang.tools.unnamed-text"))


def tools_used_in(view: GangView, heist: int) -> dict[int, str]:
    used = view.tools.used if view.tools else {}
    return {seat: use.tool for seat, use in used.items() if use.heist == heist}


def past_lookers(trace: Iterable[SeatNote]) -> list[SeatNote]:
    """One note for each seat's tool and each phone that could see it but has left the seat."""
    gone = (note for note in trace if note.secret and not note.still_held)
    return list({(note.seat, note.beside, note.by_me): note for note in gone}.values())


def emblem(card: str) -> str:
    """The path drawn on our printed `challenge.N`, `specialist.N` or `tool.ID`."""
    from print.the_gang import emblems

    kind, name = card.split(".")
    if kind == "tool":
        return emblems.TOOLS.get(name, emblems.TOOLBOX)
    return (emblems.CHALLENGES if kind == "challenge" else emblems.SPECIALISTS)[int(name)]


def ring(count: int, turn: float) -> list[tuple[float, float]]:
    """Points on a unit circle, clockwise from the bottom, each moved on by `turn` of a step."""
    angles = [math.tau * (step + turn) / count for step in range(count)]
    return [(round(-math.sin(angle), 3), round(math.cos(angle), 3)) for angle in angles]


def short(name: str, columns: int = 8) -> str:
    """As much of a name as fits a seat in the picture. Hangul takes two columns."""
    widths = accumulate(1 + (east_asian_width(letter) == "W") for letter in name)
    fits = sum(width <= columns for width in widths)
    return name if fits == len(name) else name[: fits - 1] + "…"


def sheet(view: GangView, names: Sequence[str], mine: Seats) -> Json:
    """What static/sheet.js needs to take the rest of this showdown."""
    heist, deal = view.heist, view.heist.deal
    assert deal is not None
    players = [
        {"name": name, "chip": deal.chips[seat], "tools": _tools_at_hand(view, seat, mine)}
        | _tool_in_use(view, seat)
        for seat, name in enumerate(names)
    ]
    muscle_shown = any(shown.muscle for shown in deal.hands.values())
    return {
        "variant": asdict(deal.variant) | {"pocket": heist.pocket(view.mix)},
        "players": players,
        "waiting": deal.waiting,
        "photographer": min(mine) if len(mine) == 1 else None,
        "known": deal.cards(),
        "stacks": "jokers" in view.mix.modules,
        "jack": mix.JACK in heist.specialists,
        "askMuscle": mix.MUSCLE in heist.specialists and not muscle_shown,
        "effects": ["extra_card", "left_out"] if view.tools else [],
        "guessDue": any(getattr(deal, scan) is None for scan in heist.scans),
        "lastShown": _last_shown(view.so_far, names) if view.so_far else None,
    }


def _last_shown(verdict: Verdict, names: Sequence[str]) -> str:
    seat = max(verdict.hands, key=verdict.deal.chips.__getitem__)
    return words("gang.last-shown", name=names[seat], category=verdict.hands[seat].category.id)


def own_hand(view: GangView) -> Json:
    """What static/own-hand.js needs to ask for one player's cards."""
    variant = view.mix.variant
    return {
        "heist": view.heist.number,
        "variant": variant.id,
        "pocket": view.heist.pocket(view.mix),
        "faceUp": variant.usable,
        "stacks": "jokers" in view.mix.modules,
        "jack": mix.JACK in view.heist.specialists,
    }


def _tool_in_use(view: GangView, seat: int) -> Json:
    """What static/effects.js asks this seat about."""
    if view.tools and seat in view.tools.announced:
        return {"announced": view.tools.announced[seat]}
    tool = tools_used_in(view, view.heist.number).get(seat)
    return {"otherTool": tool_card(view, tool).name} if tool in mix.UNNAMED_TOOLS else {}


def _tools_at_hand(view: GangView, seat: int, mine: Seats) -> list[str]:
    """The showdown tools to offer this seat, without giving a secret away to a shared phone."""
    tools, at_showdown = view.tools, mix.SHOWDOWN_TOOLS
    if tools is None:
        return []
    if seat in tools.used:
        return [tools.announced[seat]] if seat in tools.announced else []
    if tools.dealt:
        return [tool for tool in at_showdown if mine == {seat} and tools.dealt[seat] == tool]
    spent = [used.tool for used in tools.used.values()]
    return [tool for tool in at_showdown if tool not in spent]
