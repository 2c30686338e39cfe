"""Which rules matter for the first time in this game, just now. The words are `hs.tip`."""

from collections.abc import Iterator, Sequence

from companion.games.high_society.rules.cards import MISFORTUNES, RED
from companion.games.high_society.rules.view import HighSocietyView
from companion.web.coach import Tip


def tips(view: HighSocietyView, names: Sequence[str]) -> list[Tip]:
    return [
        Tip(f"hs.tip.{rule}", anchor, {"name": names[view.turn]})
        for rule, anchor in (_in_auction(view) if view.phase == "bid" else _between(view))
    ]


def _in_auction(view: HighSocietyView) -> Iterator[tuple[str, str]]:
    sold = [auction.card for auction in view.auctions]
    if view.lot in MISFORTUNES:
        if not any(card in MISFORTUNES for card in sold):
            yield "misfortune", "misfortune"
    elif all(card in MISFORTUNES for card in sold):
        yield "auction", "bid"
    if view.lot == "theft":
        yield "theft", "card-theft"
    elif view.lot in RED and len(view.reds) == 1:
        yield "first-red", "end"
    elif view.lot in RED and len(view.reds) == len(RED) - 1:
        yield "third-red", "end"


def _between(view: HighSocietyView) -> Iterator[tuple[str, str]]:
    if view.phase == "discard":
        yield "discard", "card-theft"
    elif view.phase == "count":
        yield "count", "poorest"
    elif view.phase == "reveal" and view.auctions:
        last = view.auctions[-1]
        if len(view.auctions) == 1:
            yield "first-sale", "poorest"
        if last.stolen:
            yield "theft-strikes", "card-theft"
        elif last.card == "theft":
            yield "theft-waits", "card-theft"
