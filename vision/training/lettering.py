"""Invents how one deck writes its ranks."""

import cv2
import numpy as np

from vision.pixels import Array
from vision.playing.deck import LANGUAGES, UNFAMILIAR
from vision.training.art import Art, fitted, typeset
from vision.training.chance import Chance
from vision.training.glyphs import penned_rank

# Other countries' and other games' ranks, which the reader must own that it does not know.
_UNFAMILIAR_TEXTS = (*"CCEEFGLMNPTTUWXYSZ0&#$", "Kn", "11", "12", "13", "Ca", "II", "IV", "IX")
_WIDTHS = {"J": 0.85, "1": 0.75} | dict.fromkeys("AKQBDHRV", 1.1)


class Lettering:
    """A serif deck has serifs on every rank. An ordinary one is in English."""

    def __init__(self, art: Art, chance: Chance, ordinary: bool, serif: bool) -> None:
        self.art, self.chance = art, chance
        self.aspect = chance.triangular(0.42, 0.92, 0.6)
        self.ten_width = chance.uniform(1.0, 1.5)
        self.kind = chance.choices(("font", "pen", "deck"), (5, 4.2, 0 if serif else 0.8))[0]
        self.font = chance.choice(art.serif_fonts if serif else art.fonts)
        self.pen, self.serifs = chance.uniform(0.07, 0.19), serif or chance.odds(0.75)
        ways = [*LANGUAGES.values(), (UNFAMILIAR * 4,)]
        way = ways[0] if ordinary or serif else chance.choices(ways, (50, 11, 15, 13, 11))[0]
        self.signs = dict(zip("AJQK", chance.choice(way), strict=True))

    @property
    def is_english(self) -> bool:
        return all(rank == sign for rank, sign in self.signs.items())

    def sign(self, rank: str) -> str:
        return self.signs.get(rank, rank)

    def mask(self, rank: str, height: float, widest: float) -> Array:
        chance, sign = self.chance, self.sign(rank)
        aspect = self.aspect * chance.uniform(0.92, 1.08)
        aspect *= self.ten_width if sign == "T" else _WIDTHS.get(sign, 1)
        if sign == UNFAMILIAR:
            text = chance.choice(_UNFAMILIAR_TEXTS)
            mask, aspect = self._typeset(text), aspect * (1.1 if len(text) == 1 else 1.4)
        elif self.kind == "deck" and sign in self.art.ranks:
            mask = chance.choice(self.art.ranks[sign])
        elif self.kind != "font" or (sign == "T" and chance.odds(0.3)):
            pen = self.pen * (0.85 if sign == "T" else 1)
            mask = penned_rank(sign, chance, aspect * 0.9, pen, self.serifs)
        else:
            mask = self._typeset("10" if sign == "T" else sign)
        aspect = min(aspect, 1.25 * mask.shape[1] / mask.shape[0])
        return fitted(mask, min(height * aspect, widest), height)

    def _typeset(self, text: str) -> Array:
        mask = typeset(text, self.font)
        if mask.mean() < 110 and self.chance.odds(0.5):
            bolder = np.ones((self.chance.randint(1, 5), 6), np.uint8)
            mask = cv2.dilate(np.pad(mask, 4), bolder)[2:-2, 2:-2]
        return mask
