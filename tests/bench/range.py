"""The widest table that a mounted camera follows, with each kind of card. All simulated.

python -m tests.bench.range [markers] [plain] ["plain, saved ink, grey"] [box]

The table is 16:9 and just fits the picture. For each width, money is laid all over it
and goes through the motion gate and the tracker's belief. A width counts if 95% of the
cards are believed by their right names, none by a wrong one for sure, and a lone lot too.
"""

import random
import sys

from companion import catalog
from companion.camera.decks import printed
from companion.games.high_society.rules.cards import CARDS, COLOURS, MONEY
from companion.games.high_society.simulation.renderer import FilmRenderer
from companion.games.high_society.simulation.simulator import FRAME, Keyframe, Placement
from tests.bench.films import KINDS, frames
from tests.support.filming import box
from vision.frames import Frame
from vision.tracks.table import Table
from vision.watcher import Watcher

HD, FULL_HD, UHD = (1280, 720), (1920, 1080), (3840, 2160)
WIDTHS = range(600, 3700, 200)
LAYOUTS = 2
# Brightness, and the noise that a sensor's gain brings with it, in grey levels.
CAFE, DIM = (0.6, 4), (0.3, 6)
CASES = [
    (HD, CAFE, 0),
    (FULL_HD, CAFE, 0),
    (FULL_HD, DIM, 0),
    (FULL_HD, CAFE, 35),
    (FULL_HD, CAFE, 50),
    (UHD, CAFE, 35),
]


def layout(rng, table):
    """Up to twenty pairs of cards in a grid that reaches to 10 cm from each edge."""
    pairs = [
        (f"money-{colour}-{values[n]}", f"money-{colour}-{values[n + 1]}")
        for colour in COLOURS
        for values in [rng.sample(MONEY, 8)]
        for n in range(0, 8, 2)
    ]
    rng.shuffle(pairs)
    columns, rows = (
        min(int((side - 200) / 145) + 1, most) for side, most in ((table.real, 5), (table.imag, 4))
    )
    across, down = (table.real - 200) / (columns - 1), (table.imag - 200) / max(rows - 1, 1)
    places = [
        complex(100 + x * across, 100 + y * down) for x in range(columns) for y in range(rows)
    ]
    return [(*p, Placement(at, rng.uniform(0, 360))) for p, at in zip(pairs, places, strict=False)]


def believed(renderer, size, light, decks, rng):
    """The part of the cards that are believed. Each lies under another, but for a 27 mm strip."""
    right = total = 0
    for _ in range(LAYOUTS):
        pairs = layout(rng, size)
        cards = [(card, spot) for card, _, spot in pairs]
        tops = [(top, Placement(s.at + 27 * 1j ** (s.turn / 90), s.turn)) for _, top, s in pairs]
        # As in a game, a lot lies in the middle before any money does.
        lot = Keyframe((("fake", Placement(size / 2)),), 1)
        keyframes = [Keyframe((), 2 * FRAME), lot, Keyframe((*cards, *tops), 2)]
        watcher, table = Watcher(decks), Table(CARDS)
        for number, data in enumerate(frames(keyframes, renderer, *light, quality=75)):
            look = watcher.look(Frame.of_jpeg(data), number * FRAME)
            table.see(look, number * FRAME)
        laid = {card for card, _ in cards}
        if any(s.sure and s.card not in dict(cards + tops) for s in look.cards):
            return 0
        if "fake" not in {track.card for track in table.tracks}:
            return 0
        right += len(laid & {track.card for track in table.tracks if not track.faint})
        total += len(laid)
    return right / total


def widest(picture, light, tilt, kind):
    low, high, found = 0, len(WIDTHS), None
    decks = [box()] if kind == "box" else printed(catalog.get("high-society"))
    while low < high:
        size = WIDTHS[middle := (low + high) // 2] * (1 + 9j / 16)
        renderer = FilmRenderer(size, picture, tilt, KINDS[kind])
        if believed(renderer, size, light, decks, random.Random(middle)) >= 0.95:
            low, found = middle + 1, (size.real, renderer.height)
        else:
            high = middle
    return found


def main():
    for kind in sys.argv[1:] or KINDS:
        for picture, light, tilt in CASES:
            found = widest(picture, light, tilt, kind)
            result = found and f"{found[0] / 10:.0f} cm wide, camera {found[1] / 10:.0f} cm high"
            case = f"{kind}, {picture[1]}p, light {light[0]:.0%}, {tilt} degrees"
            sys.stdout.write(f"{case}: {result or 'no width'}\n")
            sys.stdout.flush()


if __name__ == "__main__":
    main()
