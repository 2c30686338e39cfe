"""A deck's faces, ready to be found on the table."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from statistics import median
from typing import Literal

import cv2
import numpy as np

from vision.pixels import Array
from vision.tabletop.patch import FINE, HALF, QUARTER, WIDTH, Patch, on_a_table
from vision.tabletop.spots import ALIKE, NUMERAL, Spots
from vision.tabletop.twins import MONEY_LIKE, drawn_twins, taught_twins

BLANK = 0.12  # of the usual energy of print
LEGIBLE_NUMERAL, LEGIBLE_PICTURE = 9, 40  # pixels: a numeral's height, and a card's width
INSIDE = np.s_[5:-5, 5:-5]  # at half size: out of reach of the card's edge
PRINTED_HEIGHT = 88 / 63
LINE_DRAWING = 200  # the mean grey level from which a face is one
SOFTNESS = 0.6  # pixels: a camera's picture is never as sharp as a taught one

Kind = Literal["taught", "marked", "plain"]


class Family:
    """Faces that share their art, such as money, laid exactly over each other."""

    def __init__(
        self, cards: Sequence[str], faces: Sequence[Patch], copies: Sequence[str], kind: Kind
    ) -> None:
        self.cards, self.copies = cards, [card for card in copies if card in cards]
        self.kind = kind
        self.details = [np.stack([f.details[n] for f in faces]) for n in (FINE, HALF, QUARTER)]
        self.colours = np.stack([face.colours for face in faces])
        height, width = faces[0].pixels.shape[:2]
        self.size = width, height
        self.corners = np.array([(0, 0), (width, 0), (width, height), (0, height)]) - 0.5
        self.reversed = np.array([[-1, 0, width - 1], [0, -1, height - 1], [0, 0, 1.0]])
        self._slopes: dict[tuple[int, int], Array] = {}

    @cached_property
    def numerals(self) -> list[tuple[int, int]]:
        """The points, at half size, where many twins differ most."""
        if len(self.cards) < MONEY_LIKE:
            return []
        spread = cv2.GaussianBlur(self.details[HALF].var(axis=0), (0, 0), 2.5)
        least, inside, points = spread.max() / 6, NUMERAL - 1, []
        spread = np.pad(spread[inside:-inside, inside:-inside], inside)
        while (peak := cv2.minMaxLoc(spread))[1] > least:
            points.append((peak[3][0], peak[3][1]))
            cv2.circle(spread, peak[3], 2 * NUMERAL, (0,), -1)
        return [at for at in points if self.kind != "plain" or self._signs_at(at) > MONEY_LIKE]

    def _signs_at(self, at: tuple[int, int]) -> int:
        """How many different things the twins show there. An owner's shape is no numeral."""
        x, y = at
        rows = self.details[HALF][:, y - 4 : y + 5, x - 4 : x + 5].reshape(len(self.cards), -1)
        return int(np.count_nonzero(~np.tril(np.corrcoef(rows) > ALIKE, -1).any(axis=1)))

    def numeral_size(self, at: tuple[int, int]) -> float:
        """The height of the part there in which the twins differ, in pixels."""
        x, y = 2 * at[0], 2 * at[1]
        rows = self.telling[max(y - 2 * NUMERAL, 0) : y + 2 * NUMERAL, x - 4 : x + 5].mean(axis=1)
        return float(np.count_nonzero(rows > rows.max() / 2))

    @cached_property
    def telling(self) -> Array:
        """How much the faces differ at each point."""
        return np.asarray(cv2.blur(self.details[FINE].var(axis=0), (5, 5)))

    @cached_property
    def blank(self) -> Array:
        """For each face, at half size: 1 where it has too little print to agree or not."""
        energies = [cv2.blur(detail * detail, (7, 7)) for detail in self.details[HALF]]
        return np.asarray(np.array(energies) < BLANK, np.float32)

    def slopes(self, face: int, halvings: int) -> Array:
        """How each of an affine map's six numbers changes each pixel, counted from the middle."""
        if (face, halvings) not in self._slopes:
            detail = self.details[halvings][face]
            across, down = (cv2.Sobel(detail, -1, *way, scale=1 / 8) for way in ((1, 0), (0, 1)))
            y, x = (np.indices(detail.shape).T - (np.array(detail.shape) - 1) / 2).T
            rows = np.array([across * x, across * y, across, down * x, down * y, down], np.float32)
            self._slopes[face, halvings] = rows.reshape(6, -1)
        return self._slopes[face, halvings]


class Faces:
    """`copies` are cards that may share one face. Nothing is worked out before it is needed."""

    def __init__(
        self,
        cards: Iterable[str],
        load: Callable[[], Mapping[str, Array]],
        copies: Sequence[str] = (),
        kind: Kind = "taught",
    ) -> None:
        self.marked, self.plain = kind == "marked", kind == "plain"
        self.printed, self._kind = kind != "taught", kind
        self.cards, self._load, self._copies = frozenset(cards), load, copies

    @cached_property
    def _pictures(self) -> Mapping[str, Array]:
        return self._load()

    @cached_property
    def height(self) -> float:
        """Of a card, in its widths."""
        if self.printed:
            return PRINTED_HEIGHT  # known without drawing them
        return float(median(face.shape[0] / face.shape[1] for face in self._pictures.values()))

    @cached_property
    def families(self) -> list[Family]:
        size = WIDTH, 4 * round(WIDTH * self.height / 4)

        pale = median(float(face.mean()) for face in self._pictures.values()) > LINE_DRAWING
        edged = (FINE, HALF, QUARTER) if pale else (QUARTER,)

        def patch(pixels: Array) -> Patch:
            small = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
            face = Patch(cv2.GaussianBlur(small, (0, 0), SOFTNESS))
            return on_a_table(face, edged) if self.plain else face

        if self.printed:
            groups = drawn_twins({card: patch(pixels) for card, pixels in self._pictures.items()})
        else:
            groups = taught_twins(self._pictures, patch)
        apart = sum(not group.keys().isdisjoint(self._copies) for group in groups)
        copies = () if apart == len(self._copies) else self._copies
        return [Family(list(g), list(g.values()), copies, self._kind) for g in groups]

    @cached_property
    def middles(self) -> Spots:
        """For cards that show for the most part."""
        return Spots.of_middles(self.families)

    @cached_property
    def numerals(self) -> Spots:
        """For twins, of which only what tells them apart need show."""
        return Spots.of_differences(self.families, self.plain)

    @cached_property
    def pictures(self) -> tuple[list[tuple[Family, int]], Array]:
        """The faces that may pass for each other, each with its detail at half size in a row.

        Money passes only for money, unless all the cards have their values in the same corners.
        """
        families = (family for family in self.families if self.plain or not family.numerals)
        faces = [(family, face) for family in families for face in range(len(family.cards))]
        return faces, np.array([family.details[HALF][n].ravel() for family, n in faces])

    @cached_property
    def frame(self) -> Array:
        """What the faces that are no money share, as their detail at half size."""
        details = [family.details[HALF] for family in self.families if not family.numerals]
        return np.asarray(np.median(np.concatenate(details), axis=0))

    @cached_property
    def least_width(self) -> float:
        """Of a card in the picture, in pixels, for the smallest of its numerals to be read."""
        sizes = [family.numeral_size(at) for family in self.families for at in family.numerals]
        # One that is too small even at the size at which faces are compared is of no use.
        useful = [size for size in sizes if size >= LEGIBLE_NUMERAL - 1] or sizes
        return max(LEGIBLE_NUMERAL * WIDTH / min(useful, default=WIDTH), LEGIBLE_PICTURE)

    def prepare(self) -> None:
        """Takes about a second, which would otherwise delay the first card."""
        _ = self.middles, self.numerals, self.pictures

    def face_of(self, card: str) -> tuple[Family, int] | None:
        return next(((f, f.cards.index(card)) for f in self.families if card in f.cards), None)
