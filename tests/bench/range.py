"""The widest table that a mounted camera follows, by resolution, light and angle. All simulated.

python -m tests.bench.range [resolution] [light] [angle]

The table is 16:9 and just fits the picture. For each width, money is laid all over it
and goes through the motion gate and the tracker's belief. A width counts if 99% of the
cards are believed and none is misnamed.
"""

import random
import sys

import cv2

from companion.games.high_society.rules.cards import COLOURS, MONEY
from companion.games.high_society.simulation.renderer import FilmRenderer
from companion.games.high_society.simulation.simulator import FRAME, Keyframe, Placement
from companion.games.high_society.tracking.table import Table
from tests.bench.films import frames
from vision.frames import Frame
from vision.watcher import Watcher

HD, FULL_HD, UHD = (1280, 720), (1920, 1080), (3840, 2160)
WIDTHS = range(400, 3300, 100)
LAYOUTS = 5
# Brightness, and the noise that a sensor's gain brings with it, in grey levels.
BRIGHT, CAFE, DIM, CANDLE = (1.0, 2), (0.6, 4), (0.3, 6), (0.15, 8)
CASES = {
    "resolution": [(picture, CAFE, 0) for picture in ((640, 360), HD, FULL_HD, UHD)],
    "light": [(FULL_HD, light, 0) for light in (BRIGHT, DIM, CANDLE)],
    "angle": [(FULL_HD, CAFE, tilt) for tilt in (30, 45, 60)],
}


def layout(rng, table):
    """Up to twenty cards in a grid that reaches to 8 cm from each edge."""
    cards = rng.sample([f"money-{colour}-{value}" for colour in COLOURS for value in MONEY], 20)
    columns, rows = (
        min(int((side - 160) / 145) + 1, most) for side, most in ((table.real, 5), (table.imag, 4))
    )
    across, down = (table.real - 160) / (columns - 1), (table.imag - 160) / max(rows - 1, 1)
    places = [complex(80 + x * across, 80 + y * down) for x in range(columns) for y in range(rows)]
    return [
        (card, Placement(at, rng.uniform(0, 360))) for card, at in zip(cards, places, strict=False)
    ]


def believed(renderer, size, light, rng):
    """The part of the cards that are believed, with only one of their two markers showing."""
    right = total = 0
    for _ in range(LAYOUTS):
        cards = layout(rng, size)
        half_covered = [
            pair
            for card, spot in cards
            for pair in (
                (card, spot),
                ("deck", Placement(spot.at + 27 * 1j ** (spot.turn / 90), spot.turn)),
            )
        ]
        keyframes = [Keyframe((), 2 * FRAME), Keyframe(tuple(half_covered), 1.4)]
        watcher, table = Watcher(), Table()
        for number, data in enumerate(frames(keyframes, renderer, *light, quality=75)):
            table.see(watcher.look(Frame.of_jpeg(data), number * FRAME), number * FRAME)
        seen, laid = {stay.card for stay in table.stays}, {card for card, _ in cards}
        assert seen <= laid, f"misnamed: {seen - laid}"
        right, total = right + len(seen), total + len(laid)
    return right / total


def widest(picture, light, tilt):
    low, high, found = 0, len(WIDTHS), None
    while low < high:
        size = WIDTHS[middle := (low + high) // 2] * (1 + 9j / 16)
        renderer = FilmRenderer(size, picture, tilt)
        if believed(renderer, size, light, random.Random(middle)) >= 0.99:
            low, found = middle + 1, (size.real, renderer.height)
        else:
            high = middle
    return found


def main():
    cv2.setNumThreads(1)
    for kind in sys.argv[1:] or CASES:
        for picture, light, tilt in CASES[kind]:
            found = widest(picture, light, tilt)
            result = found and f"{found[0] / 10:.0f} cm wide, camera {found[1] / 10:.0f} cm high"
            case = f"{picture[1]}p, light {light[0]:.0%}, noise {light[1]}, {tilt} degrees"
            sys.stdout.write(f"{case}: {result or 'no width'}\n")
            sys.stdout.flush()


if __name__ == "__main__":
    main()
