"""Posters for prestige and the misfortunes. Only the four cards that end the game are red."""

from print.drawing import (
    Part,
    Shape,
    backdrop,
    box,
    disc,
    dots,
    place,
    polar,
    sparkle,
    star,
    stroke,
    symmetric,
)
from print.high_society.luxuries import SHEET, sunburst
from print.palette import (
    BRASS,
    BRONZE,
    CREAM,
    GOLD,
    GREEN,
    INK,
    JADE,
    NAVY,
    RED,
    SAND,
    SILVER,
    SKIN,
    SKY,
    SLATE,
    WHITE,
    WINE,
    mix,
)


def _warning_band() -> list[Part]:
    """Stripes tell a misfortune from a good lot without colour."""
    return [
        Shape("M0 134H100V144H0z", INK),
        Shape("".join(f"M{x} 144l8 -10h7l-8 10z" for x in range(-7, 100, 14)), GOLD),
    ]


def medal() -> list[Part]:
    return [
        *sunburst(RED, 50, 92, GOLD),
        Shape("M34 0H66V44L50 58L34 44z", CREAM),
        Shape("M39 0H44V52L39 48zM56 0H61V48L56 52z", NAVY),
        stroke("M33 44H67" + disc(50, 57, 4), GOLD, 3),
        Shape(star(50, 96, 32, 16, 0.72), BRASS),
        Shape(star(50, 96, 39, 8, 0.52), GOLD, BRONZE, 0.8),
        Shape(disc(50, 96, 17), NAVY, CREAM, 2.6),
        Shape(star(50, 97, 12), GOLD),
        Shape(sparkle(84, 52, 7) + sparkle(11, 122, 5), CREAM),
    ]


def crown() -> list[Part]:
    return [
        *sunburst(RED, 50, 80, GOLD),
        Shape("M12 108C30 102 70 102 88 108L92 126C70 134 30 134 8 126z", NAVY, GOLD, 1.4),
        Shape("M24 96C14 56 86 56 76 96z", WINE),
        symmetric(
            Shape("M7 126L11 140H3z", GOLD),
            Shape("M50 50L41 82L31 60L27 84L12 66L22 104H51V53z", GOLD),
            Shape("M31 60L36 100H27V84zM12 66L27 100H21z", BRASS),
            dots([(12, 64), (31, 58)], WHITE, 7),
        ),
        Shape(box(19, 100, 62, 12, 3), CREAM, BRONZE, 1),
        dots([(28, 106), (39, 106), (50, 106), (61, 106), (72, 106)], GREEN, 4.6),
        Shape("M50 76L56 86L50 96L44 86z", JADE, CREAM, 1),
        Shape(sparkle(50, 42, 12) + sparkle(70, 30, 5), WHITE),
    ]


def trophy() -> list[Part]:
    def leaves(angle: int) -> Part:
        x, y = polar(50, 86, 39, angle)
        pair = Shape(
            "M0 0C-7 -2 -8 -8 -7 -12C-2 -10 0 -6 0 0C0 -6 2 -10 7 -12C8 -8 7 -2 0 0z", CREAM
        )
        return place(pair, x=x, y=y, turn=angle - 270)

    return [
        *sunburst(RED, 50, 76, GOLD),
        symmetric(
            *(leaves(angle) for angle in range(210, 301, 17)),
            stroke("M34 63C18 58 22 84 39 86", BRASS, 3),
        ),
        Shape("M31 56H69C69 80 64 92 54 97V106L62 113H38L46 106V97C36 92 31 80 31 56z", GOLD),
        Shape("M60 56H69C69 80 64 92 54 97V106L62 113H54L50 97C57 88 60 76 60 56z", BRASS),
        stroke("M30 56H70M44 100H56", CREAM, 3),
        Shape(star(48, 74, 9), WINE),
        Shape("M35 113H65V126H70V133H30V126H35z", INK),
        Shape("M42 117H58V124H42z", GOLD),
        Shape(star(52, 36, 10) + star(69, 27, 5) + star(72, 44, 4), CREAM),
    ]


def fake() -> list[Part]:
    """An old master that hangs askew, and has grown a moustache."""
    wallpaper = "".join(f"M{x} 0V144" for x in range(10, 100, 20))
    portrait = place(
        Shape(box(-35, -42, 70, 84), BRASS, BRONZE, 1),
        stroke(box(-31, -38, 62, 76), GOLD, 2),
        dots([(-33, -40), (33, -40), (-33, 40), (33, 40)], GOLD, 9),
        Shape(box(-27, -34, 54, 68), JADE),
        Shape("M-18 12C-24 -38 24 -38 18 12z", BRONZE),
        Shape("M-24 34C-24 18 -14 15 -6 13H6C14 15 24 18 24 34z", NAVY),
        Shape("M-5 4H5V13L12 16C7 27 -7 27 -12 16L-5 13z", SAND),
        Shape(disc(0, -6, 12, 15), SKIN),
        stroke("M-8 -9C-6 -7 -4 -7 -3 -9M0 -8L-1 -3H1M-2 5H2" + disc(5, -9, 4.4), INK, 1),
        dots([(5, -9)], INK, 2),
        symmetric(Shape("M0 -1C-6 -4 -9 4 -15 -3C-15 6 -4 5 0 1z", INK), axis=0),
        Shape("M27 34H9L27 14z", WHITE),
        Shape("M9 34L27 14C20 17 13 16 9 14C11 20 11 28 9 34z", SILVER, INK, 0.7),
        x=52,
        y=84,
        turn=9,
    )
    return [
        Shape(SHEET, SLATE),
        backdrop(stroke(wallpaper, mix(SLATE, WHITE, 0.08), 7)),
        stroke("M40 42L62 20L78 48", SILVER, 1),
        dots([(62, 20)], GOLD, 4),
        portrait,
        *_warning_band(),
    ]


def damage() -> list[Part]:
    """A vase that falls in two."""
    crack = "L3 -14L-4 -28L4 -42L-3 -55L2 -66L-1 -82z"

    def half(side: int, bands: str) -> list[Part]:
        outline = (
            f"M-1 -82H{15 * side}C{7 * side} -72 {8 * side} -66 {17 * side} -60"
            f"C{40 * side} -46 {26 * side} -20 {12 * side} -6L{16 * side} 0H0"
        )
        return [
            Shape(outline + crack, WHITE, INK, 1),
            stroke(bands, NAVY, 2.6),
            Shape(sparkle(15 * side, -39, 7), NAVY),
        ]

    return [
        Shape(SHEET, RED),
        backdrop(Shape(star(50, 82, 66, 11, 0.6), WINE)),
        Shape("M0 124H100V144H0z", INK),
        place(*half(-1, "M-22 -54H-5M-21 -24H-4M-11 -7H0M-9 -76H-2"), x=48, y=124, turn=-5),
        place(*half(1, "M0 -54H22M0 -24H21M4 -7H11M2 -76H9"), x=52, y=123, turn=7),
        Shape("M49 38L54 27L60 36zM80 128L88 118L94 129zM9 129L13 121L22 130z", WHITE),
        stroke("M66 30L71 22M56 25V21M46 29L41 22", GOLD, 2),
        *_warning_band(),
    ]


def theft() -> list[Part]:
    """A masked gentleman leaves with the pearls."""
    pearls = [(79, 97), (77, 102), (76, 107), (76, 112), (78, 117), (82, 121), (87, 119)]
    pearls += [(89, 114), (89, 109), (88, 104), (86, 99)]
    return [
        Shape(SHEET, SLATE),
        Shape(disc(54, 62, 42), CREAM),
        Shape("M0 134V92H9V80H18V100H84V74H92V86H100V134z", mix(SLATE, INK, 0.6)),
        Shape("M8 134C10 108 22 102 34 98H62C72 102 78 112 80 134z", NAVY),
        Shape("M32 58H64V76C64 88 56 96 48 96C40 96 32 88 32 76z", SKIN),
        Shape("M30 65H66V73C60 80 52 78 48 74C44 78 36 80 30 73zM31 68L18 66L22 72L19 79z", INK),
        Shape(
            "M36 70C39 67 43 68 44 71C41 73 38 73 36 70z"
            "M60 70C57 67 53 68 52 71C55 73 58 73 60 70z",
            WHITE,
        ),
        dots([(42, 70), (58, 70)], INK, 3),
        stroke("M43 86C48 89 53 87 56 83", INK, 1.3),
        Shape("M27 84L48 104L69 84L66 104L48 126L30 104z", INK, SKY, 0.8),
        Shape("M32 56L36 37C42 34 46 39 50 37C54 35 59 35 61 38L65 55z", INK),
        Shape("M33 50H64L65 56H32z", BRASS),
        Shape("M16 62C30 52 66 51 82 56C70 64 34 64 16 62z", INK),
        stroke("M72 128L81 98", NAVY, 10),
        Shape(disc(82, 92, 6.5), WHITE, INK, 1),
        dots(pearls, GOLD, 5),
        Shape(sparkle(92, 126, 5), WHITE),
        *_warning_band(),
    ]
