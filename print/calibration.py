"""A two-sided sheet that shows how far a printer's backs land from its fronts."""

from dataclasses import dataclass

from print.card import Caption
from print.drawing import Part, Picture, Point, disc, place, stroke
from print.lettering import label, paragraph
from print.palette import BLACK, GREEN, RED
from print.sheets import PAPERS, Paper, ruler

MOST_OFFSET = 10
REACH = 62


@dataclass(frozen=True)
class CalibrationWords:
    steps: Caption
    right: str
    down: str
    check: str
    ruler: str


def calibration(paper: Paper, offset: Point, words: CalibrationWords) -> list[Picture]:
    """The front is a cross. Held to the light, it shows against the scales on the back."""
    width, height = PAPERS[paper]
    x, y = width / 2, height / 2 + 20
    cross = stroke(f"M{-REACH} 0H{REACH}M0 {-REACH}V{REACH}", BLACK, 0.4)
    heading: list[Part] = [
        label(words.steps.title, x, 28, 7, 170, GREEN, bold=True),
        paragraph(words.steps.text, (x - 80, 35, 160, 56), 4, anchor="start"),
    ]
    front = [*heading, place(cross, x=x, y=y), ruler(25, height - 25)]
    front.append(label(words.ruler, 78, height - 22.5, 2.8, 110, anchor="start"))
    target = stroke(disc(0, 0, 1) + disc(0, 0, 6), RED, 0.3)
    back = [
        *heading,
        place(*_scale(words.right), x=x, y=y - 45),
        place(*_scale(words.down), x=x + 45, y=y, turn=90),
        place(target, x=x + offset[0], y=y + offset[1]),
        paragraph(words.check, (x - 62, y + 14, 54, 30), 3.2, RED, anchor="end"),
    ]
    return [Picture(width, height, tuple(front)), Picture(width, height, tuple(back))]


def _scale(name: str) -> list[Part]:
    steps = range(-MOST_OFFSET, MOST_OFFSET + 1)
    ticks = "".join(f"M{n} 0v{3 if n % 5 else 6}" for n in steps)
    numbers = [label(f"{n:+}" if n else "0", n, 9, 2.4, 5) for n in steps[::5]]
    return [stroke(ticks, BLACK, 0.12), *numbers, label(name, 0, -4, 4, 70, bold=True)]
