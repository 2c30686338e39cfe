"""Ranks and suits as masks. Card makers cut their own, so most are drawn here, not typeset."""

import re

import cv2
import numpy as np

from vision.pixels import Array
from vision.training.chance import Chance

# Pen strokes in a box of 100 x 100, in the notation of SVG. After "|" come the optional serifs.
STROKES = {
    "A": (
        "M8 100L50 0L92 100M22 70L78 70|M-8 100L28 100M72 100L108 100",
        "M8 100L42 0L58 0L92 100M18 74L82 74|M-8 100L28 100M72 100L108 100",
        "M0 100L0 30C0 -10 100 -10 100 30L100 100M0 62L100 62|",
    ),
    "2": (
        "M3 26C0 -8 100 -10 98 26C96 54 2 62 0 100L100 100|M100 100L100 82",
        "M2 24C2 -8 98 -8 98 24C98 42 80 48 0 100L100 100|M100 100L100 84",
        "M0 26L0 18C0 -6 100 -6 100 18C100 50 90 46 40 58C0 66 0 72 0 100L100 100|M100 100L100 84",
    ),
    "3": (
        "M4 0L94 0L40 40C116 30 120 100 50 100C20 100 4 92 0 78|M4 0L4 16",
        "M4 20C10 -8 94 -8 94 24C94 42 66 47 40 47C118 44 116 100 50 100C20 100 4 92 0 78|",
        "M4 0L96 0L44 38C90 38 100 44 100 64C100 96 90 100 50 100C10 100 0 96 0 78|M4 0L4 16",
    ),
    "4": (
        "M74 100L74 0L0 70L104 70|M50 100L98 100",
        "M72 100L72 0L62 0L0 64L0 72L104 72|M48 100L96 100",
        "M40 0L0 70L104 70M74 34L74 100|M50 100L98 100",
    ),
    "5": (
        "M92 0L12 0L6 46C40 24 100 32 100 66C100 108 14 110 0 80|M92 0L92 10",
        "M94 0L4 0L4 44C30 32 100 26 100 58L100 76C100 108 0 108 0 78|",
    ),
    "6": (
        "M88 12C60 -14 0 0 0 56C0 116 100 110 100 68C100 28 10 28 1 64|",
        "M72 0C30 8 0 36 0 68C0 110 100 110 100 68C100 30 10 28 1 64|",
        "M96 18C96 -6 0 -8 0 24L0 76C0 108 100 108 100 76L100 62C100 34 0 34 0 60|",
    ),
    "7": (
        "M0 0L100 0C64 32 42 62 38 100|M0 0L0 18",
        "M0 0L100 0L34 100|M0 0L0 18",
        "M0 0L100 0C64 32 44 62 42 100|M0 0L0 18M20 100L66 100",
    ),
    "8": (
        "M50 45C-8 45 -8 0 50 0C108 0 108 45 50 45C-16 45 -16 100 50 100C116 100 116 45 50 45|",
        "M50 46C10 46 5 40 5 23C5 4 14 0 50 0C86 0 95 4 95 23C95 40 90 46 50 46"
        "C6 46 0 54 0 73C0 94 10 100 50 100C90 100 100 94 100 73C100 54 94 46 50 46|",
    ),
    "T": (
        "M0 0L0 100M38 26C38 -8 100 -8 100 26L100 74C100 108 38 108 38 74L38 26|",
        "M4 0L4 100M70 0C112 0 112 100 70 100C28 100 28 0 70 0|M-10 14L4 0",
        "M6 0L6 100M44 22C44 -7 100 -7 100 22L100 78C100 107 44 107 44 78L44 22"
        "|M-8 10L6 0M-8 100L20 100",
    ),
    "J": (
        "M78 0L78 72C78 110 0 110 0 72|M50 0L106 0",
        "M76 0L76 76C76 108 0 108 0 78L0 64|M40 0L108 0",
    ),
    "Q": (
        "M0 26C0 -8 90 -8 90 26L90 68C90 102 0 102 0 68L0 26M46 68L104 104|",
        "M48 0C112 0 112 92 48 92C-16 92 -16 0 48 0M44 68C64 70 66 106 104 102|",
        "M4 24C4 -8 90 -8 90 24L90 72C90 104 4 104 4 72L4 24M-8 68C60 52 54 106 108 100|",
        "M48 0C112 0 112 86 48 86C-16 86 -16 0 48 0M44 86C50 104 80 106 100 100|",
        "M8 24C8 -8 92 -8 92 24L92 76C92 108 8 108 8 76L8 24M-12 76C10 56 90 56 112 76|",
        "M10 24C10 -8 90 -8 90 24L90 76C90 108 10 108 10 76L10 24M-10 70L110 70|",
        "M8 26C8 -8 92 -8 92 26L92 74C92 108 8 108 8 74L8 26M-8 78C30 50 70 92 112 72|",
        "M50 0C112 0 112 94 50 94C-12 94 -12 0 50 0M14 76C40 54 64 70 72 104L100 100|",
    ),
    "K": (
        "M10 0L10 100M88 0L10 62M38 40L90 100|M-8 0L30 0M-8 100L30 100M66 0L106 0M66 100L108 100",
        "M10 0L10 100M88 0L14 48L90 100|M-8 0L30 0M-8 100L30 100M66 0L106 0M66 100L108 100",
    ),
    "1": (
        "M50 0L50 100M20 18L50 0|M16 100L84 100",
        "M50 0L50 100M20 6L50 0|M16 100L84 100",
        "M60 0L60 100M10 34C34 24 50 12 60 0|",
        "M50 0L50 100|M20 0L50 0M20 100L80 100",
    ),
    "B": (
        "M10 0L10 100M10 0L50 0C104 0 104 46 50 46L10 46M50 46C114 46 114 100 50 100L10 100"
        "|M-12 0L10 0M-12 100L10 100",
        "M10 0L10 100M10 0L62 0C92 0 92 8 92 23C92 38 90 47 62 47L10 47M62 47"
        "C96 47 98 56 98 73C98 92 96 100 62 100L10 100|M-12 0L10 0M-12 100L10 100",
    ),
    "D": (
        "M10 0L10 100M10 0L40 0C118 0 118 100 40 100L10 100|M-12 0L10 0M-12 100L10 100",
        "M10 0L10 100M10 0L56 0C92 0 96 12 96 30L96 70C96 88 92 100 56 100L10 100"
        "|M-12 0L10 0M-12 100L10 100",
    ),
    "H": (
        "M12 0L12 100M88 0L88 100M12 48L88 48|M-8 0L32 0M-8 100L32 100M68 0L108 0M68 100L108 100",
    ),
    "R": (
        "M10 0L10 100M10 0L50 0C106 0 106 52 50 52L10 52M46 52L92 100"
        "|M-10 0L10 0M-10 100L32 100M76 100L108 100",
        "M10 0L10 100M10 0L54 0C102 0 102 48 54 48L10 48M54 48C90 50 84 70 88 100"
        "|M-10 0L10 0M-10 100L32 100M88 100L108 100",
    ),
    "V": (
        "M8 0L50 100L92 0|M-10 0L30 0M70 0L110 0",
        "M10 0L44 100L56 100L90 0|M-10 0L32 0M68 0L110 0",
    ),
}
HEIGHT = 80
_T = np.linspace(0, 1, 12)[1:, None]
_BEZIER = np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])


def trimmed(mask: Array) -> Array:
    x, y, width, height = cv2.boundingRect(mask)
    return mask[y : y + height, x : x + width] if width else mask


def penned_rank(rank: str, chance: Chance, aspect: float, pen: float, serifs: bool) -> Array:
    """A rank drawn with a pen whose width is this share of the height."""
    body, feet = chance.choice(STROKES["6" if rank == "9" else rank]).split("|")
    waist = chance.uniform(-0.05, 0.05)
    lines = []
    for line in _flatten(body + (feet if serifs else "")):
        x, y = ((100 - line if rank == "9" else line) / 100).T
        points = np.stack([x * aspect, y + waist * np.sin(np.pi * y)], axis=1)
        lines.append(((points + 0.3) * HEIGHT * 16).astype(np.int32))
    mask = np.zeros((round(HEIGHT * 1.6), round(HEIGHT * (aspect + 0.6))), np.uint8)
    width = max(2, round(pen * HEIGHT))
    thin = max(1, round(width * chance.choice((0.3, 0.5, 0.8, 1))))
    cv2.polylines(mask, lines, False, 255, thin, cv2.LINE_AA, 4)
    down = width - thin if chance.odds(0.7) else 0
    return trimmed(cv2.dilate(mask, np.ones((down + 1, width - thin + 1), np.uint8)))


def drawn_suit(suit: str, chance: Chance) -> Array:
    """A suit with its lobes, waist and stem cut a little differently every time."""
    mask = np.zeros((110, 110), np.uint8)
    between = chance.uniform
    if suit == "d":
        bow = chance.choice((0, between(-1.5, 3), between(2, 8)))
        _fill(mask, f"M0 0C{17 - bow} {17 + bow} {33 - bow} {33 + bow} 50 50L0 50")
        mask = np.maximum(mask, mask[::-1])
    elif suit == "h":
        _fill(mask, _heart(chance))
    elif suit == "s":
        body = between(0.72, 0.88)
        _fill(mask, _heart(chance), stretch=-body, down=100 * body)
        _fill(mask, _stem(chance))
    else:
        lobe, level = between(20, 26.5), between(53, 62)
        for x, y in ((0, lobe), (50 - lobe, level)):
            middle = round((x + 54.5) * 16), round((y + 4.5) * 16)
            cv2.circle(mask, middle, round(lobe * 16), 255, -1, cv2.LINE_AA, 4)
        neck = between(3, 13)
        arm = f"L{neck} {level - neck}L30 {level - neck}L30 {level}L0 {level + neck / 2}"
        _fill(mask, f"M0 25L{neck} 25{arm}")
        _fill(mask, _stem(chance))
    return trimmed(np.maximum(mask, mask[:, ::-1]))


def _heart(chance: Chance) -> str:
    between = chance.uniform
    notch, top, side = between(14, 32), between(22, 29), between(23, 35)
    belly, tip = side + between(14, 28), between(5, 24)
    return (
        f"M0 {notch}C{between(2, 7)} {notch * 0.4} {top - 13} 0 {top} 0"
        f"C{top + 14} 0 50 {side * 0.42} 50 {side}C50 {belly} {tip} {between(68, 82)} 0 100"
    )


def _stem(chance: Chance) -> str:
    neck, foot = chance.uniform(1.5, 5), chance.uniform(8, 24)
    return f"M0 50L{neck} 50C{neck} 80 {neck + chance.uniform(0, 6)} 94 {foot} 100L0 100"


def _fill(mask: Array, path: str, stretch: float = 1, down: float = 0) -> None:
    points = _flatten(path)[0] * (1, stretch) + (54.5, 4.5 + down)
    cv2.fillPoly(mask, [(points * 16).astype(np.int32)], 255, cv2.LINE_AA, 4)


def _flatten(path: str) -> list[Array]:
    lines: list[list[Array]] = []
    for command, numbers in re.findall(r"([MLC])([^MLC]+)", path):
        points = np.array(numbers.split(), float).reshape(-1, 2)
        if command == "M":
            lines.append([points])
        elif command == "L":
            lines[-1].append(np.linspace(lines[-1][-1][-1], points[0], 5))
        else:
            lines[-1].append(_BEZIER @ np.vstack([lines[-1][-1][-1], points]))
    return [np.vstack(line) for line in lines]
