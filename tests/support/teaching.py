"""Photos of the drawn deck, laid out for teaching, and the taps that send and save one."""

import cv2
import numpy as np
from playwright.sync_api import expect

from tests.vision import drawn_deck, tables

HEIGHT = 260
STEP = (HEIGHT * 0.9, HEIGHT * 1.2)


def middle(row, column):
    return STEP[0] * (column + 0.8), STEP[1] * (row + 0.7)


def corners(row, column, across=1):
    """Of the card at that place, or of `across` neighbours together."""
    (x, y), (width, height) = middle(row, column), drawn_deck.SIZE
    half = HEIGHT * width / height / 2
    left, right = x - half, x + half + STEP[0] * (across - 1)
    top, bottom = y - HEIGHT / 2, y + HEIGHT / 2
    return [[left, top], [right, top], [right, bottom], [left, bottom]]


def laid_out(*rows, slant=0.0):
    """Each row lists cards or pictures; None leaves a gap."""
    rng = np.random.default_rng(2)
    size = STEP[0] * (max(map(len, rows)) + 0.6), STEP[1] * (len(rows) + 0.4)
    table = tables.wood(rng, tuple(map(round, size)))
    for row, cards in enumerate(rows):
        for column, card in enumerate(cards):
            if card is not None:
                face = drawn_deck.face(card) if isinstance(card, str) else card
                tables.lay(table, face, *middle(row, column), HEIGHT, rng.uniform(-2, 2))
    return tables.photographed(rng, table, slant=slant)


def shown_card(picture, among):
    """The drawn card that a picture looks most like, the same way up."""

    def small(pixels):
        return cv2.resize(pixels, (33, 48), interpolation=cv2.INTER_AREA).astype(float).ravel()

    seen = small(cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_COLOR))
    faces = {card: drawn_deck.face(card) for card in among}
    faces |= {f"{card} upside down": face[::-1, ::-1] for card, face in faces.items()}
    return max(faces, key=lambda card: np.corrcoef(seen, small(faces[card]))[0, 1])


def upload(page, button, pixels):
    with page.expect_file_chooser() as chooser:
        page.click(button)
    photo = {"name": "photo", "mimeType": "image/jpeg", "buffer": tables.as_jpeg(pixels)}
    with page.expect_response(lambda reply: reply.request.method == "POST"):
        chooser.value.set_files(photo)
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def save(page):
    with page.expect_navigation():
        page.click("#save")
