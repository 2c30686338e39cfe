"""The frame and heading that aids and signs share."""

from print.drawing import Part, Shape, backdrop, box, ornament, place, rays, sparkle, stroke
from print.lettering import label
from print.palette import BRASS, CREAM, GOLD, mix

INSET = 3


def framed(width: float, height: float, title: str, colour: str, band: float) -> list[Part]:
    """A brass rule around the piece, with the title on a sunburst band at its top."""
    inner, middle = width - 2 * INSET, INSET + band / 2
    glow = Shape(rays(inner / 2, band * 1.6, 36), mix(colour, GOLD, 0.12))
    size = min(band * 0.48, 10)
    stars = "".join(sparkle(x, middle, size / 2.4) for x in (INSET + size, width - INSET - size))
    return [
        place(
            backdrop(Shape(box(0, 0, inner, band), colour), glow, window=(inner, band)),
            x=INSET,
            y=INSET,
        ),
        stroke(
            box(INSET, INSET, inner, height - 2 * INSET) + f"M{INSET} {INSET + band}h{inner}",
            BRASS,
            0.55,
        ),
        ornament(
            Shape(stars, GOLD),
            label(
                title, width / 2, middle + size * 0.36, size, inner - 3.6 * size, CREAM, bold=True
            ),
        ),
    ]
