"""The words on High Society's player aid."""

from companion.printing.order import Order
from print.aids import AidWords
from print.drawing import Picture
from print.high_society.aid import auction_aid


def player_aid(order: Order, words: AidWords) -> Picture:
    return auction_aid(words, lambda key: order.say(f"print.aid.{key}"))
