"""Our plain cards as each kind of printer puts them out."""

from functools import cache

import cv2

from companion.games.high_society.card_set import caption
from print.high_society.faces import face
from print.ink import spare_ink
from print.pdf import to_array

# By name: whether ink is saved, whether the printer has only black, and the language.
STYLES = {
    "colour": (False, False, "en"),
    "grey": (False, True, "ko"),
    "saved ink": (True, False, "ko"),
    "saved ink, grey": (True, True, "en"),
}


@cache
def plain_face(card, style="colour", dpi=120):
    save_ink, grey, lang = STYLES[style]
    picture = face(card, caption(card, lang), plain=True)
    pixels = to_array(spare_ink(picture) if save_ink else picture, dpi)
    if grey:
        pixels = cv2.cvtColor(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    # A printer's black is not ours, and it darkens the middle tones.
    return (24 + 220 * (pixels / 255) ** 1.25).astype("uint8")
