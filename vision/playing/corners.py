"""Reads each index closely, and judges from what lies round it where its card is."""

from dataclasses import dataclass

import numpy as np

from vision.models import Models
from vision.pixels import Array, Pyramid
from vision.playing.finder import distinct
from vision.playing.naming import is_joker, reading_scores
from vision.playing.views import (
    INDEX,
    MIRRORED,
    MIRRORED_SHARE,
    POINTS,
    PRESENT,
    SURROUND,
    Crop,
    span,
    view_input,
)

BATCH = 32
WORTH_A_SECOND_LOOK, WORTH_KEEPING, PLAIN = -3.0, -1.5, 4.0  # logits of being an index
FAINTEST_WORD, PLAIN_WORD = -8.0, 10.0  # the same, for a joker
_LOWER_AND_LONGER = 0.18, 1.42  # its two points for another look, in spans
CARD_LIKE = 2.5  # the logit above which what lies round an index raises no doubt
# For a doubtful index: its two points moved a little, in spans, to see it four more ways.
_GLANCES = 0.05 * np.array(
    [[(1, 0), (-1, 0)], [(-1, 0), (1, 0)], [(0, 1), (0, -1)], [(0, -1), (0, 1)]]
)


@dataclass(frozen=True, eq=False)
class Corner:
    index: Array
    present: float  # the logit of its being an index at all
    scores: Array  # the log probability of each of READINGS
    mirrored: float  # the log of how much likelier it looks mirrored than not
    outline: Array  # its card, clockwise from the top left as this index reads


def read_corners(pyramid: Pyramid, guesses: list[Array], models: Models) -> list[Corner]:
    """The guesses that are indices, each once, the plainest first."""
    answers, indices = look(INDEX, pyramid, guesses, models)
    worth = [*indices[answers[:, PRESENT] > WORTH_A_SECOND_LOOK]]
    worth += _words(pyramid, answers, indices, models)
    # The first look says where the index really is, so the second sees it squarely.
    answers, indices = look(INDEX, pyramid, worth, models)
    order = np.argsort(-answers[:, PRESENT])
    order = order[answers[order, PRESENT] > WORTH_A_SECOND_LOOK]
    order = order[distinct(indices[order], within=0.4)]
    answers, indices = answers[order], indices[order]
    surrounds, outlines = look(SURROUND, pyramid, list(indices), models)
    corners: list[Corner] = []
    for answer, index, surround, outline in zip(answers, indices, surrounds, outlines, strict=True):
        if _present(answer, surround) < WORTH_KEEPING:
            continue
        if answer[PRESENT] < PLAIN or reading_scores(answer).max() < np.log(0.99):
            glances, _ = look(INDEX, pyramid, list(index + _GLANCES * span(index)), models)
            answer = np.vstack([answer, glances]).mean(axis=0)
        mirrored = float(answer[MIRRORED] - np.log(MIRRORED_SHARE / (1 - MIRRORED_SHARE)))
        scores = reading_scores(answer)
        corner = Corner(index, _present(answer, surround), scores, mirrored, outline)
        if not any(_repeats(corner, plainer) for plainer in corners):
            corners.append(corner)
    return corners


def _words(pyramid: Pyramid, answers: Array, indices: Array, models: Models) -> list[Array]:
    """A joker has no suit to mark its span, so it is often guessed too short and too high."""
    faint = [
        index[0] + np.outer(_LOWER_AND_LONGER, index[1] - index[0])
        for answer, index in zip(answers, indices, strict=True)
        if FAINTEST_WORD < answer[PRESENT] < PLAIN_WORD and is_joker(reading_scores(answer))
    ]
    answers, indices = look(INDEX, pyramid, faint, models)
    return list(indices[answers[:, PRESENT] > PLAIN_WORD])


def _repeats(corner: Corner, other: Corner) -> bool:
    """One index read twice, a little apart or at two sizes, or a joker read again lower down."""
    start, end, here = (complex(*point) for point in (*other.index, corner.index[0]))
    # A whole index may pass for a large rank, with the card's first pip as the suit beside it.
    size = span(corner.index)
    if size > 1.3 * span(other.index) and abs((start + end) / 2 - here) < 0.45 * size:
        return True
    step = (here - start) / (end - start)  # in spans: down the card, and across it
    if corner.scores.argmax() != other.scores.argmax():
        return abs(step) < 0.25
    return abs(step.imag) < 0.5 and abs(step.real) < (2 if is_joker(corner.scores) else 1)


def _present(close: Array, surround: Array) -> float:
    """What lies round an index can refute it, but can do little to vouch for it."""
    return float(close[PRESENT] + min(surround[PRESENT] - CARD_LIKE, 0))


def look(view: Crop, pyramid: Pyramid, places: list[Array], models: Models) -> tuple[Array, Array]:
    """A network's answer for each place, and the points it names, in the picture's pixels."""
    if not places:
        return np.zeros((0, POINTS.start)), np.zeros((0, len(view.expected), 2))
    matrices = [view.placed(place) for place in places]
    cuts = np.array([view.cut(pyramid, matrix) for matrix in matrices])
    batches = (view_input(cuts[at : at + BATCH]) for at in range(0, len(cuts), BATCH))
    answers = np.concatenate([models.run(view.name, batch) for batch in batches])
    return answers, np.array([view.decode(*each) for each in zip(answers, matrices, strict=True)])
