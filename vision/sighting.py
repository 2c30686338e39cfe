"""What every reader returns. Imports no image library, so the tracker can use it too."""

from dataclasses import dataclass

Point = tuple[float, float]
Quad = tuple[Point, Point, Point, Point]

UNNAMED = ""  # the name of a card that is plainly there, but is like none that was taught


@dataclass(frozen=True, slots=True)
class Sighting:
    """One physical card, in pixels of the upright picture."""

    card: str
    x: float
    y: float
    confidence: float = 1.0
    sure: bool = True
    # The card's edge, where the reader knows it. A marker alone tells none.
    outline: Quad | None = None
    # The markers or corner indices that were read, each clockwise from its own top left.
    marks: tuple[Quad, ...] = ()
    # Runners-up, likeliest first.
    alternatives: tuple[str, ...] = ()
    # The probability of each runner-up, where the reader knows it.
    alternative_scores: tuple[float, ...] = ()
    # A playing card's rank as it is printed, where that is not English: one of 1, B, D, H, R, V.
    letter: str = ""
    # Whether the picture shows it as in a mirror, so that its corners, and the seats round the
    # table, run anticlockwise.
    mirrored: bool = False
    # Whether it is known for one of our own prints, in which no two cards share a face.
    printed: bool = False
