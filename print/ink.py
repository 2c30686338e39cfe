"""The ink-saving style: line drawings, with markers, values and suits left as they are."""

from dataclasses import replace

from print.drawing import Group, Part, Picture, Shape, Text
from print.palette import INK, WHITE, lightness, mix

HAIRLINE = 0.35  # a camera over the table still sees a line this fine


def spare_ink(picture: Picture) -> Picture:
    return replace(picture, parts=_spared(picture.parts, 1, outline=False), edge=WHITE)


def _spared(parts: tuple[Part, ...], scale: float, outline: bool) -> tuple[Part, ...]:
    spared: list[Part] = []
    for part in parts:
        match part:
            case Group(role="backdrop"):
                pass
            case Group():
                inside = _spared(part.parts, scale * part.scale, outline or part.role == "ornament")
                spared.append(replace(part, parts=inside))
            case Text() if outline:
                spared.append(replace(part, fill=INK))
            case Shape() if outline:
                spared += _outlined(part, HAIRLINE / scale)
            case _:
                spared.append(part)
    return tuple(spared)


def _outlined(shape: Shape, hairline: float) -> list[Shape]:
    if shape.fill:
        return [Shape(shape.path, WHITE, _visible(shape.fill), hairline)]
    colour = _visible(shape.stroke or INK)
    if shape.width <= 3 * hairline:
        return [Shape(shape.path, None, colour, min(shape.width, hairline))]
    hollow = Shape(shape.path, None, WHITE, shape.width - 2 * hairline)
    return [Shape(shape.path, None, colour, shape.width), hollow]


def _visible(colour: str) -> str:
    """The colour, darkened until a thin line of it shows on white."""
    return mix(colour, INK, max(0, 1 - 0.3 / max(lightness(colour), 0.3)))
