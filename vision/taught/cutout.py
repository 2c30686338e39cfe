"""Finds the cards in a host's photo, which nobody has named yet, and straightens each."""

from collections.abc import Iterable

import cv2
import numpy as np

from vision.photo import Pixels, resized
from vision.pixels import Array, Pyramid, project
from vision.shapes import as_quad, covers, middle, overlap
from vision.sighting import Quad
from vision.taught.claims import Claims
from vision.taught.finder import Guess, guesses, guesses_near
from vision.taught.outlines import Outline, outlined, outlined_like
from vision.taught.rows import in_reading_order
from vision.taught.views import SQUARE, half_side, pose_of, side_lengths, straightened, to_pixels

FACE_HEIGHT = 600  # as a deck is stored
A_CARD, PLAINLY_A_CARD = 0.5, 0.92  # the outliner's scores
WHOLE = 0.8  # of a card, that must show for it to be taught
AROUND, AROUND_SIDE = 1.6, 200  # the view of a cut with its surroundings: times, and pixels


def find_cards(pixels: Pixels) -> list[Quad]:
    """Cards that lie wholly in view, in reading order, each clockwise from its top left."""
    pyramid = Pyramid(pixels)
    guessed = guesses(pyramid)
    cards = _cards(pyramid, guessed)
    plain = [
        _snapped(pyramid, card.corners)
        for card in cards
        if card.score > PLAINLY_A_CARD and card.shown > WHOLE
    ]
    if not plain:
        return in_reading_order([card.corners for card in cards if card.shown > WHOLE])
    return in_reading_order(plain + _faint_cards(pyramid, guessed, cards, plain))


def card_near(pixels: Pixels, guess: Quad) -> Quad:
    """The edge of the card that lies about where a finger put it, or else the guess."""
    return as_quad(_snapped(Pyramid(pixels), np.array(guess)))


def holds_several(pixels: Pixels, cut: Quad) -> bool:
    """Whether this part of a photo takes in more than one card."""
    corners = np.array(cut)
    top, right, bottom, left = side_lengths(corners).tolist()
    wide = min(max((top + bottom) / (left + right), 0.25), 4) ** 0.5
    size = round(AROUND_SIDE * wide), round(AROUND_SIDE / wide)
    around = straightened(Pyramid(pixels), pose_of(corners) @ np.diag([AROUND, AROUND, 1]), size)
    pyramid, place = Pyramid(around), as_quad(project(SQUARE / AROUND, to_pixels(size)))
    cards = [as_quad(card.corners) for card in _cards(pyramid, guesses(pyramid))]
    if any(overlap(card, place) > 0.75 for card in cards):
        return False
    return sum(covers(place, middle(card)) for card in cards) > 1


def cut_out(pixels: Pixels, card: Quad) -> Pixels:
    top, right, bottom, left = side_lengths(np.array(card)).tolist()
    shrink = min(FACE_HEIGHT / max(left, right), 1)
    width, height = round((top + bottom) / 2 * shrink), round((left + right) / 2 * shrink)
    flat = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    view = cv2.getPerspectiveTransform(np.array(card, np.float32) * np.float32(shrink), flat)
    return cv2.warpPerspective(resized(pixels, shrink), view, (width, height))


def _cards(pyramid: Pyramid, guessed: list[Guess]) -> list[Outline]:
    claims = Claims(pyramid.shape)
    found = sorted(outlined(pyramid, guessed), key=lambda card: -card.score)
    likely = _of_one_size([card for card in found if card.score > A_CARD])
    return [card for card in likely if claims.claim(card)]


def _faint_cards(
    pyramid: Pyramid, guessed: list[Guess], cards: list[Outline], plain: list[Array]
) -> list[Array]:
    """Cards of the table's own colour, whose shape is taken from the nearest plain one."""
    claims = Claims(pyramid.shape, most_shared=0.2)
    for card in cards:
        if card.score > PLAINLY_A_CARD:
            claims.claim(card)
    found = []
    rest = [
        guess for guess in guessed + guesses_near(pyramid, plain) if not claims.holds(guess.seed)
    ]
    for outline in outlined(pyramid, rest):
        model = min(plain, key=lambda card: np.linalg.norm(card.mean(axis=0) - outline.seed))
        for _ in range(2):
            outline = next(iter(outlined_like(pyramid, outline, model)), outline)
        if abs(np.log(outline.size / half_side(model))) < 0.15:
            found.append(outline)
    found.sort(key=lambda card: -card.score)
    return [
        card.corners
        for card in found
        if card.score > A_CARD and card.shown > WHOLE and claims.claim(card)
    ]


def _snapped(pyramid: Pyramid, corners: Array) -> Array:
    """The median of the outliner's answers from all four sides, which is steadier than one."""
    seed = corners.mean(axis=0)
    looks = [
        np.roll(outline.corners, turns, 0)
        for turns in range(4)
        for outline in outlined(pyramid, [Guess(np.roll(corners, -turns, 0), seed, 1)])
        if outline.score > A_CARD
    ]
    return np.asarray(np.median(looks, axis=0)) if len(looks) > 1 else corners


def _of_one_size(cards: list[Outline]) -> list[Outline]:
    """Leaves out a box lid, a phone or a mat beside them."""
    sizes, scores = (
        np.array([card.size for card in cards]),
        np.array([card.score for card in cards]),
    )
    groups = np.abs(np.log(sizes[:, None] / sizes)) < 0.36
    best: Iterable[bool] = max(
        groups, key=lambda group: (sizes * scores**8)[group].sum(), default=[]
    )
    return [card for card, alike in zip(cards, best, strict=True) if alike]
