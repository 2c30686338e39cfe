"""The words on High Society's player aid."""

from companion.printing.order import Order
from print.aids import AidWords
from print.card import Caption
from print.drawing import Picture
from print.high_society.aid import auction_aid


def player_aid(order: Order, words: AidWords) -> Picture:
    rules = [
        Caption(order.say(f"print.aid.{topic}.title"), order.say(f"print.aid.{topic}.text"))
        for topic in ("money", "bid", "good", "bad", "end", "score")
    ]
    return auction_aid(words, rules)
