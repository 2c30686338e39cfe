"""Reads each index closely, and judges from what lies round it where its card is."""

from dataclasses import dataclass

import numpy as np

from vision.models import Models
from vision.pixels import Array, Pyramid
from vision.playing.deck import CARDS, JOKER, JOKER_RANK
from vision.playing.finder import distinct
from vision.playing.views import INDEX, PRESENT, RANK, SUIT, SURROUND, Crop, span, view_input

BATCH = 32
WORTH_A_SECOND_LOOK, WORTH_KEEPING, PLAIN = -3.0, -1.5, 4.0  # logits of being an index
CARD_LIKE = 2.5  # the logit above which what lies round an index raises no doubt
# For a doubtful index: its two points moved a little, in spans, to see it four more ways.
_GLANCES = 0.05 * np.array(
    [[(1, 0), (-1, 0)], [(-1, 0), (1, 0)], [(0, 1), (0, -1)], [(0, -1), (0, 1)]]
)


@dataclass(frozen=True, eq=False)
class Corner:
    index: Array
    present: float  # the logit of its being an index at all
    scores: Array  # the log probability of each card of CARDS
    outline: Array  # its card, clockwise from the top left as this index reads


def read_corners(pyramid: Pyramid, guesses: list[Array], models: Models) -> list[Corner]:
    """The guesses that are indices, each once, the plainest first."""
    answers, indices = look(INDEX, pyramid, guesses, models)
    # The first look says where the index really is, so the second sees it squarely.
    answers, indices = look(
        INDEX, pyramid, list(indices[answers[:, PRESENT] > WORTH_A_SECOND_LOOK]), models
    )
    order = np.argsort(-answers[:, PRESENT])
    order = order[answers[order, PRESENT] > WORTH_A_SECOND_LOOK]
    order = order[distinct(indices[order], within=0.4)]
    answers, indices = answers[order], indices[order]
    surrounds, outlines = look(SURROUND, pyramid, list(indices), models)
    corners: list[Corner] = []
    for answer, index, surround, outline in zip(answers, indices, surrounds, outlines, strict=True):
        if _present(answer, surround) < WORTH_KEEPING:
            continue
        if answer[PRESENT] < PLAIN or card_scores(answer).max() < np.log(0.99):
            glances, _ = look(INDEX, pyramid, list(index + _GLANCES * span(index)), models)
            answer = np.vstack([answer, glances]).mean(axis=0)
        corner = Corner(index, _present(answer, surround), card_scores(answer), outline)
        if not any(_repeats(corner, plainer) for plainer in corners):
            corners.append(corner)
    return corners


def _repeats(corner: Corner, other: Corner) -> bool:
    """One index read twice, a little apart or at two sizes, or a joker read again lower down."""
    start, end, here = (complex(*point) for point in (*other.index, corner.index[0]))
    step = (here - start) / (end - start)  # in spans: down the card, and across it
    card = CARDS[corner.scores.argmax()]
    if card != CARDS[other.scores.argmax()]:
        return abs(step) < 0.25
    return abs(step.imag) < 0.5 and abs(step.real) < (2 if card == JOKER else 1)


def _present(close: Array, surround: Array) -> float:
    """What lies round an index can refute it, but can do little to vouch for it."""
    return float(close[PRESENT] + min(surround[PRESENT] - CARD_LIKE, 0))


def look(view: Crop, pyramid: Pyramid, places: list[Array], models: Models) -> tuple[Array, Array]:
    """A network's answer for each place, and the points it names, in the picture's pixels."""
    if not places:
        return np.zeros((0, SUIT.stop)), np.zeros((0, len(view.expected), 2))
    matrices = [view.placed(place) for place in places]
    cuts = np.array([view.cut(pyramid, matrix) for matrix in matrices])
    batches = (view_input(cuts[at : at + BATCH]) for at in range(0, len(cuts), BATCH))
    answers = np.concatenate([models.run(view.name, batch) for batch in batches])
    return answers, np.array([view.decode(*each) for each in zip(answers, matrices, strict=True)])


def card_scores(answer: Array) -> Array:
    """The log probability of each card of CARDS."""
    ranks, suits = normalised(answer[RANK]), normalised(answer[SUIT])
    return np.append(ranks[:JOKER_RANK, None] + suits, ranks[JOKER_RANK])


def normalised(scores: Array) -> Array:
    return np.asarray(scores - np.logaddexp.reduce(scores))
