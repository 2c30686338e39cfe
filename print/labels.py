"""A label for a game's box, and sheets of them on plain paper or on label stock."""

from collections.abc import Sequence
from dataclasses import dataclass

from print.card import Caption
from print.codes import qr_code
from print.drawing import (
    Anchor,
    Group,
    Part,
    Picture,
    Point,
    Shape,
    Text,
    backdrop,
    box,
    ornament,
    place,
    polygon,
    rays,
    sparkle,
    stroke,
)
from print.lettering import label, shortened, width_of, wrap
from print.palette import BRASS, CREAM, GOLD, GREY, INK, SAND, mix
from print.sheets import PAPERS, Margins, Paper, Piece, SheetLayout, footer, lay_out

LABEL = WIDTH, HEIGHT = 63.5, 38.1
# Avery L7160: three columns 2.5 mm apart and seven rows that touch, centred on A4.
STOCK_COLUMNS, STOCK_LABELS = 3, 21
STOCK_CORNER, STOCK_PITCH = (7.25, 15.15), (66.0, 38.1)

# Blank around the frame, for a printer's drift and for other makers' stock, up to 0.75 mm off.
INSET = 2.2
BAND = 9.6
INNER = WIDTH - 2 * INSET
BODY = HEIGHT - 2 * INSET - BAND
CODE = BODY - 0.5
COLUMN = INNER - CODE - 2.4  # of the words beside the code
TIGHT_LEADING = 1.2
LEAST_SIZE = 1.8

Row = tuple[float, list[Part]]
"""Its height, and its parts from its own top left corner."""


@dataclass(frozen=True)
class BoxLabel:
    name: str
    facts: Sequence[Caption]
    shelf: Caption | None
    url: str
    invitation: Caption
    colour: str


def box_label(words: BoxLabel) -> Picture:
    frame = box(INSET, INSET, INNER, BAND + BODY) + f"M{INSET} {INSET + BAND}h{INNER}"
    parts = (
        place(*_heading(words.name, words.colour), x=INSET, y=INSET),
        qr_code(words.url, WIDTH - INSET - CODE - 0.25, INSET + BAND + 0.25, CODE),
        place(*_column(words), x=INSET + 2, y=INSET + BAND),
        stroke(frame, BRASS, 0.3),
    )
    return Picture(WIDTH, HEIGHT, parts)


def plain_sheet(labels: Sequence[Picture], paper: Paper, words: Margins) -> Picture:
    """As many as `sheets.capacity` allows, with lines for the scissors."""
    [page] = lay_out([Piece("", each) for each in labels], SheetLayout(paper), words)
    return page


def stock_sheet(labels: Sequence[Picture], used: int, words: Margins) -> Picture:
    """The first `used` places stay blank. They count along each row, from the top left."""
    width, height = PAPERS["a4"]
    parts = [place(footer(words, width - 30), x=15, y=height - STOCK_CORNER[1] + 4)]
    for number, each in enumerate(labels, used):
        row, column = divmod(number, STOCK_COLUMNS)
        x, y = STOCK_CORNER[0] + column * STOCK_PITCH[0], STOCK_CORNER[1] + row * STOCK_PITCH[1]
        parts.append(place(*each.parts, x=x, y=y))
    return Picture(width, height, tuple(parts))


def _heading(name: str, colour: str) -> list[Part]:
    glow = Shape(rays(INNER / 2, BAND * 1.6, 36, 80), mix(colour, GOLD, 0.09))
    title: list[Part] = [_fitted(name, (INNER - 3, BAND - 0.9), 4.8, CREAM, "middle")]
    if width_of(name, 4.8, bold=True) < INNER - 15:
        stars = (sparkle(x - 1.5, BAND / 2 - 0.45, 1.7) for x in (4, INNER - 4))
        title.append(Shape("".join(stars), GOLD))
    return [
        backdrop(Shape(box(0, 0, INNER, BAND), colour), glow, window=(INNER, BAND)),
        place(ornament(*title), x=1.5, y=0.45),
    ]


def _column(words: BoxLabel) -> list[Part]:
    """The rows that there are share its height, so that a missing one leaves no hole."""
    rows = [_facts(words.facts)] if words.facts else []
    if words.shelf:
        rows.append(_shelf(words.shelf, words.colour))
    rows.append(_invitation(words.invitation, words.colour))
    gap = (BODY - 1 - sum(height for height, _ in rows)) / len(rows)
    parts: list[Part] = []
    y = 0.5 + gap / 2
    for height, row in rows:
        if parts:
            parts.append(place(stroke(f"M0 0h{COLUMN:.1f}", SAND, 0.25), y=y - gap / 2))
        parts.append(place(*row, y=y))
        y += height + gap
    return parts


def _facts(facts: Sequence[Caption]) -> Row:
    """All in one size, each in a column as wide as it needs."""
    space, largest = 2.8, 3.2
    widths = [
        max(width_of(fact.text, largest, bold=True), width_of(fact.title, 2)) for fact in facts
    ]
    scale = min(1, (COLUMN - space * (len(facts) - 1)) / sum(widths))
    spare = (COLUMN - space * (len(facts) - 1) - scale * sum(widths)) / len(facts)
    parts: list[Part] = []
    x = 0.0
    for fact, width in zip(facts, widths, strict=True):
        room = width * scale + spare
        parts.append(label(fact.title, x + room / 2, 1.9, 2, room + space / 2, GREY))
        parts.append(Text(fact.text, x + room / 2, 5.6, largest * scale, INK, bold=True))
        x += room + space
    return 6, parts


def _shelf(shelf: Caption, colour: str) -> Row:
    height, indent = 5.2, width_of(shelf.title, 2) + 1.5
    where = _fitted(shelf.text, (COLUMN - indent, height), 4.3, colour, "start")
    lines = (line for line in where.parts if isinstance(line, Text))
    x = (COLUMN - indent - max(width_of(line.words, line.size, True) for line in lines)) / 2
    title = Text(shelf.title, x, height / 2 + 0.72, 2, GREY, anchor="start")
    return height, [title, place(where, x=x + indent)]


def _invitation(words: Caption, colour: str) -> Row:
    """With an arrow to the code."""
    title = label(words.title, COLUMN / 2 - 1.2, 2.3, 2.6, COLUMN - 3, colour, bold=True)
    x = title.x + width_of(title.words, title.size, bold=True) / 2 + 1
    parts: list[Part] = [title, Shape(polygon((x, 0.5), (x + 1.4, 1.4), (x, 2.3)), BRASS)]
    if not words.text:
        return 2.8, parts
    return 5.2, [*parts, label(words.text, COLUMN / 2, 4.9, 1.9, COLUMN, GREY)]


def _fitted(words: str, area: Point, largest: float, colour: str, anchor: Anchor) -> Group:
    """Bold lines, as large as fit the area, at its middle height. Cut short at last."""
    width, height = area
    # No size above the one at which the words would fill the whole area can fit.
    filling = (width * height / TIGHT_LEADING / (width_of(words, 1, bold=True) or 1)) ** 0.5
    size = max(LEAST_SIZE, min(largest, filling))
    while True:
        lines, most = wrap(words, size, width, bold=True), int(height / (size * TIGHT_LEADING))
        if len(lines) <= most or size == LEAST_SIZE:
            break
        size = max(LEAST_SIZE, size * 0.95)
    if len(lines) > most:
        lines[most - 1 :] = [shortened(lines[most - 1], size, width, bold=True)]
    elif len(lines) == 2:
        lines = _balanced(lines, size, width)
    step = size * TIGHT_LEADING
    x = width / 2 if anchor == "middle" else 0
    y = (height - step * (len(lines) - 1)) / 2 + size * 0.36
    return place(
        *(Text(line, x, y + step * n, size, colour, True, anchor) for n, line in enumerate(lines))
    )


def _balanced(lines: list[str], size: float, width: float) -> list[str]:
    """Two lines broken after a colon, or else evenly, so that no word stands alone."""

    def widest(pair: list[str]) -> float:
        return max(width_of(line, size, bold=True) for line in pair)

    words, rest = lines[0].split(), lines[1]
    pairs = [[" ".join(words[:at]), " ".join([*words[at:], rest])] for at in range(1, len(words))]
    fitting = [lines, *(pair for pair in pairs if widest(pair) <= width)]
    return min(fitting, key=lambda pair: (not pair[0].endswith(":"), widest(pair)))
