"""A drawn photo of a finished game of High Society, for visitors who have no cards."""

from functools import cache

# Each player's lots and money left. Orange has the most points, and the least money.
PLAYERS = {
    "purple": (("item-3", "item-9", "fake", "prestige-1"), (2, 6, 15, 20)),
    "blue": (("item-7", "item-2", "item-4"), (1, 8, 12, 25)),
    "orange": (("item-10", "item-6", "prestige-2"), (1, 3, 4)),
    "mint": (("item-8", "item-5", "damage"), (4, 10, 15, 20, 25)),
}
LAST_RED = "prestige-3"

SIZE = (2100, 1575)
CARD = (178, 249)
# Where each player's cards begin, and whether they face the photographer.
PLACES = ((680, 490, 180), (1920, 490, 180), (1500, 1085, 0), (180, 1085, 0))
LOT_STEP, MONEY_STEP, ROW_STEP = 170, 110, 275


@cache
def sample_photo() -> bytes:
    import cv2
    import numpy as np

    from companion.games.high_society.simulation.renderer import plain_face
    from vision.photo import jpeg

    rng = np.random.default_rng(7)
    grain = sum(cv2.resize(rng.normal(0, 6, (rows, 6)), SIZE) for rows in (16, 110, 600))
    table = np.clip(np.dstack([grain] * 3) + np.array([44, 72, 112]), 0, 255).astype(np.uint8)

    def lay(card: str, x: float, y: float, turn: float) -> None:
        face = cv2.resize(plain_face(card), CARD, interpolation=cv2.INTER_AREA)
        centre = (face.shape[1] / 2, face.shape[0] / 2)
        move = cv2.getRotationMatrix2D(centre, turn + rng.uniform(-3, 3), 1)
        for shift, picture in ((3, np.full_like(face, 30)), (0, face)):  # its shadow, then itself
            at = move + np.array([(0, 0, x - centre[0] + shift), (0, 0, y - centre[1] + shift)])
            cv2.warpAffine(picture, at, SIZE, table, borderMode=cv2.BORDER_TRANSPARENT)

    for (colour, (lots, money)), (x, y, turn) in zip(PLAYERS.items(), PLACES, strict=True):
        way = -1 if turn else 1
        for index, card in enumerate(lots):
            lay(card, x + way * index * LOT_STEP, y, turn)
        for index, value in enumerate(money):
            lay(f"money-{colour}-{value}", x + way * index * MONEY_STEP, y + way * ROW_STEP, turn)
    lay(LAST_RED, SIZE[0] / 2, SIZE[1] / 2, 20)

    lamp = cv2.resize(np.array([(0.7, 0.85, 0.7), (0.85, 1, 0.85), (0.75, 0.9, 0.75)]), SIZE)
    return jpeg((cv2.GaussianBlur(table, (0, 0), 0.6) * lamp[..., None]).astype(np.uint8), 80)
