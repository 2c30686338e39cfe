"""The Gang's playing cards as shared code sees them: descriptions and faces."""

from companion.cards import CardSet
from companion.games.the_gang.rules.cards import DECK, JOKER, SUITLESS_JACK
from companion.words import say
from print.drawing import Picture
from print.the_gang import faces


class GangCards(CardSet):
    ids = (*DECK, JOKER, SUITLESS_JACK, faces.BACK)
    home_fan = ("Qd", "Kc", "As")
    sign_fan = ("Js", "Qh", "Kc")
    are_playing_cards = True

    def description(self, card: str, lang: str) -> str:
        return say("photo.about.joker" if card == JOKER else "photo.about.playing", lang)

    def anchor(self, card: str) -> str:
        return "jokers" if card == JOKER else "hands"

    def screen_face(self, card: str) -> Picture:
        return faces.screen_face(card)

    def printed_face(self, card: str) -> Picture:
        return faces.face(card)

    def plain_face(self, card: str, lang: str) -> Picture:
        return faces.face(card, plain=True)
