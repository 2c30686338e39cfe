"""The 52 playing cards and the jokers: ordinary indices, under a marker."""

from print import patterns
from print.card import (
    CENTRE,
    HEIGHT,
    PANEL,
    PANEL_RULE,
    WIDTH,
    both_ways,
    card,
    corner_markers,
    panel_mat,
    screen_card,
)
from print.drawing import (
    Group,
    Part,
    Picture,
    Point,
    Shape,
    backdrop,
    disc,
    ornament,
    place,
    rays,
    sparkle,
    spokes,
    star,
    stroke,
)
from print.numerals import numeral
from print.palette import BRASS, CREAM, GOLD, INK, PLUM, WHITE, mix
from print.the_gang.courts import HOUSES, bust, joker
from print.the_gang.suits import ink_of, pip

JOKER = "JK"
COURTS = "JQK"
FRAME = stroke(PANEL, BRASS, 0.5)
# Half of a card's pips stand in each end of the panel, as on a domino; an odd one in the centre.
PIPS: dict[int, list[Point]] = {
    1: [(42, 21)],
    2: [(46.5, 13), (39, 28.5)],
    3: [(34, 13), (50, 13), (42, 28)],
    4: [(34, 13), (50, 13), (34, 29), (50, 29)],
    5: [(32.5, 12), (51.5, 12), (42, 21.5), (32.5, 31), (51.5, 31)],
}


def index_of(rank: str) -> str:
    return "10" if rank == "T" else rank


def printed(name: str, copy: int = 0) -> Picture:
    if name == JOKER:
        index: list[Part] = [Shape(star(8.5, 30, 5.6), PLUM), Shape(sparkle(8.5, 41, 3.6), BRASS)]
        picture = _double_headed(joker(copy), CREAM, PLUM, Shape(star(*CENTRE, 4.4), PLUM))
    else:
        rank, suit = name[0], name[1]
        index = [
            numeral(index_of(rank), 8.4, 29, 10, ink_of(suit), room=12),
            pip(suit, 8.4, 40, 8.4),
        ]
        picture = _picture(rank, suit)
    return card(*picture, both_ways(*index), corner_markers(name, copy))


def _picture(rank: str, suit: str) -> list[Part]:
    if rank in COURTS:
        house = HOUSES[suit]
        return _double_headed(bust(rank, suit), house.sky, house.coat, pip(suit, *CENTRE, 7.6))
    tint = backdrop(Shape(PANEL, mix(CREAM, WHITE, 0.4)), stroke(PANEL_RULE, GOLD, 0.2))
    paper = place(tint, FRAME)
    if rank == "A":
        fan = stroke(
            spokes(42, 32, 9, 22, range(-40, 41, 10)) + "M36.2 25.1A9 9 0 0 1 47.8 25.1", BRASS, 0.3
        )
        return [
            paper,
            backdrop(both_ways(fan), Shape(disc(*CENTRE, 16), WHITE)),
            backdrop(patterns.rosette(*CENTRE, 16, BRASS, 18)),
            ornament(Shape(disc(*CENTRE, 12.5), WHITE, BRASS, 0.5)),
            pip(suit, CENTRE[0], CENTRE[1], 18),
        ]
    pairs, odd = divmod(int(index_of(rank)), 2)
    size = 14 if pairs == 1 else 10.5 if pairs == 5 else 12
    middle = pip(suit, *CENTRE, size) if odd else backdrop(Shape(sparkle(*CENTRE, 3), GOLD))
    return [paper, both_ways(*(pip(suit, x, y, size) for x, y in PIPS[pairs])), middle]


def _double_headed(figure: list[Part], sky: str, coat: str, emblem: Part) -> list[Part]:
    halo = Shape(rays(50, 50, 16), mix(sky, WHITE, 0.4))
    behind = backdrop(Shape("M0 0H100V92H0z", sky), halo, window=(100, 91.7))
    end = ornament(behind, *figure, window=(100, 114))
    return [
        backdrop(Shape(PANEL, coat), stroke(spokes(*CENTRE, 6, 22, range(0, 360, 12)), GOLD, 0.25)),
        both_ways(place(end, x=24, y=3, scale=0.36)),
        backdrop(stroke("M14 44H49", GOLD, 0.9)),
        panel_mat(),
        FRAME,
        ornament(Shape(disc(*CENTRE, 6), WHITE, GOLD, 0.9)),
        emblem,
    ]


def on_screen(name: str) -> Picture:
    """`Jx`, the jack of no suit, exists only here."""
    if name == JOKER:
        return screen_card(Shape(star(15, 16, 12), PLUM), _portrait(joker(0), 52))
    rank, suit = name[0], name[1]
    index = numeral(index_of(rank), 18, 19, 27, ink_of(suit), room=29, weight=3.6)
    if rank not in COURTS:
        return screen_card(index, pip(suit, 38, 61, 40))
    mark: Part = (
        stroke(disc(46, 19, 8) + "M38 27L54 11", INK, 2) if suit == "x" else pip(suit, 46, 19, 24)
    )
    return screen_card(index, mark, _portrait(bust(rank, suit), 46))


def _portrait(figure: list[Part], width: float) -> Group:
    cut = ornament(*figure, window=(100, 110))
    return place(cut, x=(WIDTH - width) / 2, y=HEIGHT - 0.8 - 1.1 * width, scale=width / 100)
