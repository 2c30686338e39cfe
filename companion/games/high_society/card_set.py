"""High Society's cards as shared code sees them: names, descriptions and faces."""

from companion import words
from companion.cards import BoxedEdition, CardSet
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.cards import (
    CARDS,
    COLOURS,
    ITEMS,
    LOTS,
    PRESTIGE,
    item_value,
    money_card,
)
from companion.words import say
from print.card import Caption
from print.drawing import Picture
from print.high_society import backs, faces

_VALUES = {"fake": "−5", "damage": "×½"} | dict.fromkeys(PRESTIGE, "×2")


def card_name(card: str, lang: str) -> str:
    if money := money_card(card):
        return f"{say(f'colour.{money[0]}', lang)} {money[1]}"
    return words.card_name(card, lang)


def caption(card: str, lang: str) -> Caption:
    """The words on our own print of a card."""
    kind, _, number = card.partition("-")
    if kind == "money":
        return Caption(say("print.effect.money", lang))
    if kind == "item":
        worth = say("print.effect.item", lang, points=int(number))
        return Caption(say(f"print.luxury.{card}", lang), worth)
    return Caption(card_name(card, lang), say(f"print.effect.{kind}", lang))


def _box_caption(card: str, lang: str) -> tuple[str, str]:
    if money := money_card(card):
        return say(f"colour.{money[0]}", lang), str(money[1])
    if card in ITEMS:
        return say("hs.item", lang), str(item_value(card))
    name = card_name(card, lang)
    return (name, _VALUES[card]) if card in _VALUES else ("", name)


BOX = BoxedEdition(RULES.name, CARDS, required=LOTS, copies=PRESTIGE, caption=_box_caption)


class HighSocietyCards(CardSet):
    ids = CARDS
    home_fan = ("money-mint-25", "prestige-1", "item-10")
    sign_fan = ("item-8", "prestige-2", "item-9")
    twins = faces.MONEY
    box = BOX

    def name(self, card: str, lang: str) -> str:
        return card_name(card, lang)

    def description(self, card: str, lang: str) -> str:
        if card not in LOTS:
            return say("photo.about.money", lang)
        points = card in ITEMS and item_value(card)
        return say(f"print.effect.{card.partition('-')[0]}", lang, points=points)

    def anchor(self, card: str) -> str:
        return f"card-{card}"

    def screen_face(self, card: str) -> Picture:
        return faces.screen_face(card)

    def printed_face(self, card: str) -> Picture:
        return faces.face(card)

    def plain_face(self, card: str, lang: str) -> Picture:
        return faces.face(card, caption(card, lang), plain=True)

    def printed_backs(self) -> list[Picture]:
        return [backs.lot_back(), *map(backs.money_back, COLOURS)]
