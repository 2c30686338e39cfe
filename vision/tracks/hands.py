"""Tells cards in a hand from cards on the table, by their shapes alone."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from vision.tracks.pose import Pose

RAISED = 0.07  # larger than the table's plane allows, by this part, beyond what is uncertain
TILTED = 0.09
BLUR = 3.5  # pixels of a card's width that a marker's corners leave open
FAN_CARDS = 4
FAN_STEP = 4, 25  # degrees from one card to the next
WHOLE_HAND = 7


def off_the_table(pose: Pose, lying: Sequence[Pose], width: int) -> bool:
    """Whether a card is raised or tilted, against the plane of the cards that are known to lie."""
    if not lying:
        return False
    nearest = min(lying, key=pose.distance)
    slant = abs(_slant(nearest))
    if abs(_slant(pose) - _slant(nearest)) > TILTED + 0.6 * slant + BLUR / pose.size:
        return True
    # On a plane in perspective, the cube root of a card's area is linear across the picture.
    # Its slope is bounded by the camera's tilt, which the cards' own shape shows.
    cosine = (1 - slant) / (1 + slant)
    slope = 0.2 + math.sqrt(1 - cosine**2) / max(cosine, 0.2)
    offsets = np.array([(other.at - pose.at) / width for other in lying])
    terms = np.column_stack([np.ones(len(lying)), offsets.real, offsets.imag]) / 0.02
    depths = np.array([_nearness(other) / _nearness(pose) for other in lying]) / 0.02
    spread = np.linalg.inv(terms.T @ terms + np.diag([0, slope**-2, slope**-2]))
    expected, error = (spread @ terms.T @ depths)[0], math.sqrt(spread[0, 0])
    return bool((expected + 1.5 * error) * (1 + RAISED + BLUR / pose.size) ** (2 / 3) < 1)


def like_a_hand(together: Sequence[Pose]) -> bool:
    """Cards that came at one moment. Tossed ones lie anyhow, and a fan turns by even steps."""
    if len(together) < FAN_CARDS:
        return False
    first = together[0]
    along = sorted(together, key=lambda pose: first.offset(pose.at).real)
    steps = [math.degrees(cmath.phase(one.turn(other))) / 2 for one, other in pairwise(along)]
    even = any(all(FAN_STEP[0] < way * step < FAN_STEP[1] for step in steps) for way in (1, -1))
    return even or len(together) >= WHOLE_HAND


def _nearness(pose: Pose) -> float:
    return math.cbrt(max(abs((pose.across.conjugate() * pose.down).imag), 1))


def _slant(pose: Pose) -> complex:
    """How a square is squeezed, and along which line, however it is turned. Zero when it is not."""
    round_part, squeezed_part = pose.across - 1j * pose.down, pose.across + 1j * pose.down
    return squeezed_part / round_part.conjugate() if round_part else 0j
