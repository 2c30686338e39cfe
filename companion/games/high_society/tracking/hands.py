"""Tells cards in a hand from cards on the table."""

import cmath
import math
from collections.abc import Sequence

import numpy as np

from companion.games.high_society.tracking.stays import Pose, Stay

RAISED = 0.07  # larger than the table's plane allows, by this part, beyond what is uncertain
TILTED = 0.09
FAN_CARDS = 4
FAN_DEGREES = 20
WHOLE_HAND = 7


def off_the_table(pose: Pose, lying: Sequence[Pose], width: int) -> bool:
    """Whether a card is raised or tilted, against the plane of the cards that are known to lie."""
    if not lying:
        return False
    nearest = min(lying, key=pose.distance)
    slant = abs(_slant(nearest))
    if abs(_slant(pose) - _slant(nearest)) > TILTED + 0.6 * slant + 1 / pose.size:
        return True
    # On a plane in perspective, the cube root of a marker's area is linear across the picture.
    # Its slope is bounded by the camera's tilt, which the markers' own shape shows.
    cosine = (1 - slant) / (1 + slant)
    slope = 0.2 + math.sqrt(1 - cosine**2) / max(cosine, 0.2)
    offsets = np.array([(other.at - pose.at) / width for other in lying])
    terms = np.column_stack([np.ones(len(lying)), offsets.real, offsets.imag]) / 0.02
    depths = np.array([_nearness(other) / _nearness(pose) for other in lying]) / 0.02
    spread = np.linalg.inv(terms.T @ terms + np.diag([0, slope**-2, slope**-2]))
    expected, error = (spread @ terms.T @ depths)[0], math.sqrt(spread[0, 0])
    return bool((expected + 1.5 * error) * (1 + RAISED + 1 / pose.size) ** (2 / 3) < 1)


def like_a_hand(together: Sequence[Stay]) -> bool:
    """Money that came at one moment: few bids have so many cards, and none is so neatly fanned."""
    if len(together) < FAN_CARDS:
        return False
    # Doubling an angle makes a card the same whichever of its two markers was read.
    turns = [(stay.pose.across / together[0].pose.across) ** 2 for stay in together]
    angles = [math.degrees(cmath.phase(turn)) / 2 for turn in turns]
    return len(together) >= WHOLE_HAND or max(angles) - min(angles) > FAN_DEGREES


def _nearness(pose: Pose) -> float:
    return math.cbrt(max(abs((pose.across.conjugate() * pose.down).imag), 1))


def _slant(pose: Pose) -> complex:
    """How a square is squeezed, and along which line, however it is turned. Zero when it is not."""
    round_part, squeezed_part = pose.across - 1j * pose.down, pose.across + 1j * pose.down
    return squeezed_part / round_part.conjugate() if round_part else 0j
