"""The sets of cards in which a box is taught, and the names of their pictures."""

import re
from collections.abc import Collection

from companion.errors import Invalid
from companion.games.high_society.card_set import BOX, card_name
from companion.games.high_society.rules.cards import (
    COLOURS,
    LOTS,
    MISFORTUNES,
    MONEY,
    PRESTIGE,
    lot,
    money_id,
    seat_colour,
)
from companion.validation import excerpt, fold
from companion.words import say
from vision.taught import BACK

# What is photographed together, in the order in which it is laid out.
SETS = {
    "lots": LOTS,
    **{each: tuple(money_id(each, value) for value in MONEY) for each in COLOURS},
    BACK: (BACK,),
}
TEACHABLE = tuple(card for cards in SETS.values() for card in cards)
_OTHER_NAMES = {"뒷면": BACK, "prestige": PRESTIGE[0], "명성": PRESTIGE[0]}


def card_named(text: str) -> str:
    """A card, as a person would name its picture: `item-7`, `Item 07`, `mint_25`, `뒷면`."""
    name = re.sub(r"(?<!\d)0+(?=\d)", "", fold(text))
    money = re.fullmatch(r"(?:money-|돈-)?(\D+?)-?(\d+)", name)
    try:
        if money and (card := f"money-{seat_colour(money[1])}-{money[2]}") in TEACHABLE:
            return card
    except Invalid:
        pass  # `item-7` has the same shape
    try:
        return BACK if name == BACK else _OTHER_NAMES.get(name) or lot(name)
    except Invalid:
        raise Invalid("not-a-card-name", name=excerpt(text)) from None


def card_label(card: str, lang: str) -> str:
    """As the host sees it: prestige is numbered, and a misfortune has the box's name too."""
    if card == BACK:
        return say("decks.set.back", lang)
    if card in MISFORTUNES:
        return f"{card_name(card, lang)} ({say(f'decks.printed.{card}', lang)})"
    return card_name(card, lang) + f" {card[-1]}" * (card in PRESTIGE)


def is_begun(taught: Collection[str], set_name: str) -> bool:
    return any(card in taught for card in SETS[set_name])


def missing_from(taught: Collection[str], set_name: str) -> tuple[str, ...]:
    """The cards of a set that have no picture. One picture of prestige stands for all three."""
    return tuple(card for card in SETS[set_name] if not BOX.taught_as(card, taught))
