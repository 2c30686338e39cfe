"""The playing cards without markers: an ordinary deck, which the camera reads by its indices."""

from print.card import CENTRE, both_ways, card
from print.drawing import (
    Group,
    Part,
    Picture,
    Point,
    Shape,
    backdrop,
    box,
    disc,
    ornament,
    place,
    rays,
    sparkle,
    spokes,
    stroke,
    symmetric,
)
from print.lettering import label
from print.palette import BRASS, CREAM, GOLD, INK, RED, WHITE, mix
from print.the_gang import figures
from print.the_gang.courts import HOUSES, motley
from print.the_gang.indices import index_sign, suit_sign
from print.the_gang.playing import COURTS, JOKER
from print.the_gang.suits import PIECES, ink_of, pip

INDEX_X, RANK_Y, SUIT_Y = 7.35, 9.4, 20.9
RANK_HEIGHT, SUIT_SIZE = 9.6, 8.5
SCALE = 0.38
WIDE, TALL = (side * SCALE for side in figures.SIZE)
LEFT, TOP = CENTRE[0] - WIDE / 2, CENTRE[1] - TALL / 2

PIP_SIZE, CROWDED_SIZE, ACROSS, DOWN = 12, 11.2, 10, 28
_CORNERS = [(x, y) for x in (-1.0, 1.0) for y in (-1.0, 1.0)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
PIPS: dict[str, list[Point]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT, (0, 0)],
    "T": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def plain_face(name: str, copy: int = 0) -> Picture:
    if name == JOKER:
        return _joker(copy)
    rank, suit = name[0], name[1]
    picture = (
        _court(rank, suit) if rank in COURTS else _ace(suit) if rank == "A" else _pips(rank, suit)
    )
    letter = index_sign(rank, INDEX_X, RANK_Y, RANK_HEIGHT, ink_of(suit))
    return card(*picture, both_ways(letter, suit_sign(suit, INDEX_X, SUIT_Y, SUIT_SIZE)))


def _rules() -> Group:
    """Two fine lines that cross at the corners."""
    x, y, middle = LEFT, TOP, CENTRE[0]
    quarter = stroke(
        f"M{x} {CENTRE[1]}V{y + 2.4}h2.4V{y}H{middle}M{x + 1.2} {CENTRE[1]}V{y + 1.2}H{middle}",
        BRASS,
        0.22,
    )
    return both_ways(symmetric(quarter, axis=middle))


def _pips(rank: str, suit: str) -> list[Part]:
    size = CROWDED_SIZE if rank in "9T" else PIP_SIZE
    pips = (
        suit_sign(suit, CENTRE[0] + x * ACROSS, CENTRE[1] + y * DOWN, size, 180 * (y > 0))
        for x, y in PIPS[rank]
    )
    return [_rules(), *pips]


def _ace(suit: str) -> list[Part]:
    """The pip in a sunburst, which is tallest along the card."""
    grand = suit == "s"
    ring = 16.2 if grand else 12.5
    beams = "".join(
        spokes(*CENTRE, ring + 1.2, ring + 17 - abs(angle) * 0.36 - 3 * (angle % 12 > 0), [angle])
        for angle in range(-36, 37, 6)
    )
    return [
        _rules(),
        both_ways(
            stroke(beams, BRASS, 0.28),
            ornament(Shape(sparkle(CENTRE[0], CENTRE[1] - ring - 19, 1.7), BRASS)),
        ),
        backdrop(Shape(disc(*CENTRE, ring), mix(CREAM, WHITE, 0.3))),
        stroke(disc(*CENTRE, ring), BRASS, 0.5),
        stroke(disc(*CENTRE, ring - 0.9), BRASS, 0.18),
        _grand_spade()
        if grand
        else suit_sign(suit, CENTRE[0], CENTRE[1] + 0.8 * (suit == "h") - 0.6 * (suit == "c"), 16),
    ]


def _grand_spade() -> Group:
    """Inlaid with a fan and a keyhole."""
    inlay = place(stroke(PIECES["s"][0], GOLD, 0.13), y=-0.12, scale=0.86)
    fan = stroke(
        spokes(0, 0, 14, 25, (-100, -80, -60, -40, -20, 20, 40, 60, 80, 100)) + "M0 -14V-32",
        GOLD,
        1.1,
    )
    keyhole = Shape("M-1.6 0A3.4 3.4 0 1 1 1.6 0L3 7H-3z", GOLD)
    lock = place(fan, stroke(disc(0, 0, 11), GOLD, 1.3), keyhole, y=0.1, scale=0.1)
    return place(pip("s", 0, 0, 10), inlay, lock, x=CENTRE[0], y=CENTRE[1] - 0.9, scale=2.55)


def _framed(sky: str, *figure: Part) -> list[Part]:
    halo = Shape(rays(50, 102, 36), mix(sky, WHITE, 0.5))
    scene = ornament(
        backdrop(Shape(box(0, 0, *figures.SIZE), sky), halo), *figure, window=figures.SIZE
    )
    return [
        place(scene, x=LEFT, y=TOP, scale=SCALE),
        stroke(box(LEFT, TOP, WIDE, TALL), BRASS, 0.45),
    ]


def _court(rank: str, suit: str) -> list[Part]:
    sky = mix(HOUSES[suit].sky, WHITE, 0.25)
    return [
        *_framed(sky, *figures.court(rank, suit)),
        both_ways(suit_sign(suit, LEFT + 4.4, TOP + 4.8, 5.6)),
    ]


def _joker(copy: int) -> Picture:
    ink = INK if copy else RED
    # The reader finds the word best with a large initial and close letters.
    rest = (index_sign(sign, INDEX_X, 16.8 + 6.5 * n, 5.33, ink) for n, sign in enumerate("OKER"))
    word = index_sign("J", INDEX_X, 8.83, 8.26, ink), *rest
    stage = (
        Shape(box(0, 190, 100, 14), motley(copy)[0]),
        label("조커", 50, 200.4, 9.5, 60, CREAM, bold=True),
    )
    return card(*_framed(CREAM, *stage, *figures.jester(copy)), both_ways(*word))
