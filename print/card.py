"""What all cards share: their size, their border, and the markers of those that have them."""

from dataclasses import dataclass

from print.codes import marker
from print.drawing import Group, Part, Picture, Shape, box, place
from print.palette import WHITE

WIDTH, HEIGHT = 63, 88
MARGIN = 3
MARKER = 18
STRIP = 2 * MARGIN + MARKER
"""How much of a fanned card shows: the marker with its white margin."""

# The picture winds between two white corners, which hold the marker and the index under it.
PANEL = "M24 3H60V41H49V52H39V85H3V47H14V36H24z"
PANEL_RULE = "M25.3 4.3H58.7V39.7H47.7V50.7H37.7V83.7H4.3V48.3H15.3V37.3H25.3z"
CENTRE = WIDTH / 2, HEIGHT / 2
FACE = box(MARGIN, MARGIN, WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN)
"""All of a card but the white border, which forgives a crooked cut."""


@dataclass(frozen=True)
class Caption:
    """The words on a card, in the reader's language."""

    title: str = ""
    text: str = ""


def card(*parts: Part) -> Picture:
    return Picture(WIDTH, HEIGHT, parts)


def screen_card(*parts: Part, paper: str = WHITE) -> Picture:
    """A card for a web page, which brings its own paper and edge."""
    edge = Shape(box(0.4, 0.4, WIDTH - 0.8, HEIGHT - 0.8, 4), paper, "#a9a28c", 0.8)
    return card(edge, *parts)


def upside_down(*parts: Part) -> Group:
    return place(*parts, x=WIDTH, y=HEIGHT, turn=180)


def both_ways(*parts: Part) -> Group:
    return place(*parts, upside_down(*parts))


def within_card(*parts: Part) -> Group:
    """Cut a little short of the edge, where a mat covers the cut: at the edge a seam would show."""
    window = Group((place(*parts, x=-1, y=-1),), window=(WIDTH - 2, HEIGHT - 2))
    return place(window, x=1, y=1)


def within_face(*parts: Part) -> Group:
    size = WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN
    return Group((place(*parts, x=-MARGIN, y=-MARGIN),), MARGIN, MARGIN, window=size)


def panel_mat() -> Shape:
    """White paper over everything but the panel."""
    return Shape(box(0, 0, WIDTH, HEIGHT) + PANEL, WHITE)


def corner_markers(name: str, copy: int = 0) -> Group:
    return both_ways(marker(name, MARGIN, MARGIN, MARKER, copy))
