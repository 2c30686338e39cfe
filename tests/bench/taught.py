"""How well a taught deck is read, on a drawn edition and simulated photos.

Run: python -m tests.bench.taught [--seed N] [--photos N]
"""

import argparse
import time

import cv2
import numpy as np

from print.faces import MONEY
from tests.vision import drawn_deck, tables
from tests.vision.drawn_deck import PRESTIGE, STATUS
from vision.taught.cutout import cut_out, find_cards
from vision.taught.deck import TaughtDeck


def teach(rng, faces):
    """As the host does it: eleven cards a photo, found and straightened by the app."""
    pictures, cards = {}, list(faces)
    for start in range(0, len(cards), 11):
        laid = cards[start : start + 11]
        photo = tables.spread(rng, [faces[card] for card in laid], 380, turn=6, slant=0.02)
        for card, place in zip(laid, find_cards(photo), strict=True):
            pictures[card] = cut_out(photo, place)
    return TaughtDeck(pictures, PRESTIGE)


def kinds(cards):
    return [card.rstrip("123") if card in PRESTIGE else card for card in cards]


def measure(rng, title, deck, faces, photos, shoot, taught=None):
    right = wrong = asked = present = seconds = 0
    for _ in range(photos):
        laid = rng.choice(list(faces), 8, replace=False).tolist()
        photo = shoot(rng, [faces[card] for card in laid])
        started = time.process_time()
        sightings = deck.read(photo)
        seconds += time.process_time() - started
        wanted = kinds(card for card in laid if taught is None or card in taught)
        present += len(wanted)
        asked += sum(not seen.sure for seen in sightings)
        for card in kinds(seen.card for seen in sightings if seen.sure):
            if card in wanted:
                wanted.remove(card)
                right += 1
            else:
                wrong += 1
    each = seconds / photos
    print(f"{title:40} {right}/{present} read, {wrong} wrong, {asked} asked, {each:.2f} s a photo")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--photos", type=int, default=10)
    args = parser.parse_args()
    cv2.setNumThreads(1)
    rng, photos = np.random.default_rng(args.seed), args.photos
    status, money = drawn_deck.faces(STATUS), drawn_deck.faces(MONEY)
    deck = teach(rng, status | money)

    def small(rng, faces):
        return tables.spread(rng, faces, height=140)

    def lamp(rng, faces):
        return tables.spread(rng, faces, cast=0.35, slant=0.16)

    for name, faces in (("status", status), ("money", money)):
        measure(rng, f"{name}, apart", deck, faces, photos, tables.spread)
        measure(rng, f"{name}, 140 px high", deck, faces, photos, small)
        measure(rng, f"{name}, coloured light and slant", deck, faces, photos, lamp)
        measure(rng, f"{name}, fanned", deck, faces, photos, tables.fanned)

    plain = drawn_deck.faces(STATUS, own_art=False)
    measure(rng, "items that share one picture", teach(rng, plain), plain, photos, tables.spread)
    half = {card: face for card, face in (status | money).items() if rng.random() < 0.5}
    half |= drawn_deck.faces(PRESTIGE)
    measure(
        rng, "half the deck taught", teach(rng, half), status | money, photos, tables.spread, half
    )


if __name__ == "__main__":
    main()
