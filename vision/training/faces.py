"""Invents a deck's look, and draws its cards."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from vision.pixels import Array
from vision.playing.deck import JOKER, SUITS
from vision.training.art import Art, fitted, plain, scribble, stamp, typeset
from vision.training.chance import Chance, Colour
from vision.training.glyphs import drawn_suit
from vision.training.lettering import Lettering
from vision.training.tops import braids, grained

HEIGHT = 320
_IMPRINTS = ("PLAYING CARD CO", "POKER", "No 92 CLUB", "Made in Europe", "BRIDGE", "4071-K")
_SIDES = [(x, y) for x in (-1.0, 1.0) for y in (-1.0, 1.0)]
_SIX = [*_SIDES, (-1.0, 0.0), (1.0, 0.0)]
_EIGHT = _SIDES + [(x, y / 3) for x, y in _SIDES]
PIPS: dict[str, list[list[tuple[float, float]]]] = {
    "2": [[(0, -1), (0, 1)]],
    "3": [[(0, -1), (0, 0), (0, 1)]],
    "4": [_SIDES],
    "5": [[*_SIDES, (0, 0)]],
    "6": [_SIX],
    "7": [[*_SIX, (0, -0.5)]],
    "8": [[*_SIX, (0, -0.5), (0, 0.5)]] * 4 + [_EIGHT],
    "9": [[*_EIGHT, (0, 0)]] * 6 + [[*_EIGHT, (0, -0.67)]],
    "T": [[*_EIGHT, (0, -0.67), (0, 0.67)]],
}


@dataclass
class Face:
    """A flat thing to lay on the table. Only a playing card's front has `card` and indices."""

    picture: Array
    card: str | None = None
    # Each index is the middle of its rank, then of its suit.
    indices: list[Array] = field(default_factory=list)
    mask: Array | None = None  # None for a card's rounded rectangle
    sign: str | None = None  # how its rank is written
    beside: float = 0  # how far to the right of the rank its suit stands, if not under it


class Deck:
    """One maker's choices of paper, ink, lettering and layout."""

    def __init__(self, art: Art, chance: Chance, ordinary: bool = False) -> None:
        self.art, self.chance = art, chance
        between = chance.uniform
        self.long = not ordinary and chance.odds(0.1)
        self.width = round(HEIGHT * (between(0.52, 0.62) if self.long else between(0.63, 0.74)))
        # Like the deck in the game's own box: orange diamonds, grey clubs and serif ranks.
        self.boxed = not ordinary and chance.odds(0.14)
        self.dark = not (ordinary or self.boxed) and chance.odds(0.12)
        self.paper, self.inks = _colours(chance, self.dark, ordinary or self.boxed)
        if self.boxed:
            self.inks["d"] = chance.near(chance.choice(((25, 130, 240), (40, 150, 235))), 24)
            self.inks["c"] = chance.near((120, 118, 116), 34)
        self.lettering = Lettering(art, chance, ordinary, serif=self.boxed)
        self.font = self.lettering.font
        self.jumbo = not self.long and chance.odds(0.22)
        heights = (0.14, 0.22) if self.jumbo else (0.05, 0.09) if self.long else (0.068, 0.135)
        self.rank_height = HEIGHT * between(*heights)
        self.suit_height = self.rank_height * chance.triangular(0.48, 1.05, 0.68)
        gap = self.rank_height * chance.triangular(0.04, 0.4, 0.14)
        self.span = (self.rank_height + self.suit_height) / 2 + gap
        self.column = self.rank_height * max(self.lettering.aspect * 1.15, 0.62)
        self.x = self.column / 2 + between(3, 14)
        self.y = self.rank_height / 2 + between(8, 22)
        # Continental decks have four indices, close to the pips and inside the courts' frames.
        foreign = self.long or not self.lettering.is_english
        self.continental = not (ordinary or self.jumbo) and chance.odds(0.7 if foreign else 0.15)
        self.suit_beside = not (ordinary or self.continental) and chance.odds(0.17)
        self.four_corners = chance.odds(0.9 if self.continental else 0.2) and not self.suit_beside
        self.suit_aspect = between(0.7, 1.02)
        self.suits = {suit: self._suit(suit) for suit in SUITS}
        self.pips = self.suits if chance.odds(0.6) else {s: self._suit(s) for s in SUITS}
        self.pip_height = HEIGHT * (between(0.1, 0.16) if self.jumbo else between(0.14, 0.21))
        self.layout = chance.choices(("pips", "one pip", "picture"), (88, 5, 7))[0]
        self.framed = chance.odds(0.5 if self.jumbo else 0.04)
        self.clearance = between(-6, 10)
        self.blank = plain(self.width, HEIGHT, self.paper)
        if not ordinary and chance.odds(0.1):  # foil, linen or stains
            self.blank = grained(chance, (self.width, HEIGHT), self.paper, chance.spread(3, 14))
        if not ordinary and chance.odds(0.06):
            edge = chance.choice((chance.colour(), self.inks["s"]))
            cv2.rectangle(self.blank, (0, 0), (self.width, HEIGHT), edge, chance.randint(3, 12))

    def draw(self, card: str) -> Face:
        sheet = self.blank.copy()
        if card == JOKER:
            return self._joker(sheet)
        rank, suit = card[0], card[1]
        ink = self.inks[suit]
        if self.layout == "picture":
            self._picture(sheet)
        elif rank in "JQK":
            self._court(sheet, rank, suit)
        elif rank == "A" or self.layout == "one pip":
            self._ace(sheet, suit)
        else:
            self._pips(sheet, rank, suit)
        height = self.suit_height
        sign = self.lettering.mask(rank, self.rank_height, 2 * self.x - 4)
        pip = fitted(self.suits[suit], height * self._suit_width(suit), height)
        beside, down = 0.0, self.span
        if self.suit_beside:
            gap = self.rank_height * self.chance.uniform(0.06, 0.3)
            beside = (sign.shape[1] + pip.shape[1]) / 2 + gap
            down = (self.rank_height - height) * self.chance.uniform(-0.3, 0.5)
        indices = self._corners(sheet, [(sign, 0, 0), (pip, beside, down)], ink, self.four_corners)
        return Face(sheet, card, indices, sign=self.lettering.sign(rank), beside=beside)

    def _corners(
        self, sheet: Array, marks: list[tuple[Array, float, float]], ink: Colour, four: bool
    ) -> list[Array]:
        """Each mark comes with its distance to the right of the rank, and below it."""
        indices = []
        far = np.array([self.width - 1, HEIGHT - 1])
        for x in (self.x, far[0] - self.x) if four else (self.x,):
            for mask, right, down in marks:
                stamp(sheet, mask, x + right, self.y + down, ink)
                stamp(sheet, mask[::-1, ::-1], far[0] - x - right, far[1] - self.y - down, ink)
            index = np.array([(x, self.y), (x, self.y + self.span)])
            indices += [index, far - index]
        return indices

    def _suit(self, suit: str) -> Array:
        if self.art.suits and self.chance.odds(0.2):
            return self.chance.choice(self.art.suits[suit])
        mask = drawn_suit(suit, self.chance)
        if self.chance.odds(0.05):  # shaded or hollow, as on designers' decks
            inner = cv2.erode(np.pad(mask, 1), np.ones((17, 17), np.uint8))[1:-1, 1:-1]
            inner[:, : self.chance.choice((0, inner.shape[1] // 2))] = 0
            mask = cv2.subtract(mask, (inner * self.chance.uniform(0.3, 1)).astype(np.uint8))
        return mask

    def _suit_width(self, suit: str) -> float:
        return self.suit_aspect * {"d": 0.9, "c": 1.08}.get(suit, 1)

    def _pip(self, suit: str, height: float) -> Array:
        return fitted(self.pips[suit], height * self._suit_width(suit), height)

    def _panel(self) -> tuple[int, int]:
        """The left and top margins of the part between the indices."""
        left = self.x + self.column / 2 + self.chance.uniform(1, 7)
        top = self.chance.uniform(16, 44)
        if self.suit_beside:
            left, top = left * self.chance.uniform(0.4, 1), self.y + self.rank_height / 2 + 5
        return round(min(left, self.width * 0.33)), round(top)

    def _frame(self, sheet: Array, left: int, top: int, fill: bool = False) -> None:
        corners = (left, top), (self.width - 1 - left, HEIGHT - 1 - top)
        if fill and not self.dark:
            cv2.rectangle(sheet, *corners, self.chance.near((175, 228, 238), 16), -1)
        ink = self.chance.choice((self.inks["s"], self.inks["h"], (150, 70, 40)))
        cv2.rectangle(sheet, *corners, ink, self.chance.choice((1, 1, 2)))

    def _pips(self, sheet: Array, rank: str, suit: str) -> None:
        pip = self._pip(suit, self.pip_height)
        if self.framed:
            self._frame(sheet, *self._panel(), fill=self.chance.odds(0.5))
        inner = self.x + self.column / 2 + self.clearance + 4 + pip.shape[1] / 2
        across = max(self.width / 2 - inner, pip.shape[1] * 0.6)
        down = HEIGHT * self.chance.uniform(*((0.2, 0.31) if self.jumbo else (0.28, 0.345)))
        if self.continental:
            down = HEIGHT * self.chance.uniform(0.3, 0.385)
        elif self.suit_beside:
            down = min(down, HEIGHT / 2 - self.y - (self.rank_height + len(pip)) / 2 - 3)
        for x, y in self.chance.choice(PIPS[rank]):
            at = self.width / 2 + x * across, HEIGHT / 2 + y * down
            stamp(sheet, pip[::-1] if y > 0 else pip, *at, self.inks[suit])

    def _ace(self, sheet: Array, suit: str) -> None:
        chance, middle = self.chance, (self.width / 2, HEIGHT / 2)
        if self.continental and chance.odds(0.2):  # a view of a town
            self._picture(sheet)
        if not chance.odds(0.7 if suit == "s" else 0.2):
            stamp(sheet, self._pip(suit, self.pip_height), *middle, self.inks[suit])
            return
        pip = self._pip(suit, chance.uniform(80, 150 if self.jumbo else 175))
        ink = plain(pip.shape[1], pip.shape[0], self.inks[suit])
        scribble(ink, chance, [self.paper, self.inks[suit]], chance.choice((0, 20, 50)))
        stamp(sheet, pip, *middle, ink)
        size = chance.uniform(7, 18)
        for line in range(chance.randint(0, 3)):
            words = typeset(chance.choice(_IMPRINTS), self.font)
            words = fitted(words, min(size * words.shape[1] / len(words), self.width / 2), size)
            stamp(sheet, words, middle[0], 248 + 1.3 * size * line, self.inks[suit])

    def _court(self, sheet: Array, rank: str, suit: str) -> None:
        chance = self.chance
        left, top = self._panel()
        clear = left
        if self.continental and chance.odds(0.75):
            left = max(round(self.x - self.column / 2 - chance.uniform(0, 5)), 3)
            top = max(round(self.y - self.rank_height / 2 - chance.uniform(2, 6)), 3)
        elif chance.odds(0.15) and not (self.jumbo or self.suit_beside):
            left = clear = left - round(self.column * 0.4)
        size = self.width - 2 * left, HEIGHT - 2 * top
        if self.art.courts and chance.odds(0.8):
            figure = cv2.resize(chance.choice(self.art.courts[rank]), size)
            figure = cv2.flip(figure, 1) if chance.odds(0.5) else figure
            ink, mask = cv2.cvtColor(figure, cv2.COLOR_BGRA2BGR), figure[..., 3]
            mixing = np.eye(3, 4) * chance.uniform(0.6, 1) + chance.arrays.normal(0, 0.09, (3, 4))
            if self.dark or chance.odds(0.12):
                mixing = np.outer(chance.choice(list(self.inks.values())), (-1e-3, -1e-3, 0, 1))
            stamp(sheet, mask, self.width / 2, HEIGHT / 2, cv2.transform(ink, mixing))
        else:
            panel = plain(*size, self.paper)
            scribble(panel, chance, [*self.inks.values(), (40, 200, 235), (160, 80, 30)], 70)
            panel[-(size[1] // 2) :] = panel[: size[1] // 2][::-1, ::-1]
            sheet[top:-top, left:-left] = panel
        trim = [*self.inks.values(), self.paper, (40, 200, 235)]
        braids(sheet[top:-top, left:-left], self.art, chance, trim, chance.choice((0, 0, 2, 4)))
        if left < clear:
            self._clear_corners(sheet, clear, round(self.y + self.span + self.suit_height / 2 + 4))
        if chance.odds(0.8):
            self._frame(sheet, left, top)
        if chance.odds(0.85):
            pip = self._pip(suit, self.pip_height * chance.uniform(0.75, 1))
            x, y = clear + pip.shape[1] / 2 + chance.uniform(1, 8), top + pip.shape[0] / 2 + 6
            x = x if chance.odds(0.8) else self.width - x
            halo = fitted(pip, pip.shape[1] + 12, pip.shape[0] + 12)
            for mask, colour in ((halo, self.paper), (pip, self.inks[suit])):
                stamp(sheet, mask, x, y, colour)
                stamp(sheet, mask[::-1], self.width - x, HEIGHT - y, colour)

    def _clear_corners(self, sheet: Array, width: int, height: int) -> None:
        for rows in (np.s_[:height], np.s_[-height:]):
            for columns in (np.s_[:width], np.s_[-width:]):
                sheet[rows, columns] = self.blank[rows, columns]

    def _picture(self, sheet: Array) -> None:
        chance = self.chance
        left, top = self._panel()
        size = self.width - 2 * left, HEIGHT - 2 * top
        if chance.odds(0.5):
            panel = plain(*size, chance.colour())
            scribble(panel, chance, [chance.colour() for _ in range(4)], 30)
            sheet[top:-top, left:-left] = panel
        figure = fitted(self.art.picture(chance), size[0], size[1] * chance.uniform(0.5, 0.9))
        ink = chance.choice((self.inks["s"], chance.colour()))
        stamp(sheet, figure, self.width / 2, HEIGHT / 2, ink)

    def _joker(self, sheet: Array) -> Face:
        chance = self.chance
        self._picture(sheet)
        word = chance.choices(("JOKER", "Joker", "JOLLY", "★JOKER"), (12, 1, 1, 2))[0]
        step = self.span * chance.uniform(0.42, 0.7)
        size = step * chance.uniform(0.72, 0.92)
        if chance.odds(0.1):  # the word on its side
            mask = fitted(np.rot90(typeset(word[-5:], self.font), -1), size * 1.2, step * 4)
            marks = [(mask, 0.0, step * 1.5)]
        else:
            marks = []
            for place, letter in enumerate(word):
                mask = _star() if letter == "★" else typeset(letter, self.font)
                height = size * (chance.choice((1, 1, 1.5)) if place == 0 else 1)
                width = min(height * mask.shape[1] / mask.shape[0], self.column)
                marks.append((fitted(mask, width, height), 0, place * step - (height - size) / 2))
        ink = self.inks[chance.choice("sh")]
        return Face(sheet, JOKER, self._corners(sheet, marks, ink, four=False), sign=JOKER)


def _star() -> Array:
    turns = np.arange(10) * np.pi / 5
    points = np.stack([np.sin(turns), -np.cos(turns)], 1) * np.tile([[30], [12]], (5, 1)) + 30
    return cv2.fillPoly(np.zeros((56, 61), np.uint8), [points.astype(np.int32)], 255)


def _colours(chance: Chance, dark: bool, ordinary: bool) -> tuple[Colour, dict[str, Colour]]:
    if dark:
        pale = chance.near(chance.choice([(220, 220, 220)] * 3 + [(90, 180, 215)]), 25)
        warm = chance.choice(
            ((50, 170, 230), (50, 45, 210), (50, 45, 210), chance.colour(90), pale)
        )
        warm = chance.near(warm, 20)
        return chance.near((32, 30, 30), 22), {"s": pale, "c": pale, "h": warm, "d": warm}
    paper = chance.near((238, 241, 242), 12)
    black = chance.near((30, 26, 26), 22)
    red = chance.near(chance.choice(((42, 34, 205), (45, 35, 165), (50, 62, 230))), 20)
    inks = {"s": black, "c": black, "h": red, "d": red}
    if ordinary:
        return paper, inks
    if chance.odds(0.1):  # aged paper, gold or silver foil
        paper = chance.near(chance.choice(((170, 215, 232), (90, 180, 215), (190, 190, 190))), 18)
    if chance.odds(0.13):
        inks["d"] = chance.near(chance.choice(((200, 90, 25), (25, 130, 240), (30, 170, 225))), 22)
        inks["c"] = chance.near(chance.choice(((55, 135, 30), (115, 115, 115), (160, 80, 25))), 22)
    elif chance.odds(0.02):
        inks = {suit: chance.colour(0, 170) for suit in SUITS}
    return paper, inks
