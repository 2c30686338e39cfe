"""What High Society prints: the whole game, or stickers for a box."""

import re
from collections.abc import Iterator
from contextlib import suppress
from types import MappingProxyType

from companion.errors import Invalid
from companion.games.high_society.card_set import caption
from companion.games.high_society.player_aid import player_aid
from companion.games.high_society.rules.cards import (
    CARDS,
    COLOURS,
    LOTS,
    MONEY,
    lot,
    money_id,
    seat_colour,
)
from companion.printing.base import PrintKind
from companion.printing.choice import Choice
from companion.printing.game_print import BOX_OR_NOTHING, GamePrint
from companion.printing.job import Job
from companion.printing.order import Order, Venue
from companion.validation import fold
from companion.words import say
from print.aids import AidWords
from print.card import Caption
from print.drawing import Picture
from print.high_society import backs
from print.high_society.faces import face
from print.high_society.stickers import GuideWords, guide, sticker
from print.sheets import Piece

_CARD_GROUPS = {
    "lots": LOTS,
    **{f"money-{colour}": tuple(money_id(colour, n) for n in MONEY) for colour in COLOURS},
}


class _CardPrint(PrintKind):
    """A print with one piece for each card."""

    def piece_id(self, typed: str) -> str:
        """`money-mint-25`, `mint 25` and `민트 25` are one card, and `mint` is all eleven."""
        with suppress(Invalid):
            return lot(typed)
        found = re.fullmatch(r"(?:money-)?(.*?)-?(\d{0,2})", fold(typed))
        name, amount = found.groups() if found else (typed, "")
        return f"money-{seat_colour(name)}-{amount}".rstrip("-")

    def group_label(self, group: str, lang: str) -> str:
        kind, _, colour = group.partition("-")
        return say(f"shop.group.{kind}", lang, colour=colour)


class HighSocietyPrint(_CardPrint, GamePrint):
    groups = MappingProxyType({**_CARD_GROUPS, "aids": ()})
    presets = MappingProxyType(BOX_OR_NOTHING)
    options = MappingProxyType({"plain": tuple(_CARD_GROUPS)})

    def cards(self, order: Order, venue: Venue, choice: Choice) -> Iterator[Piece]:
        for card in _chosen_cards(choice):
            back = backs.lot_back() if card in LOTS else backs.money_back(card.split("-")[1])
            yield Piece(card, face(card, caption(card, order.language), order.plain), back)

    def player_aid(self, order: Order, words: AidWords) -> Picture:
        return player_aid(order, words)


class Stickers(_CardPrint):
    id = "stickers"
    groups = MappingProxyType({**_CARD_GROUPS, "guide": ()})
    has_art = False

    def add_pages(self, job: Job, choice: Choice) -> None:
        # A whole outline so close round a marker is taken for the marker's own edge.
        job.add_pieces([Piece(c, sticker(c), guide="corners") for c in _chosen_cards(choice)])
        if choice.wants("guide"):
            title, steps, front, back = (
                job.order.say(f"print.guide.{key}") for key in ("title", "steps", "face", "back")
            )
            words = GuideWords(Caption(title, steps), front, back)
            job.add_page("guide", guide(job.order.paper, words))


def _chosen_cards(choice: Choice) -> list[str]:
    return [c for c in CARDS if choice.wants("lots" if c in LOTS else c.rpartition("-")[0], c)]
