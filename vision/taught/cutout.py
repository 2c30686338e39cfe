"""Finds cards that nobody has named yet, by their edges, and straightens each."""

from collections.abc import Iterator

import cv2
import numpy as np

from vision.errors import Unreadable
from vision.photo import Pixels, grey, resized, shrunk
from vision.shapes import as_quad, covers, middle, overlap
from vision.sighting import Quad

SEARCH_SIDE = 1100
FACE_HEIGHT = 600  # as a deck is stored
LEAST_HEIGHT = 100
# A card's width over its height: as seen from a little aside, and as scanned.
SEEN_SHAPE, SCANNED_SHAPE = (0.5, 0.88), (0.58, 0.74)
LEAST_AREA = 0.004  # of the photo


def find_cards(pixels: Pixels) -> list[Quad]:
    """Cards that lie apart and wholly in view, in reading order, each clockwise from top left."""
    small = shrunk(pixels, SEARCH_SIDE)
    shapes = [card for mask in _masks(small) for card in _card_shapes(mask)]
    cards = _of_one_size([card for card in _outermost(shapes) if _has_print(cut_out(small, card))])
    return [
        as_quad(np.multiply(card, pixels.shape[1] / small.shape[1])) for card in _in_rows(cards)
    ]


def card_near(pixels: Pixels, guess: Quad) -> Quad:
    """The edge of the card that lies about where a finger put it, or else the guess."""
    return next((card for card in find_cards(pixels) if covers(card, middle(guess))), guess)


def holds_several(pixels: Pixels, cut: Quad) -> bool:
    """Whether this part of a photo takes in more than one card."""
    return sum(covers(cut, middle(card)) for card in find_cards(pixels)) > 1


def cut_out(pixels: Pixels, card: Quad) -> Pixels:
    top, right, bottom, left = _sides(np.array(card))
    shrink = min(FACE_HEIGHT / max(left, right), 1)
    width, height = round((top + bottom) / 2 * shrink), round((left + right) / 2 * shrink)
    flat = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    view = cv2.getPerspectiveTransform(np.array(card, np.float32) * np.float32(shrink), flat)
    return cv2.warpPerspective(resized(pixels, shrink), view, (width, height))


def face_in(pixels: Pixels) -> Pixels:
    """The one card in a picture, which may be a scan of it or a photo of it on a table."""
    if pixels.shape[1] > pixels.shape[0]:
        pixels = cv2.rotate(pixels, cv2.ROTATE_90_CLOCKWISE)
    height, width = pixels.shape[:2]
    cards = find_cards(pixels)
    if len(cards) == 1 and not _is_panel(cards[0], width, height):
        pixels = cut_out(pixels, cards[0])
    return as_face(pixels)


def as_face(card: Pixels) -> Pixels:
    """A straightened card at the size that is kept, if it could ever be known by this picture."""
    face = shrunk(card, FACE_HEIGHT)
    height, width = face.shape[:2]
    if height < LEAST_HEIGHT:
        raise Unreadable("face-too-small", limit=LEAST_HEIGHT)
    if not 0.4 < width / height <= 1:
        raise Unreadable("face-shape")
    if not _has_print(face):
        raise Unreadable("face-blank")
    return face


def _has_print(face: Pixels) -> bool:
    """Not so for the table between two cards, a napkin, or a face lost in glare."""
    middle_part = cv2.resize(grey(face), (80, 120), interpolation=cv2.INTER_AREA)[8:-8, 8:-8]
    edges = cv2.morphologyEx(middle_part, cv2.MORPH_GRADIENT, np.ones((3, 3)))
    return bool(np.percentile(edges, 99) > 0.22 * middle_part.mean())


def _is_panel(shape: Quad, width: int, height: int) -> bool:
    """Whether the shape is only part of the design of a card that fills the picture."""
    (left, top), (_, top_right), (right, _), _ = shape
    upright = abs(top - top_right) < 0.02 * width and abs(left + right - width) < 0.05 * width
    scanned = SCANNED_SHAPE[0] < width / height < SCANNED_SHAPE[1]
    speck = cv2.contourArea(np.array(shape, np.float32)) < 0.08 * width * height
    return scanned and (upright or speck)


def _masks(pixels: Pixels) -> Iterator[Pixels]:
    """Several guesses at what is not table: no one of them suits every table and light."""
    lab = cv2.cvtColor(cv2.GaussianBlur(pixels, (0, 0), 1.2), cv2.COLOR_BGR2Lab)
    rim = np.concatenate([lab[0], lab[-1], lab[:, 0], lab[:, -1]])
    off_table = (lab - np.median(rim, axis=0)).astype(np.float32)
    for weights in ((0.4, 1, 1), (0.1, 1.5, 1.5)):
        distance = np.linalg.norm(off_table * np.array(weights, np.float32), axis=2)
        for least in (8, 12, 18, 26, 38):
            yield cv2.morphologyEx(
                (distance > least).view(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3))
            )
    vivid = cv2.addWeighted(lab, 1, lab * np.array([0, 1, 1], np.uint8), 1, -64)
    for least in (12, 25, 50):
        yield cv2.morphologyEx(
            cv2.Canny(vivid, least, 2.5 * least), cv2.MORPH_CLOSE, np.ones((3, 3))
        )


def _card_shapes(mask: Pixels) -> Iterator[Quad]:
    height, width = mask.shape
    for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
        if len(contour) < 100 or (area := cv2.contourArea(contour)) < LEAST_AREA * mask.size:
            continue
        x, y, across, down = cv2.boundingRect(contour)
        if min(x, y) < 1 or x + across >= width or y + down >= height:
            continue
        if (corners := _corners(contour)) is None:
            continue
        top, right, bottom, left = _sides(corners)
        shaped = SEEN_SHAPE[0] < (top + bottom) / (left + right) < SEEN_SHAPE[1]
        even = 0.75 < top / bottom < 1.33 and 0.75 < left / right < 1.33
        if shaped and even and 0.94 < area / cv2.contourArea(corners) < 1.04:
            yield as_quad(corners)


def _corners(contour: Pixels) -> Pixels | None:
    """Where the four straight sides would meet, for a card's corners are round."""
    hull = cv2.convexHull(contour)
    rough = cv2.approxPolyDP(hull, 0.04 * cv2.arcLength(hull, True), True).reshape(-1, 2)
    if len(rough) != 4:
        return None
    points, lines = contour.reshape(-1, 2).astype(np.float32), []
    for start, end in zip(rough, np.roll(rough, -1, axis=0), strict=True):
        along = ((points - start) @ (1, 1j)) / ((end - start) @ (1, 1j))
        side = points[(np.abs(along.real - 0.5) < 0.38) & (np.abs(along.imag) < 0.1)]
        if len(side) < 8:
            return None
        dx, dy, x, y = cv2.fitLine(side, cv2.DIST_HUBER, 0, 0.01, 0.01).ravel().tolist()
        lines.append(np.cross((x, y, 1), (x + dx, y + dy, 1)))
    meets = np.cross(lines, np.roll(lines, 1, axis=0))
    if np.abs(meets[:, 2]).min() < 0.5:  # neighbouring sides that are nearly parallel
        return None
    corners = (meets[:, :2] / meets[:, 2:]).astype(np.float32)
    if cv2.contourArea(corners, oriented=True) < 0:
        corners = corners[::-1]
    # The top is the upper of the two short sides.
    sides = _sides(corners)
    short = (0, 2) if sides[0] + sides[2] < sides[1] + sides[3] else (1, 3)
    top = min(short, key=lambda side: corners[side, 1] + corners[(side + 1) % 4, 1])
    return np.roll(corners, -top, axis=0)


def _sides(corners: Pixels) -> list[float]:
    return [float(side) for side in np.linalg.norm(np.roll(corners, -1, axis=0) - corners, axis=1)]


def _area(shape: Quad) -> float:
    return cv2.contourArea(np.array(shape, np.float32))


def _outermost(shapes: list[Quad]) -> list[Quad]:
    """A card and not its printed frame, but the cards on a mat and not the mat."""
    distinct: list[list[Quad]] = []
    for shape in sorted(shapes, key=_area, reverse=True):
        if same := next((s for s in distinct if overlap(s[0], shape) > 0.88), None):
            same.append(shape)
        else:
            distinct.append([shape])
    cards: list[Quad] = []
    typical = [same[len(same) // 2] for same in distinct]
    for shape in typical:
        inside = [s for s in typical if _area(s) < _area(shape) / 3 and covers(shape, middle(s))]
        is_mat = sum(map(_area, inside)) > _area(shape) / 4 and len(inside) > 2
        if not is_mat and not any(covers(card, middle(shape)) for card in cards):
            cards.append(shape)
    return cards


def _of_one_size(shapes: list[Quad]) -> list[Quad]:
    def alike(shape: Quad) -> list[Quad]:
        return [other for other in shapes if 0.45 < _area(other) / _area(shape) < 2.2]

    return max(map(alike, shapes), key=lambda group: sum(map(_area, group)), default=[])


def _in_rows(cards: list[Quad]) -> list[Quad]:
    rows: list[list[Quad]] = []
    for card in sorted(cards, key=lambda card: middle(card)[1]):
        if rows and middle(card)[1] - middle(rows[-1][-1])[1] < _area(card) ** 0.5 / 2:
            rows[-1].append(card)
        else:
            rows.append([card])
    return [card for row in rows for card in sorted(row, key=middle)]
