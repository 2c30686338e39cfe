"""Whole court figures and the joker, for a frame 100 wide and 204 high."""

from typing import NamedTuple

from print.drawing import (
    Group,
    Part,
    Shape,
    backdrop,
    box,
    disc,
    dots,
    place,
    polar,
    sparkle,
    spokes,
    star,
    stroke,
    symmetric,
)
from print.palette import BLACK, BRASS, BRONZE, GOLD, INK, SKIN, WHITE, mix
from print.patterns import diamond
from print.the_gang.courts import HOUSES, House, hair, head, jokers_head, motley
from print.the_gang.props import PROPS, beads, fist, inked
from print.the_gang.tokens import CHIPS

SIZE = 100, 204
HEAD_SCALE = 0.84
TILTS = {"K": 0, "Q": -6, "J": 4}
# Each suit's braid, as a motif 8 wide that is repeated along the sash.
BRAIDS = {
    "s": "M-4 -3H-1L3 0L-1 3H-4L0 0z",
    "h": disc(0, 0, 2.8) + disc(0, 0, 1.2),
    "d": diamond(0, 0, 3.8, 3) + diamond(0, 0, 1.4, 1.1),
    "c": "M-3.4 3V1H-2.1V-1H-.8V-3H.8V-1H2.1V1H3.4V3z",
}


class Costume(NamedTuple):
    """Every hem ends under the sash, which falls by one in four to the right."""

    behind: list[Part]
    dress: list[Part]
    arm: list[Part]


def court(rank: str, suit: str) -> list[Part]:
    """Two figures that meet under one sash."""
    house = HOUSES[suit]
    costume = {"K": _king, "Q": _queen, "J": _jack}[rank](house)
    grip = Group((fist(house.skin),), mirror=True, scale=0.9 if rank == "Q" else 1)
    hand = place(*PROPS[rank + suit], grip, x=73, y=83, turn=14)
    return [
        _both(*costume.behind),
        _both(_on_neck(rank, hair(rank, house)), *costume.dress),
        _sash(suit, house),
        _both(_on_neck(rank, *head(rank, house)), hand, *costume.arm),
    ]


def _both(*parts: Part) -> Group:
    return place(*parts, place(*parts, x=SIZE[0], y=SIZE[1], turn=180))


def _on_neck(rank: str, *parts: Part) -> Group:
    return place(place(*parts, x=-50, y=-74), x=50, y=61, scale=HEAD_SCALE, turn=TILTS[rank])


def _sash(suit: str, house: House) -> Group:
    braid = [place(Shape(BRAIDS[suit], house.coat), x=x) for x in range(13, 60, 8)]
    band: tuple[Part, ...] = (
        inked(box(-60, -5.4, 120, 10.8), GOLD),
        *braid,
        place(*braid, turn=180),
        inked(disc(0, 0, 8.6), GOLD),
        Shape(disc(0, 0, 7), house.coat),
        Shape(star(0, 0, 6.2, 8, 0.45), GOLD),
    )
    return place(*band, x=50, y=102, turn=14)


def _king(house: House) -> Costume:
    tails = [(22, 73), (32, 70), (13, 81), (22, 81), (31, 79), (36, 87)]
    ermine = "".join(f"M{x} {y - 2}l1.1 4l-1.1 -.8l-1.1 .8z" for x, y in tails)
    dress: list[Part] = [
        inked("M-1 89C3 76 16 68 38 63H62C88 68 101 80 101 98V115z", house.coat),
        Shape("M39 70H61V104L39 99z", mix(house.coat, BLACK, 0.35)),
        backdrop(stroke("".join(f"M40 {y}l10 5l10 -5" for y in range(74, 96, 4)), GOLD, 1)),
        symmetric(
            inked("M41 61C24 64 10 70 5 83Q9 89 16 86Q22 91 30 87L31 98H41z", WHITE),
            Shape(ermine, INK),
        ),
    ]
    arm: list[Part] = [
        inked("M86 86C92 89 99 96 101 100V120C92 118 80 108 76 97z", house.coat),
        stroke("M91.5 90.5L80 103.6M94.6 93.4L83 107", GOLD, 1),
        inked("M83.4 82.6L88.6 87L77.6 100L72.6 95.4z", GOLD),
    ]
    return Costume([], dress, arm)


def _queen(house: House) -> Costume:
    shade = mix(house.coat, BLACK, 0.35)
    tips = [polar(50, 70, 33, angle) for angle in range(-90, 91, 15)]
    ruff = "M17 70" + "".join(f"A5 5 0 0 1 {x} {y}" for x, y in tips[1:]) + "z"
    behind: list[Part] = [
        inked(ruff, WHITE),
        stroke(spokes(50, 70, 10, 33, range(-75, 76, 15)), BRASS, 0.6),
        inked("M-1 89C6 82 12 72 22 68H78C92 74 101 90 101 115z", shade),
        backdrop(symmetric(stroke("M23 70C16 76 11 84 6 91M24 70C20 78 17 86 15 93", GOLD, 0.7))),
    ]
    dress: list[Part] = [
        inked(
            "M45 56V63C43 67 33 67 28 69C21 72 22 84 21 95"
            "L80 109C78 86 80 72 72 69C67 67 57 67 55 63V56z",
            house.skin,
        ),
        inked(
            "M32 68L36 67.2C37 76 45 79 50 87C55 79 63 76 64 67.2"
            "L68 68C71 84 67 92 68 106L32 97C32 90 29 82 32 68z",
            house.coat,
        ),
        symmetric(stroke("M34 70C35 79 44 83 50 92M33 80C37 86 43 89 47 96", GOLD, 0.8)),
        beads([polar(50, 63, 9.5, angle) for angle in range(108, 253, 18)], WHITE, 1.5),
    ]
    arm: list[Part] = [
        inked("M82 86.6C88 91 96 97 101 104V119C91 113 83 100 77 92.6z", house.coat),
        stroke("M87 92L98 110M85.4 95L93 110", GOLD, 0.7),
        inked("M81.4 84.4L85 87.6L78.6 95L75 91.8z", GOLD),
    ]
    return Costume(behind, dress, arm)


def _jack(house: House) -> Costume:
    shade = mix(house.coat, BLACK, 0.4)
    stripes = "M19 73L14 92M24 70.4L21 94M29 68.4L28 96M34 84V98"
    dress: list[Part] = [
        inked("M9 91L15 76C17 70 31 68 41 63H59C69 68 83 70 85 76L97 106L92 113z", house.coat),
        backdrop(symmetric(stroke(stripes, mix(house.coat, WHITE, 0.35), 0.5))),
        inked("M43.5 54H56.5V69H43.5z", mix(house.skin, BRONZE, 0.18)),
        inked("M42.5 62L50 68L57.5 62L60 100H40z", WHITE),
        inked("M40 78L50 89L60 78V102H40z", mix(house.coat, WHITE, 0.55)),
        symmetric(
            Shape("M42.5 62L30 73L36 77L31 81L45 100L41.5 78z", shade, GOLD, 0.8),
            inked("M50 71L43 67.4V74.6z", GOLD),
        ),
        beads([(50, 71)], GOLD, 1.6),
        dots([(50, 78), (50, 83)], INK, 1.8),
        inked("M18 84L20 77.6L22.6 81L25.6 78L27 84z", WHITE),
    ]
    arm: list[Part] = [
        inked("M83 84L86.4 87L78 97L74.4 94z", WHITE),
        inked("M86.4 85.4L98 99C102 106 98 116 90 112L76.4 97.6z", house.coat),
        stroke("M88.6 88.6L79.2 100", GOLD, 0.8),
        dots([(86, 102), (88.4, 104.6)], GOLD, 1.8),
    ]
    return Costume([], dress, arm)


def jester(copy: int) -> list[Part]:
    """He dances, and juggles the chips."""
    left, right = motley(copy)
    bells = [(11, 38), (89, 38), (50, 7)]
    face = place(*jokers_head(copy), beads(bells, GOLD, 3.6), x=-50, y=-74)
    hem = [(31, 136), (43, 139), (57, 139), (69, 136)]
    arm = "M38 82C30 84 26 92 22 96L16 82L9 85C11 96 15 108 22 108C28 108 34 100 39 96z"
    hand = "M10 84C6 81 2 76 2.6 72C4 69.6 8 72 12 76L14.4 72.6C17.6 72 17.4 78 15.4 82z"
    return [
        inked("M49 124L50 152C52 162 50 172 49 182H44C43 172 39 162 41 152L36 124z", right),
        inked("M50 124H64L80 143C83 147 82 151 78 154L59 168L56 164L70 149L52 138z", left),
        inked("M43 181H50L51 190H34C27 190 24 184 27 180C29 185 38 187 43 181z", left),
        inked("M55.4 163L60 168.6C58 174 60 180 66 181C61 186 54 181 52.6 174L51 166z", right),
        beads([(27, 179), (67, 181)], GOLD, 2.2),
        symmetric(
            inked(hand, SKIN), stroke("M3.8 71.4L8 77M6.6 71.8L10 76", INK, 0.4), inked(arm, left)
        ),
        inked(arm, right),
        symmetric(inked("M7.4 84L16.6 80L18 83.6L8.8 87.6z", GOLD)),
        inked("M37 80H50V132L43 138L39 130L31 135L38 118z", left),
        inked("M63 80H50V132L57 138L61 130L69 135L62 118z", right),
        Shape("".join(diamond(x, y, 3.8, 5.5) for x in (42.4, 50, 57.6) for y in (100, 111)), GOLD),
        inked(box(37, 116.5, 26, 4.4, 1), INK),
        beads([(50, 118.7)], GOLD, 3),
        beads(hem, GOLD, 2.2),
        inked("M42 74L28 85L39 85L38 95L46 89L50 98L54 89L62 95L61 85L72 85L58 74z", WHITE),
        place(face, x=50, y=81, scale=0.72, turn=-7 if copy else 7),
        *(_chip(*polar(50, 56, 42, n * 36 - 54), hue) for n, hue in enumerate(CHIPS.values())),
        Shape(sparkle(9, 58, 4.5) + sparkle(91, 58, 4.5), BRASS),
    ]


def _chip(x: float, y: float, colour: str) -> Group:
    return place(inked(disc(0, 0, 7.4), colour), Shape(star(0, 0, 4.8), INK), x=x, y=y)
