"""Teaching a boxed High Society: its cards' names and pictures."""

import re

from companion.errors import Invalid
from companion.games.high_society.cards import LOTS, MONEY, PRESTIGE, lot
from companion.typed import COLOURS, colour, fold, shown
from vision.taught import BACK

# What is photographed together, in the order in which it is laid out.
SETS = {
    "status": LOTS,
    **{each: tuple(f"money-{each}-{value}" for value in MONEY) for each in COLOURS},
    BACK: (BACK,),
}
TEACHABLE = tuple(card for cards in SETS.values() for card in cards)
_OTHER_NAMES = {"뒷면": BACK, "prestige": PRESTIGE[0], "명성": PRESTIGE[0]}


def card_named(text: str) -> str:
    """A card, as a person would name its picture: `item-7`, `Item 07`, `mint_25`, `뒷면`."""
    name = re.sub(r"(?<!\d)0+(?=\d)", "", fold(text))
    money = re.fullmatch(r"(?:money-|돈-)?(\D+?)-?(\d+)", name)
    try:
        if money and (card := f"money-{colour(money[1])}-{money[2]}") in TEACHABLE:
            return card
    except Invalid:
        pass  # `item-7` has the same shape
    try:
        return BACK if name == BACK else _OTHER_NAMES.get(name) or lot(name)
    except Invalid:
        raise Invalid("not-a-card-name", name=shown(text)) from None


def face_from(data: bytes, already_cut: bool = False) -> bytes:
    """A card's picture as a deck keeps it: found, straightened, checked and small."""
    from vision.photo import jpeg, open_photo
    from vision.taught.cutout import as_face, face_in

    pixels = open_photo(data).pixels
    return jpeg(as_face(pixels) if already_cut else face_in(pixels))
