"""Type, pictures and court figures, and how to stamp them onto a drawing."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from vision.pixels import Array
from vision.playing.deck import RANKS, SUITS
from vision.training.chance import Chance, Colour
from vision.training.glyphs import trimmed
from vision.training.supplies import SERIF_FONTS

# Animals, food, people and things; none of these ranges holds a suit or a digit.
EMOJI = [*range(0x1F330, 0x1F394), *range(0x1F400, 0x1F490), *range(0x1F910, 0x1F93A)]


@dataclass
class Art:
    """With nothing fetched, scenes still draw: in Pillow's own font, with scribbled courts."""

    fonts: list[Path | None] = field(default_factory=lambda: [None])
    serif_fonts: list[Path | None] = field(default_factory=lambda: [None])
    pictures: list[Array] = field(default_factory=list)
    courts: dict[str, list[Array]] = field(default_factory=dict)
    ranks: dict[str, list[Array]] = field(default_factory=dict)
    suits: dict[str, list[Array]] = field(default_factory=dict)

    def picture(self, chance: Chance) -> Array:
        if self.pictures:
            return chance.choice(self.pictures)
        return typeset(chance.choice("@&%*#"), None)


def load_art(supplies: Path) -> Art:
    emoji = supplies / "pictures/noto-emoji-emoji-400-normal.woff"
    symbols = supplies / "pictures/noto-sans-symbols-2-symbols-400-normal.woff"
    art = Art([*sorted((supplies / "fonts").glob("*.woff"))])
    serif = tuple(f"{name}-latin" for name in SERIF_FONTS)
    art.serif_fonts = [font for font in art.fonts if font and font.name.startswith(serif)]
    art.pictures = [typeset(chr(code), emoji) for code in EMOJI]
    art.pictures += [_solid(picture) for picture in art.pictures[::2]]

    def svg(card: str) -> str:
        return (supplies / f"deck/{card.upper()}.svg").read_text(encoding="utf-8")

    for rank in RANKS:
        art.ranks[rank] = [_symbol(svg(rank + "c"), "V", pen) for pen in (55, 80, 110, 140)]
    for suit, sign in zip(SUITS, "♠♥♦♣", strict=True):
        art.suits[suit] = [_symbol(svg("2" + suit), "S"), typeset(sign, symbols)]
    for rank in "JQK":
        art.courts[rank] = [_court(svg(rank + suit)) for suit in SUITS]
    return art


@lru_cache(maxsize=20_000)
def typeset(text: str, font: Path | None) -> Array:
    face = _font(font)
    left, top, right, bottom = (int(edge) for edge in face.getbbox(text))
    sheet = Image.new("L", (right - left + 2, bottom - top + 2))
    ImageDraw.Draw(sheet).text((1 - left, 1 - top), text, 255, face)
    return trimmed(np.array(sheet))


def fitted(mask: Array, width: float, height: float) -> Array:
    size = max(round(width), 1), max(round(height), 1)
    if mask.shape[0] > 2.5 * size[1] and mask.shape[1] > 2.5 * size[0]:
        mask = cv2.pyrDown(mask)
    return cv2.resize(mask, size)


def stamp(sheet: Array, mask: Array, x: float, y: float, ink: Colour | Array) -> None:
    """Prints ink (a colour, or a picture of the mask's size) through a mask centred on x, y."""
    height, width = mask.shape
    left, top = round(x - (width - 1) / 2), round(y - (height - 1) / 2)
    x0, y0 = max(left, 0), max(top, 0)
    x1, y1 = min(left + width, sheet.shape[1]), min(top + height, sheet.shape[0])
    if x0 >= x1 or y0 >= y1:
        return
    part = np.s_[y0 - top : y1 - top, x0 - left : x1 - left]
    cover = mask[part] * np.float32(1 / 255)
    layer = ink[part] if isinstance(ink, np.ndarray) else plain(x1 - x0, y1 - y0, ink)
    sheet[y0:y1, x0:x1] = cv2.blendLinear(layer, sheet[y0:y1, x0:x1], cover, 1 - cover)


def plain(width: int, height: int, colour: Colour) -> Array:
    sheet = np.empty((height, width, 3), np.uint8)
    return cv2.rectangle(sheet, (0, 0), (width, height), colour, -1)


def scribble(sheet: Array, chance: Chance, inks: list[Colour], strokes: int) -> None:
    """Patches, hatching and rings: what ornament looks like from a distance."""
    height, width = sheet.shape[:2]
    for _ in range(strokes):
        x, y, ink = chance.randrange(width), chance.randrange(height), chance.choice(inks)
        reach = round(chance.spread(4, 50))
        points = chance.arrays.integers(-reach, reach + 1, (4, 2), np.int32) + np.array(
            [x, y], np.int32
        )
        kind = chance.randrange(4)
        if kind == 0:
            cv2.fillPoly(sheet, [points], ink, cv2.LINE_AA)
        elif kind == 1:
            hatching = [points[:2] + 4 * line for line in range(chance.randint(1, 6))]
            cv2.polylines(sheet, hatching, False, ink, 1, cv2.LINE_AA)
        else:
            axes, arc = (reach // 2, chance.randint(1, reach)), chance.choice((200, 360))
            pen = chance.choice((-1, 1, 2, 3))
            cv2.ellipse(sheet, (x, y), axes, chance.uniform(0, 360), 0, arc, ink, pen)


@lru_cache(maxsize=1000)
def _font(font: Path | None) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.truetype(font, 96) if font else ImageFont.load_default(96)


def _solid(outline: Array) -> Array:
    edges, _ = cv2.findContours(outline, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return cv2.drawContours(outline.copy(), edges, -1, 255, -1)


def _render(svg: str, width: int) -> Array:
    import resvg_py  # only with the training extra

    png = bytes(resvg_py.svg_to_bytes(svg_string=svg, width=width, dpi=96))
    return np.asarray(cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_UNCHANGED))


def _symbol(card: str, kind: str, pen: int = 80) -> Array:
    path = re.findall(rf'<symbol id="{kind}..".*?>(.*?)</symbol>', card)[0]
    path = path.replace('stroke-width="80"', f'stroke-width="{pen}"')
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-600 -600 1200 1200">{path}</svg>'
    return trimmed(_render(svg, 110)[..., 3].copy())


def _court(card: str) -> Array:
    """The figure alone, without paper, frame, indices or pips, with its transparency."""
    card = re.sub(r'<rect width="239".*?</rect>', "", card)
    card = re.sub(r'<use xlink:href="#[VSX].." (height="[\d.]+" x=|stroke).*?</use>', "", card)
    return _render(card, 360)[57:447, 57:303]
