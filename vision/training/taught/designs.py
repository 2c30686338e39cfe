"""Invents boxed decks. Their faces share a frame, and many differ only in a numeral or a colour."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.pixels import Array
from vision.playing.deck import RANKS, SUITS
from vision.training.art import Art, fitted, plain, stamp, typeset
from vision.training.chance import Chance, Colour
from vision.training.faces import HEIGHT, Deck
from vision.training.taught.paintings import figure, hued, ornament, painting, palette, wash
from vision.training.tops import BLACK, grained

FACES = 12  # in a drawn deck
_NUMERALS = "1 2 3 4 5 6 7 8 10 12 13 15 16 18 20 25 26 30 50 -5 x2".split()  # noqa: SIM905
_WHITE, _CREAM = (240, 242, 243), (190, 220, 235)


@dataclass(frozen=True)
class _Badge:
    """A place for the numeral."""

    x: float
    y: float
    height: float
    upside_down: bool = False


def deck_faces(art: Art, chance: Chance) -> list[Array]:
    """`FACES` pictures, no two of them the same."""
    if chance.odds(0.28):
        deck, first = Deck(art, chance), chance.randrange(len(RANKS))
        ranks = [RANKS[(first + step) % len(RANKS)] for step in range(chance.choice((3, 4, 6)))]
        cards = chance.sample([rank + suit for rank in ranks for suit in SUITS], FACES)
        return [deck.draw(card).picture for card in cards]
    design = Design(art, chance)
    pictures, colours = chance.choices(
        ((FACES, 1), (FACES, 3), (1, 1), (1, 2), (1, 3), (1, 4), (3, 1)),
        (20, 8, 28, 18, 12, 8, 6),
    )[0]
    hues = chance.random() + np.cumsum([chance.uniform(0.08, 0.25) for _ in range(colours)])
    bodies = [design.body() for _ in range(pictures)]
    numerals = chance.sample(_NUMERALS, FACES)
    return [
        design.face(
            bodies[number % pictures],
            numerals[number if pictures > 1 else number // colours],
            float(hues[number % colours]) if colours > 1 or design.engraved else None,
            numbered=pictures < FACES or design.numbered,
        )
        for number in range(FACES)
    ]


def back(art: Art, chance: Chance, width: int) -> Array:
    inks = palette(chance)
    if chance.odds(0.3):
        sheet = painting(art, chance, (width, HEIGHT), inks)
    else:
        ground, ink = chance.choice(inks), chance.choice((inks[-1], _WHITE, chance.colour()))
        sheet = ornament(art, chance, (width, HEIGHT), ground, ink)
        if chance.odds(0.2):
            sheet = plain(width, HEIGHT, ground)
        if chance.odds(0.5):
            middle = width // 2, HEIGHT // 2
            axes = chance.randint(30, width // 2), chance.randint(30, 140)
            cv2.ellipse(sheet, middle, axes, 0, 0, 360, ink, chance.choice((-1, 2, 5)), cv2.LINE_AA)
    edge = chance.choice((_WHITE, BLACK, *inks))
    return cv2.rectangle(sheet, (0, 0), (width - 1, HEIGHT - 1), edge, chance.randint(1, 34))


class Design:
    """One publisher's choices of paper, frame, picture window, lettering and numerals."""

    def __init__(self, art: Art, chance: Chance) -> None:
        self.art, self.chance = art, chance
        self.width = round(HEIGHT * chance.uniform(0.6, 0.76))
        self.size = self.width, HEIGHT
        self.inks = palette(chance)
        self.paper = chance.near(chance.choice((_WHITE, _WHITE, _CREAM, _CREAM, self.inks[-1])), 14)
        self.ink = chance.near(chance.choice((BLACK, self.inks[0], self.inks[1])), 15)
        self.font = chance.choice(art.fonts)
        self.border = chance.choice((0, 0, chance.randint(3, 10), chance.randint(8, 20)))
        self.edge = chance.choice((self.paper, self.paper, _WHITE, BLACK, BLACK, *self.inks[::3]))
        self.text_box = chance.odds(0.25)
        self.titles = [chance.uniform(0.07, 0.11)] * chance.odds(0.45)
        self.titles += [chance.uniform(0.55, 0.9)] * chance.odds(0.35)
        self.prose = _prose(art, chance)
        self.ground = self._ground()
        self.window = self._window()
        self.symmetric = not self.text_box and chance.odds(0.25)
        self.engraved = chance.odds(0.3)
        self.coloured_part = chance.choice(("all", "all", "ground", "window"))
        self.tone = chance.uniform(0.4, 0.95), chance.uniform(0.35, 0.85)
        self.numbered = chance.odds(0.6)
        self.badges = self._badges()
        self.plate = chance.choice(("disc", "disc", "square", "halo"))
        self.reversed = chance.odds(0.25)
        self.narrow = chance.uniform(0.6, 1.1)
        self.own_inks = chance.odds(0.6)
        self.style = chance.choices(("painting", "ornament", "bare"), (72, 19, 9))[0]

    def body(self) -> Array:
        """A face without its numerals."""
        chance, sheet = self.chance, self.ground.copy()
        inks = palette(chance) if self.own_inks else self.inks
        x, y, across, down = cv2.boundingRect(self.window)
        window, middle = self.window[y : y + down, x : x + across], (x + across / 2, y + down / 2)
        if self.style != "painting":
            picture = plain(across, down, self.inks[3])
            if self.style == "ornament":
                picture = ornament(self.art, chance, (across, down), inks[1], inks[-1])
            figure(picture, self.art, chance, inks)
        else:
            picture = painting(self.art, chance, (across, down), inks)
        stamp(sheet, window, middle[0] - 0.5, middle[1] - 0.5, picture)
        if self.text_box:
            self._text(sheet, round(HEIGHT * 0.62), HEIGHT - self.border - 18, 9)
        for at in self.titles:
            self._text(sheet, round(HEIGHT * at) - 11, round(HEIGHT * at) + 11, 14)
        if self.symmetric:
            sheet[HEIGHT // 2 :] = sheet[: HEIGHT // 2][::-1, ::-1]
        return sheet

    def face(self, body: Array, numeral: str, hue: float | None, numbered: bool) -> Array:
        sheet, ink = body.copy(), self.ink
        if hue is not None:
            ink = hued(hue, *self.tone)
            sheet = self._coloured(sheet, ink)
            ink = hued(hue, self.tone[0], 0.7 * self.tone[1]) if self.engraved else self.ink
        if self.border:
            cv2.rectangle(sheet, (0, 0), (self.width - 1, HEIGHT - 1), self.edge, 2 * self.border)
        ink, paper = (self.paper, ink) if self.reversed else (ink, self.paper)
        for badge in self.badges if numbered else ():
            self._numeral(sheet, badge, numeral, ink, paper)
        return sheet

    def _coloured(self, sheet: Array, ink: Colour) -> Array:
        """Printed in one ink, as a banknote is: all over, or only in or round the window."""
        stops = [np.multiply(ink, 0.6 if self.engraved else 0.35), ink, self.paper]
        ramp = cv2.resize(np.array([stops], np.uint8), (256, 1))
        grey = cv2.cvtColor(sheet, cv2.COLOR_BGR2GRAY)
        grey = cv2.addWeighted(grey, 0.4, cv2.equalizeHist(grey), 0.6, 0)
        toned = cv2.LUT(cv2.merge([grey] * 3), ramp)
        toned = cv2.addWeighted(toned, 0.88, plain(*self.size, ink), 0.12, 0)
        if self.engraved or self.coloured_part == "all" or self.window.mean() > 200:
            return toned
        part = self.window if self.coloured_part == "window" else 255 - self.window
        return cv2.copyTo(toned, part, sheet)

    def _ground(self) -> Array:
        chance, kind = self.chance, self.chance.randrange(5)
        base = chance.choice((self.paper, self.paper, *self.inks[::2]))
        if kind == 0:
            sheet = ornament(self.art, chance, self.size, base, chance.choice(self.inks))
        elif kind == 1:
            sheet = wash(chance, self.size, [chance.near(base, 45) for _ in range(3)])
        else:
            sheet = grained(chance, self.size, base, chance.spread(0.5, 10))
        for _ in range(chance.choice((0, 0, 1, 2))):
            inset = self.border + chance.randint(1, 14)
            far = self.width - 1 - inset, HEIGHT - 1 - inset
            cv2.rectangle(sheet, (inset, inset), far, self.ink, chance.randint(1, 3))
        return sheet

    def _window(self) -> Array:
        """Where the picture goes. Its rim is drawn on the ground."""
        chance, mask = self.chance, np.zeros((HEIGHT, self.width), np.uint8)
        side = self.border + chance.choice((0, chance.randint(3, 14), chance.randint(8, 36)))
        top = side + chance.choice((0, chance.randint(0, 40)))
        bottom = round(HEIGHT * 0.55) if self.text_box else HEIGHT - chance.choice((side, top))
        half, middle = self.width // 2 - side, self.width // 2
        kind = chance.choice(("square", "square", "square", "oval", "arch", "keyhole"))
        if kind == "square" or self.text_box:
            mask[top:bottom, side : self.width - side] = 255
        elif kind == "oval":
            axes = half, chance.randint(min(half, (bottom - top) // 2), (bottom - top) // 2)
            cv2.ellipse(mask, (middle, (top + bottom) // 2), axes, 0, 0, 360, 255, -1, cv2.LINE_AA)
        else:
            stem = half if kind == "arch" else round(half * chance.uniform(0.4, 0.9))
            cv2.circle(mask, (middle, top + half), half, 255, -1, cv2.LINE_AA)
            mask[top + half : chance.choice((bottom, HEIGHT)), middle - stem : middle + stem] = 255
        if chance.odds(0.6):
            rim = cv2.dilate(mask, np.ones((chance.randrange(3, 19, 2),) * 2, np.uint8))
            trim = ornament(self.art, chance, self.size, *chance.sample(self.inks, 2))
            cv2.copyTo(chance.choice((trim, plain(*self.size, self.ink))), rim, self.ground)
        return mask

    def _badges(self) -> list[_Badge]:
        chance = self.chance
        height = HEIGHT * chance.spread(0.05, 0.14)
        near, top = (self.border + height * chance.uniform(0.7, 1.1) for _ in range(2))
        far, bottom = self.width - near, HEIGHT - top
        left, right = _Badge(near, top, height), _Badge(far, top, height)
        turned = [_Badge(far, bottom, height, True), _Badge(near, bottom, height, True)]
        feet = [_Badge(near, bottom, height), _Badge(far, bottom, height)]
        corners = chance.choices(
            ([left, turned[0]], [left], [left, right], feet, [left, right, *turned], []),
            (45, 12, 12, 12, 12, 7),
        )[0]
        middle = _Badge(self.width / 2, HEIGHT / 2, HEIGHT * chance.uniform(0.14, 0.3))
        return corners + [middle] * (not corners or chance.odds(0.25))

    def _numeral(self, sheet: Array, badge: _Badge, text: str, ink: Colour, paper: Colour) -> None:
        mask = typeset(text, self.font)
        width = min(mask.shape[1] / len(mask) * self.narrow, 1.35) * badge.height
        mask = fitted(mask, width, badge.height)
        mask = mask[::-1, ::-1] if badge.upside_down else mask
        x, y, reach = round(badge.x), round(badge.y), round(badge.height * 0.85)
        if self.plate == "disc":
            cv2.circle(sheet, (x, y), reach, paper, -1, cv2.LINE_AA)
            cv2.circle(sheet, (x, y), reach, ink, 1, cv2.LINE_AA)
        elif self.plate == "square":
            cv2.rectangle(sheet, (x - reach, y - reach), (x + reach, y + reach), paper, -1)
        else:
            stamp(sheet, cv2.dilate(np.pad(mask, 3), np.ones((6, 6), np.uint8)), x, y, paper)
        stamp(sheet, mask, x, y, ink)

    def _text(self, sheet: Array, top: int, bottom: int, size: int) -> None:
        left = self.border + 9
        cv2.rectangle(sheet, (left, top), (self.width - left, bottom), self.paper, -1)
        cv2.rectangle(sheet, (left, top), (self.width - left, bottom), self.inks[2], 1)
        line = fitted(self.prose, self.prose.shape[1] * size / len(self.prose), size)
        for row, y in enumerate(range(top + 11, bottom - 5, size + 3)):
            if row and self.chance.odds(0.2):
                continue
            long = round((self.width - 2 * left - 10) * self.chance.uniform(0.4, 1))
            words = np.roll(line, self.chance.randrange(line.shape[1]), axis=1)[:, :long]
            stamp(sheet, words, left + 5 + words.shape[1] / 2, y, self.ink)


def _prose(art: Art, chance: Chance) -> Array:
    """A long line of made-up words, to cut titles and rules from."""
    font = chance.choice(art.fonts)
    letters = [typeset(letter, font) for letter in chance.choice(("etaoinshrdlg", "ETAOINSHRC"))]
    tall = max(map(len, letters))
    letters = [np.pad(mask, ((tall - len(mask), 0), (0, 8))) for mask in letters]
    line = np.hstack(chance.choices([*letters, *[np.zeros((tall, 40), np.uint8)] * 2], k=70))
    return fitted(line, line.shape[1] * 24 / tall, 24)
