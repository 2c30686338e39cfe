"""One part of a frame that is to be read, and whether its markers tell all of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from vision.motion import grown
from vision.photo import Pixels
from vision.tabletop.attention import Moment
from vision.tabletop.cards import Card

A_CORNER = 2  # cells
IN_VAIN = 1.5  # readings, after which only a marker is looked for
PARALLEL = 0.995  # a cosine


@dataclass(frozen=True, slots=True)
class Job:
    """Which cells of a frame to read, and what is known of the others."""

    moment: Moment
    wanted: Pixels
    changed: Pixels
    bare: Pixels
    arms: Pixels
    expected: Sequence[Card]  # they lay there
    others: Sequence[Card]  # they still show, and need no reading
    cover: Pixels  # arms, and any card that touches one
    hands: Pixels  # where players hold their cards
    failures: float  # readings there that found nothing


def needs_faces(job: Job, marked: Sequence[Card]) -> bool:
    """Faces cost ten times as much as markers, which are enough for lone cards and tidy rows."""
    if any(job.hands[card.body].mean() > 0.2 for card in marked if card.body.any()):
        return True  # only a face shows exactly whether a card is level and still
    near = grown(job.wanted, 2)
    cards = [*marked, *(card for card in job.others if (card.body & near).any())]
    if not cards:
        return any(not card.markers and not job.bare[card.cells].all() for card in job.expected)
    if not marked and job.failures > IN_VAIN:
        return False
    known = np.any([card.body for card in cards], axis=0)
    left = job.changed & job.moment.texture.printed & ~(grown(known) | job.bare | job.arms)
    left &= ~job.cover | bool(marked)
    tossed = sum(_lie_across(one, other) for one, other in combinations(cards, 2))
    return bool(np.count_nonzero(left & grown(known, 3)) >= A_CORNER or (marked and tossed))


def _lie_across(one: Card, other: Card) -> bool:
    ours, theirs = (complex(*(card.corners[1] - card.corners[0])) for card in (one, other))
    parallel = abs((ours / theirs).real) > PARALLEL * abs(ours / theirs)
    return not parallel and bool((grown(one.body) & other.body).any())
