"""The words and the example hands on The Gang's player aid."""

from companion.printing.order import Order
from print.aids import AidWords
from print.drawing import Picture
from print.the_gang.aid import heist_aid
from print.the_gang.tokens import CHIPS

# Each hand's example, and how many of its cards make it.
HANDS = {
    "royal-flush": ("As Ks Qs Js Ts", 5),
    "straight-flush": ("9h 8h 7h 6h 5h", 5),
    "four-of-a-kind": ("Qs Qh Qc Qd 4s", 4),
    "full-house": ("8s 8d 8c Kh Ks", 5),
    "flush": ("Kd Td 7d 4d 2d", 5),
    "straight": ("Tc 9d 8s 7h 6c", 5),
    "three-of-a-kind": ("5s 5h 5c Kd 9s", 3),
    "two-pair": ("Js Jd 3c 3h As", 4),
    "pair": ("Ah Ac Ts 6d 2c", 2),
    "high-card": ("Ks Jh 8c 5d 3s", 1),
}


def player_aid(order: Order, words: AidWords) -> Picture:
    hands = [(order.say(f"category.{k}"), cards.split(), n) for k, (cards, n) in HANDS.items()]
    chips = [order.say(f"print.chip.{colour}") for colour in CHIPS]
    return heist_aid(words, lambda key: order.say(f"print.heist.{key}"), hands, chips)
