"""What the court figures hold. Each stands on the fist at the origin."""

from collections.abc import Iterable

from print.drawing import (
    Group,
    Part,
    Point,
    Shape,
    box,
    disc,
    dots,
    place,
    sparkle,
    stroke,
    symmetric,
)
from print.palette import BRASS, BRONZE, CREAM, GOLD, GREEN, INK, JADE, RED, SILVER, SKY, WHITE

LINE = 0.7


def inked(path: str, colour: str) -> Shape:
    return Shape(path, colour, INK, LINE)


def beads(centres: Iterable[Point], colour: str, radius: float) -> Group:
    return place(*(Shape(disc(x, y, radius), colour, INK, 0.5) for x, y in centres))


def fist(skin: str) -> Group:
    fingers = (
        inked(box(-2.5, y, 8 - abs(y + 2.5) / 4, 3, 1.5), skin) for y in (2.6, -0.2, -3, -5.8)
    )
    return place(
        inked("M-12 1C-9 -2 -7 -6 -2 -6H1V5.6H-3C-6 6 -8 7 -9 8z", skin),
        *fingers,
        inked("M-7.5 -3.4C-6 -7 -3 -8.6 1 -8.4C3 -8 3 -5.6 1 -5.4L-3 -4.4", skin),
    )


def _rod(top: float, colour: str = GOLD, half: float = 1.3) -> Shape:
    return inked(box(-half, top, 2 * half, 12 - top, half), colour)


def _pair(*parts: Part) -> Group:
    return symmetric(*parts, axis=0)


def _gem(y: float, scale: float) -> Group:
    return place(
        inked("M-5 -6H5L9 0L0 11L-9 0z", WHITE),
        Shape("M-3 0H3L0 11zM-5 -6L-3 0L0 -6zM5 -6L3 0L0 -6z", SKY),
        stroke("M-9 0H9M-5 -6L0 11L5 -6M-3 0L0 -6L3 0M-5 -6H5", INK, 0.5),
        y=y,
        scale=scale,
    )


def _feather(turn: float) -> Group:
    vane = inked("M0 0C-3 -10 -6 -20 -3.6 -27C-2 -31 2 -31 3.6 -27C6 -20 3 -10 0 0z", JADE)
    return place(
        vane, stroke("M0 -4V-20", BRASS, 0.6), dots([(0, -24.5)], GOLD, 3), y=-17, turn=turn
    )


def _key(turn: float, length: float) -> Group:
    blade = f"M-1.2 0V{-length}H1.2v1.5h5v2.4h-2.4v2h2.4v2.4h-5V0z"
    return place(inked(blade, GOLD), turn=turn, y=-6)


PROPS: dict[str, tuple[Part, ...]] = {
    "Ks": (
        inked("M0 -74L3.6 -65V-12H-3.6V-65z", WHITE),
        Shape("M0 -72.5L3.2 -65V-12H0z", SILVER),
        _rod(-12, BRONZE, 1.6),
        inked("M-10 -15.5L0 -13.5L10 -15.5V-11L0 -9L-10 -11z", GOLD),
        beads([(0, 10)], GOLD, 2.8),
    ),
    "Kh": (
        _rod(-48),
        inked("M-1.4 -70H1.4V-67H4.4V-64.4H1.4V-58H-1.4V-64.4H-4.4V-67H-1.4z", GOLD),
        inked("M-5.5 -48H5.5L1.3 -39H-1.3z", GOLD),
        inked(disc(0, -53, 7), RED),
        inked(box(-7.6, -54.3, 15.2, 2.6, 1), GOLD),
        beads([(0, -36), (0, -14), (0, 11)], GOLD, 2.4),
    ),
    "Kd": (
        _rod(-48),
        inked("M-5 -52H5L1.3 -41H-1.3z", GOLD),
        _gem(-58, 1.05),
        beads([(0, -38), (0, -14), (0, 11)], GOLD, 2.4),
    ),
    "Kc": (
        inked("M1 -66H10V-62H6V-59H10V-55H6V-52H10V-48H1z", GOLD),
        _rod(-70, half=1.8),
        inked(box(-3.6, -42, 7.2, 2.6, 1.2) + box(-3.6, -16, 7.2, 2.6, 1.2), GOLD),
        inked(disc(0, 13, 6.4) + disc(0, 13, 3.2), GOLD),
    ),
    "Qs": (
        _rod(-18, half=1),
        *(_feather(turn) for turn in (-20, 20, -7, 7)),
        inked("M-5 -24A6 6 0 0 1 5 -24L0 -13z", GOLD),
    ),
    "Qh": (
        stroke("M0 -38V12", GREEN, 1.6),
        inked("M0 -17C0 -25 4 -29 9.5 -29C9.5 -22 6 -18 0 -17z", JADE),
        inked("M0 -25C0 -31 -3 -34 -8 -34C-8 -29 -5 -26 0 -25z", JADE),
        inked(disc(0, -44, 8), RED),
        stroke("M-7 -47L2 -51.5L7.4 -43L1 -36.4L-6 -40L-3 -49M4 -48L2.6 -41L-4.6 -43", CREAM, 0.6),
        stroke("M-4 -46L1 -47.4L3 -44M-1 -42L-1.6 -46.4", CREAM, 0.6),
    ),
    "Qd": (
        _rod(-24),
        inked(disc(0, -36, 9, 12.5), GOLD),
        inked(disc(0, -36, 6.4, 9.8), SKY),
        stroke("M-3.4 -35L2 -42M-2 -31L3.6 -38", WHITE, 1.1),
        beads([(0, -50.5), (0, -21.5), (0, 11)], WHITE, 2.2),
    ),
    "Qc": (
        _rod(-24, WHITE, 0.9),
        inked("M-6 12L0 8L6 12z", WHITE),
        inked("M-10 -33H10C10 -25 4 -23 0 -20C-4 -23 -10 -25 -10 -33z", WHITE),
        Shape("M-8.4 -30H8.4C7 -26 3 -24.4 0 -22C-3 -24.4 -7 -26 -8.4 -30z", GOLD),
        beads([(-3, -38), (3, -42), (-1, -48), (4, -54)], WHITE, 1.4),
    ),
    "Js": (
        _rod(-38, INK, 1.5),
        inked("M-2 -31L-3 -39H3L2 -31z", GOLD),
        inked(disc(0, -42, 4.6), WHITE),
        stroke("M-2.4 -42A2.4 2.4 0 0 1 0 -44.4", SILVER, 0.8),
    ),
    "Jh": (
        _rod(-40, BRONZE, 1),
        inked("M0 -47L5 -33L0 -36L-5 -33z", WHITE),
        _pair(inked("M1 -22L5.5 -17V-8L1 -13z", WHITE)),
    ),
    "Jd": (_gem(-19, 1.1), Shape(sparkle(4, -35, 5) + sparkle(-4, -30, 2.4), WHITE, BRASS, 0.5)),
    "Jc": (_key(-16, 22), _key(8, 30), inked(disc(0, 2, 9) + disc(0, 2, 7), GOLD)),
}
