"""The Gang's player aid: the hands, the four rounds and the showdown, as pictures."""

from collections.abc import Callable, Sequence

from print.aids import FOOT, MARGIN, AidWords, arrow, heading, note, player_aid
from print.drawing import (
    Group,
    Part,
    Picture,
    Shape,
    backdrop,
    box,
    disc,
    ornament,
    place,
    star,
    stroke,
)
from print.lettering import label
from print.palette import BRONZE, GOLD, GREY, INK, NAVY, RED, SILVER, WHITE, mix
from print.the_gang.indices import index_sign
from print.the_gang.suits import pip
from print.the_gang.tokens import CHIPS

Hand = tuple[str, Sequence[str], int]
"""Its name, an example, and how many of those cards make it."""

HANDS_TOP, HAND_STEP = 17, 10.9
# The words for each round, and the shared cards that lie open in it.
ROUNDS = (("pocket", 0), ("flop", 3), ("more", 4), ("more", 5))


def heist_aid(
    words: AidWords, say: Callable[[str], str], hands: Sequence[Hand], chips: Sequence[str]
) -> Picture:
    """The hands come strongest first, and the chips' names in the order of the rounds."""
    body: list[Part] = [
        heading(say("hands"), 15.9, NAVY, 42),
        place(*_no_hints(say("no-hints")), x=MARGIN + 40.5, y=14.8),
        heading(say("rounds"), 75.4, NAVY),
    ]
    for n, hand in enumerate(hands):
        column, row = divmod(n, 5)
        at = {"x": MARGIN + 40.5 * column, "y": HANDS_TOP + row * HAND_STEP}
        body.append(place(*_hand(hand, len(hands) - n), **at))
    for n, (colour, name, (key, shown)) in enumerate(zip(CHIPS, chips, ROUNDS, strict=True)):
        body.append(place(*_round(CHIPS[colour], name, say(key), shown), x=MARGIN + 20 * n, y=77))
    return player_aid(words, NAVY, body, [place(*_showdown(say), y=FOOT)])


def _no_hints(words: str) -> list[Part]:
    bubble = "M1.2 -1.3H3.2a1.1 1.1 0 0 1 0 2.2H2L1 1.7V.9a1.1 1.1 0 0 1 .2 -2.2z"
    return [
        stroke(bubble + "M.4 -1.7L4.1 1.5", RED, 0.3),
        label(words, 5.4, 1.1, 2.7, 31, RED, bold=True, anchor="start"),
    ]


def _hand(hand: Hand, strength: int) -> list[Part]:
    """Only what makes the hand is drawn. A rank never stands by a suit, or it would be read."""
    name, cards, making = hand
    suited = len({card[1] for card in cards}) == 1
    ranks = ["23456789TJQKA".index(card[0]) for card in cards]
    ranked = not suited or max(ranks) - min(ranks) == 4
    parts: list[Part] = [
        label(name, 0, 2.6, 2.6, 31, INK, bold=True, anchor="start"),
        label(str(strength), 36.4, 2.6, 2.3, 4, GREY, anchor="end"),
    ]
    for n, (rank, suit) in enumerate((card[0], card[1]) for card in cards):
        tile = box(-3.4, -3.3, 6.8, 6.6, 0.7)
        face: list[Part] = [Shape(tile, WHITE, INK, 0.2)]
        if n >= making:
            face = [backdrop(Shape(tile, mix(SILVER, WHITE, 0.7))), stroke(tile, SILVER, 0.2)]
        elif suited:
            face.append(pip(suit, 0, 0, 6 if ranked else 4.8))
            face += [index_sign(rank, 0, -0.1, 2.5, WHITE)] * ranked
        else:
            second = making > 3 and ranks.count(ranks[n]) > 1 and rank != cards[0][0]
            face.append(index_sign(rank, 0, 0, 4.4, BRONZE if second else NAVY))
        parts.append(place(*face, x=3.4 + 7.4 * n, y=6.6))
    return parts


def _round(hue: str, name: str, words: str, shown: int) -> list[Part]:
    """The cards that are new in this round are dark."""

    def card(x: float, fill: str, turn: float = 0) -> Group:
        return place(
            Shape(box(-1.4, -2.1, 2.8, 4.2, 0.4), fill, WHITE if turn else NAVY, 0.2),
            x=x,
            y=2.3,
            turn=turn,
        )

    old = 0 if shown == 3 else shown - 1
    board = [
        card(8.5 + 3.2 * (n - (shown - 1) / 2), WHITE if n < old else NAVY) for n in range(shown)
    ]
    pocket = [card(6.9, NAVY, -12), card(10.1, NAVY, 12)]
    return [
        *(board or pocket),
        note(words, 8.5, 4.6, 18),
        place(*_chip(hue, name), y=10.9),
        *([arrow(17.8, 2.3, 2)] if shown < 5 else []),
    ]


def _chip(hue: str, name: str) -> list[Part]:
    """On a ribbon, for from afar a round chip beside a word passes for a card's index."""
    ink = WHITE if hue == RED else INK
    ribbon = box(0, -2.3, 17, 4.6, 2.3)
    return [
        Shape(disc(2.3, 0, 2.3), hue),  # the ink-saving style keeps this much of the colour
        backdrop(Shape(ribbon, hue)),
        stroke(ribbon + disc(2.3, 0, 2.3), INK, 0.2),
        ornament(Shape(star(2.3, 0, 1.4), ink), label(name, 10.4, 0.9, 2.5, 10.6, ink, bold=True)),
    ]


def _showdown(say: Callable[[str], str]) -> list[Part]:
    bar = ornament(Shape("M-1.7 -1.2H1.7L2.4 1.2H-2.4z", GOLD, BRONZE, 0.25))
    bell = Shape("M-2.2 1.2C-1.2 .3 -2 -2.3 0 -2.3S1.2 .3 2.2 1.2z" + disc(0, 1.9, 0.5), RED)
    return [
        heading(say("showdown"), 4.2, NAVY, 57),
        place(*_outcome((2.4, 4.2, 6), bar, say("success"), say("win")), x=MARGIN, y=5.6),
        place(*_outcome((4.2, 6, 2.4), bell, say("failure"), say("lose")), x=MARGIN, y=17.6),
    ]


def _outcome(strengths: Sequence[float], token: Part, when: str, ending: str) -> list[Part]:
    """Three hands as columns over their red chips, the token they earn, and what three of it do."""
    parts: list[Part] = []
    for n, height in enumerate(strengths):
        x, falls = 2.2 + 4.8 * n, height < max(strengths[: n + 1])
        parts += [
            Shape(box(x - 1.6, 6.2 - height, 3.2, height), WHITE if falls else NAVY, NAVY, 0.2),
            Shape(disc(x, 8.7, 2.1), RED),
            label(str(n + 1), x, 9.7, 2.8, 3, WHITE, bold=True),
            *([stroke(f"M{x - 1.1} .6l2.2 2.2m0 -2.2l-2.2 2.2", RED, 0.55)] if falls else []),
        ]
    return [
        *parts,
        label(when, 16.4, 3.4, 2.5, 35, anchor="start"),
        arrow(18.4, 7.4, 3.6),
        place(token, x=24, y=7.4),
        Shape(box(29, 4.8, 22.4, 5.2, 2.6), None, SILVER, 0.25),
        *(place(token, x=32.4 + 3.9 * n, y=7.4, scale=0.75) for n in range(3)),
        label(ending, 46.4, 8.4, 2.8, 8, NAVY, bold=True),
    ]
