"""What every face and page is made of. Lengths are millimetres from the top left, as in SVG."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

Point: TypeAlias = tuple[float, float]
Role: TypeAlias = Literal["essential", "ornament", "backdrop"]
Anchor: TypeAlias = Literal["start", "middle", "end"]


@dataclass(frozen=True)
class Shape:
    """An SVG path. Fills are even-odd, so a path inside a path is a hole; strokes are round."""

    path: str
    fill: str | None = None
    stroke: str | None = None
    width: float = 1


@dataclass(frozen=True)
class Text:
    words: str
    x: float
    y: float
    size: float
    fill: str
    bold: bool = False
    anchor: Anchor = "middle"


@dataclass(frozen=True)
class Group:
    """Parts that are mirrored, scaled, turned clockwise and moved, in that order."""

    parts: tuple["Part", ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0
    mirror: bool = False
    window: Point | None = None
    """Only what lies between the group's origin and this corner shows."""
    role: Role = "essential"
    """The ink-saving style outlines an ornament and leaves a backdrop out."""


Part: TypeAlias = Shape | Text | Group


@dataclass(frozen=True)
class Picture:
    """A card, a token or a whole page."""

    width: float
    height: float
    parts: tuple[Part, ...]
    edge: str = "#fff"
    """The colour at its edges, which runs on into the bleed."""


def stroke(path: str, colour: str, width: float = 1) -> Shape:
    return Shape(path, None, colour, width)


def place(*parts: Part, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Group:
    return Group(parts, x, y, scale, turn)


def ornament(*parts: Part, window: Point | None = None) -> Group:
    return Group(parts, window=window, role="ornament")


def backdrop(*parts: Part, window: Point | None = None) -> Group:
    return Group(parts, window=window, role="backdrop")


def symmetric(*parts: Part, axis: float = 50) -> Group:
    """The parts and their mirror image about an upright line."""
    return place(*parts, Group(parts, x=2 * axis, mirror=True))


def short(number: float) -> str:
    return f"{round(number, 2) + 0:g}"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return f"M{short(x)} {short(y)}h{short(width)}v{short(height)}h{short(-width)}z"
    r, across, down = short(radius), short(width - 2 * radius), short(height - 2 * radius)
    arc = f"a{r} {r} 0 0 1 "
    return (
        f"M{short(x + radius)} {short(y)}h{across}{arc}{r} {r}v{down}{arc}-{r} {r}"
        f"h-{across}{arc}-{r} -{r}v-{down}{arc}{r} -{r}z"
    )


def disc(x: float, y: float, radius: float, tall: float | None = None) -> str:
    """A circle, or an ellipse with `tall` as its upright radius."""
    arc = f"a{short(radius)} {short(tall or radius)} 0 0 0 "
    return f"M{short(x - radius)} {short(y)}{arc}{short(2 * radius)} 0{arc}{short(-2 * radius)} 0z"


def dots(centres: Iterable[Point], colour: str, size: float) -> Shape:
    """Round dots as strokes of almost no length, which take few bytes."""
    return Shape("".join(f"M{short(x)} {short(y)}h.01" for x, y in centres), None, colour, size)


def line(*points: Point) -> str:
    return "M" + "L".join(f"{short(x)} {short(y)}" for x, y in points)


def polygon(*points: Point) -> str:
    return line(*points) + "z"


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at a clock angle: 0 is up and 90 is right."""
    angle = math.radians(degrees)
    return round(x + radius * math.sin(angle), 1), round(y - radius * math.cos(angle), 1)


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.45) -> str:
    corners = range(2 * points)
    return polygon(
        *(polar(x, y, radius * (waist if n % 2 else 1), n * 180 / points) for n in corners)
    )


def spokes(x: float, y: float, inner: float, outer: float, angles: Iterable[float]) -> str:
    return "".join(line(polar(x, y, inner, angle), polar(x, y, outer, angle)) for angle in angles)


def sparkle(x: float, y: float, radius: float) -> str:
    r, half = short(radius), short(radius / 2)
    return (
        f"M{short(x)} {short(y - radius)}"
        f"c0 {half} {half} {r} {r} {r}c-{half} 0 -{r} {half} -{r} {r}"
        f"c0 -{half} -{half} -{r} -{r} -{r}c{half} 0 {r} -{half} {r} -{r}z"
    )


def rays(x: float, y: float, count: int, reach: float = 200) -> str:
    """A sunburst of wedges, to be cut by a window."""
    step = 360 / count

    def tip(degrees: float) -> Point:
        across, down = polar(x, y, reach, degrees)
        return round(across), round(down)

    return "".join(
        polygon((x, y), tip((n - 0.25) * step), tip((n + 0.25) * step)) for n in range(count)
    )
