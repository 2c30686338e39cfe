"""A learned reader's errors, added to a simulated table's sightings."""

import random
from dataclasses import replace

from companion.games.high_society.rules.cards import CARDS
from companion.games.high_society.simulation.simulator import FRAME

SECOND = round(1 / FRAME)


def noisy(looks, seed, wrong_names=15, bursts=30, jitter=3):
    """Misses of up to two seconds, wrong names of one, and so many pixels of jitter each way."""
    rng, errors = random.Random(seed), [{} for _ in looks]
    busy = [number for number, look in enumerate(looks) if look.cards]
    for is_miss in [False] * wrong_names + [True] * bursts:
        start = rng.choice(busy)
        # The newest cards lie last, and matter most: winnings alone would make an easy test.
        card = rng.choice(looks[start].cards[-4:]).card
        kin = [other for other in CARDS if other.rpartition("-")[0] == card.rpartition("-")[0]]
        name = rng.choice([other for other in rng.choice([kin, CARDS]) if other != card] or CARDS)
        for frame in errors[start : start + (rng.randint(2, 2 * SECOND) if is_miss else SECOND)]:
            frame[card] = None if is_miss else name

    def shaken(seen, name):
        dx, dy = (rng.uniform(-jitter, jitter) for _ in "xy")
        marks = tuple(tuple((x + dx, y + dy) for x, y in mark) for mark in seen.marks)
        return replace(seen, card=name, x=seen.x + dx, y=seen.y + dy, marks=marks)

    for look, wrong in zip(looks, errors, strict=True):
        names = ((seen, wrong.get(seen.card, seen.card)) for seen in look.cards)
        yield replace(look, cards=tuple(shaken(seen, name) for seen, name in names if name))
