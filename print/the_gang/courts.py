"""Kings, queens, jacks and the joker, as busts 100 wide and 110 high."""

from dataclasses import dataclass

from print.drawing import Part, Shape, disc, dots, place, polar, sparkle, stroke, symmetric
from print.palette import (
    AMBER,
    BRASS,
    BRONZE,
    CREAM,
    GOLD,
    GREEN,
    INK,
    JADE,
    NAVY,
    PLUM,
    RED,
    ROSE,
    SAND,
    SILVER,
    SKIN,
    SKY,
    SLATE,
    WHITE,
    WINE,
    mix,
)


@dataclass(frozen=True)
class House:
    """What the three figures of a suit have in common."""

    sky: str
    coat: str
    trim: str
    hair: str
    skin: str
    token: tuple[Part, ...]


SWORD = (
    Shape("M88 26L92 34V84H84V34z", WHITE, INK, 1),
    stroke("M88 36V84", SILVER, 1),
    stroke("M81 85H95M88 85V102", BRASS, 3),
)
ROSE_STEM = (
    stroke("M88 54C86 70 90 86 88 102", GREEN, 1.8),
    Shape("M88 76C88 68 92 64 97 64C97 71 94 75 88 76z", JADE),
    Shape(disc(88, 49, 8), RED, WINE, 1),
    stroke("M88 49C91 47 88 43 85 46C81 52 90 56 93 50", WINE, 1),
)
SCEPTRE = (
    stroke("M88 56V102", BRONZE, 2.4),
    Shape("M83 40H93L97 46L88 58L79 46z", WHITE, INK, 1),
    stroke("M79 46H97M85 46L88 57L91 46L88 40z", INK, 0.6),
)
KEY = (stroke(disc(88, 46, 6) + "M88 52V102M84 58H92M88 70H94M88 76H94", BRONZE, 2.6),)
HOUSES = {
    "s": House(SKY, NAVY, WHITE, INK, SKIN, SWORD),
    "h": House(mix(ROSE, CREAM, 0.4), RED, CREAM, BRONZE, SKIN, ROSE_STEM),
    "d": House(SAND, WINE, AMBER, INK, "#d9a273", SCEPTRE),
    "c": House(mix(JADE, CREAM, 0.62), GREEN, CREAM, "#2c1d16", "#b57b52", KEY),
    "x": House(SILVER, SLATE, WHITE, INK, SKIN, ()),
}
SHOULDERS = "M2 130V104C4 88 20 84 38 78H62C80 84 96 88 98 104V130z"


def bust(rank: str, suit: str) -> list[Part]:
    house = HOUSES[suit]
    figure = {"K": _king, "Q": _queen, "J": _jack}[rank](house)
    hand = [Shape(disc(88, 95, 5, 5.6), house.skin, INK, 0.8)] if house.token else []
    return [*figure, *head(rank, house), *house.token, *hand]


def _face(skin: str) -> list[Part]:
    return [
        Shape("M42 64H58V84L50 92L42 84z", mix(skin, BRONZE, 0.18)),
        Shape("M34 34H66V53C66 65 57 74 50 74C43 74 34 65 34 53z", skin, INK, 0.8),
        stroke("M51 48L48 59H52", mix(skin, INK, 0.55), 0.9),
    ]


def _eyes(brow: str) -> Part:
    return symmetric(
        Shape("M38 49C40 46 45 46 47 49C44 51 41 51 38 49z", WHITE, INK, 0.7),
        dots([(42.7, 48.6)], INK, 3.2),
        stroke("M37 44C40 42 44 42 47 44", brow, 1.4),
    )


def hair(rank: str, house: House) -> Shape:
    """What lies behind the collar."""
    if rank == "K":
        return Shape("M30 34H70C72 48 76 60 72 70H28C24 60 28 48 30 34z", _beard(house), INK, 0.8)
    if rank == "Q":
        bob = "M28 46C26 16 74 16 72 46C72 56 77 62 72 70C66 74 34 74 28 70C23 62 28 56 28 46z"
        return Shape(bob, house.hair)
    return Shape("M31 34H69V56L64 60H36L31 56z", house.hair)


def head(rank: str, house: House) -> list[Part]:
    """What lies over the collar."""
    return {"K": _kings_head, "Q": _queens_head, "J": _jacks_head}[rank](house)


def _beard(house: House) -> str:
    return SILVER if house.coat in (NAVY, GREEN) else house.hair


def _king(house: House) -> list[Part]:
    return [
        Shape(SHOULDERS, house.coat),
        hair("K", house),
        Shape("M43 84H57V130H43z", GOLD),
        symmetric(
            Shape("M38 74C24 76 14 82 10 90L32 102L36 130H44V90z", WHITE, INK, 0.8),
            stroke("M22 86v3M32 83v3M32 93v3M39 98v3M39 111v3", INK, 1.8),
        ),
    ]


def _kings_head(house: House) -> list[Part]:
    beard = _beard(house)
    return [
        *_face(house.skin),
        _eyes(mix(beard, INK, 0.4)),
        Shape(
            "M34 54C38 62 42 62 50 62C58 62 62 62 66 54C68 74 60 86 50 94C40 86 32 74 34 54z",
            beard,
            INK,
            0.8,
        ),
        stroke("M43 73L45 83M50 74V88M57 73L55 83", mix(beard, GOLD, 0.4), 0.8),
        stroke("M47 68H53", RED, 1.8),
        symmetric(Shape("M50 61C44 58 41 65 35 62C38 69 47 67 50 64z", beard, INK, 0.8)),
        Shape("M31 37L25 13L39 25L50 7L61 25L75 13L69 37z", GOLD, INK, 0.8),
        Shape("M30 32H70V39H30z", house.coat, INK, 0.8),
        dots([(25, 12), (50, 7), (75, 12), (50, 24)], house.coat, 5),
        dots([(37, 35.5), (50, 35.5), (63, 35.5)], GOLD, 3),
    ]


def _queen(house: House) -> list[Part]:
    pearls = [polar(50, 76, 17, angle) for angle in range(110, 251, 14)]
    return [
        hair("Q", house),
        Shape("M8 130V104C10 88 24 85 42 79H58C76 85 90 88 92 104V130z", house.skin, INK, 0.8),
        Shape(
            "M2 130V104C3 92 12 86 26 82C30 98 40 102 50 110"
            "C60 102 70 98 74 82C88 86 97 92 98 104V130z",
            house.coat,
        ),
        symmetric(stroke("M26 83C30 98 40 102 50 110M18 87C22 102 36 108 48 118", GOLD, 1.5)),
        dots(pearls, INK, 4.6),
        dots(pearls, WHITE, 3.6),
        Shape("M42 72H58V80H42z", house.skin),
    ]


def _queens_head(house: House) -> list[Part]:
    plume = Shape("M0 0C-7 -10 -5 -20 0 -27C5 -20 7 -10 0 0z", GOLD, INK, 0.8)
    return [
        *_face(house.skin)[1:],
        _eyes(house.hair),
        symmetric(
            stroke("M38.5 48.5L36 47", INK, 1),
            dots([(40, 58)], mix(house.skin, RED, 0.25), 6),
            Shape("M50 64C47 62 46 64 44 65C46 68 48 68 50.2 68z", RED),
            Shape("M50 30C46 38 38 38 35 44C33 52 35 56 37 60C30 58 28 44 32 32z", house.hair),
            Shape("M32 64L35 71L32 77L29 71z", GOLD, INK, 0.6),
        ),
        *(
            place(plume, x=50, y=33, turn=turn, scale=1 - abs(turn) / 200)
            for turn in (-56, 56, -28, 28, 0)
        ),
        stroke("M30 38C40 30 60 30 70 38", GOLD, 3.4),
        Shape(disc(50, 31, 4), house.coat, WHITE, 1.2),
    ]


def _jack(house: House) -> list[Part]:
    return [
        Shape(SHOULDERS, house.coat),
        hair("J", house),
        Shape("M39 77H61L56 130H44z", WHITE),
        *_face(house.skin)[:1],
        symmetric(
            Shape("M39 76L26 88L33 92L28 97L46 130L44 100z", mix(house.coat, INK, 0.5), GOLD, 0.9),
            Shape("M40 76L50 86L43 94z", WHITE, INK, 0.7),
            Shape("M50 89L40 84V95z", GOLD, INK, 0.7),
        ),
        dots([(50, 89), (50, 100), (50, 107)], INK, 3.2),
        Shape("M12 104L16 96L19 101L23 97L24 106z", house.trim),
    ]


def _jacks_head(house: House) -> list[Part]:
    return [
        *_face(house.skin)[1:],
        _eyes(house.hair),
        stroke("M45 65C48 67 53 67 56 64", mix(RED, INK, 0.4), 1.3),
        Shape("M34 32C20 28 12 18 12 6C24 8 34 18 38 30z", GOLD, INK, 0.8),
        Shape("M31 36L35 15C42 11 46 17 50 15C54 13 60 11 65 15L69 36z", house.coat, INK, 0.8),
        Shape("M33 27H67L69 35H31z", house.trim),
        Shape("M17 40C28 31 70 29 84 33C74 43 32 42 17 40z", house.coat, INK, 0.8),
    ]


def motley(copy: int) -> tuple[str, str]:
    """Each of the two jokers has a pair of colours."""
    return (PLUM, JADE) if copy else (RED, GREEN)


def joker(copy: int) -> list[Part]:
    left, right = motley(copy)
    collar = "M32 72L14 90L31 88L30 106L43 94L50 112L57 94L70 106L69 88L86 90L68 72z"
    return [
        Shape(SHOULDERS, left),
        Shape("M50 78H62C80 84 96 88 98 104V130H50z", right),
        Shape(collar, WHITE, INK, 0.8),
        _face(SKIN)[0],
        *jokers_head(copy),
        dots([(11, 38), (89, 38), (50, 7), (14, 90), (86, 90), (30, 106), (70, 106)], BRASS, 7),
        Shape(sparkle(86, 64, 7) + sparkle(14, 62, 5), BRASS),
    ]


def jokers_head(copy: int) -> list[Part]:
    left, right = motley(copy)
    horn = "M50 38C48 16 24 8 11 36C20 28 30 30 33 44z"
    return [
        *_face(SKIN)[1:],
        symmetric(
            Shape("M42 41L47 49L42 58L37 49z", left), stroke("M39 50L42 48L45 50", WHITE, 1.2)
        ),
        Shape("M41 62C46 64 54 64 59 62C56 71 44 71 41 62z", WHITE, RED, 1.5),
        Shape("M39 36C40 22 44 12 50 7C56 12 60 22 61 36z", GOLD, INK, 0.8),
        symmetric(Shape(horn, right, INK, 0.8)),
        Shape(horn, left, INK, 0.8),
        stroke("M33 41C42 35 58 35 67 41", GOLD, 3.4),
    ]
