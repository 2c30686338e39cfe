"""How well and how fast a taught deck is read.

Run: python -m tests.bench.taught [drawn|scores|decks] [--seed N] [--photos N]
     python -m tests.bench.taught real FOLDER

`drawn` reads a drawn edition on simulated tables. `scores` sets each probability against how often
it came true, on the training generator's hard scenes. `decks` times six decks against one.
Below FOLDER, each set of photographs has a labels.json such as {"one.jpg": ["a", "b"]}, and a
faces.json such as {"a": {"photo": "two.jpg", "corners": [[x, y], ...]}} that says what to teach.
"""

import argparse
import json
import time
from collections import Counter
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from print.high_society.faces import MONEY
from tests.vision import drawn_deck, tables
from tests.vision.drawn_deck import PRESTIGE, STATUS
from vision.pixels import project
from vision.shapes import as_quad, overlap
from vision.taught.cutout import cut_out, find_cards
from vision.taught.gallery import Gallery
from vision.taught.reader import TaughtReader
from vision.taught.views import SQUARE, to_pixels
from vision.training.art import Art
from vision.training.chance import Chance
from vision.training.taught.portraits import portraits
from vision.training.taught.scenes import SIDE, boxes, scene

LOOKS = {
    "apart": tables.spread,
    "120 px high": lambda rng, faces: tables.spread(rng, faces, height=120),
    "coloured light, slant": lambda rng, faces: tables.spread(rng, faces, cast=0.35, slant=0.16),
    "fanned to a third": lambda rng, faces: tables.fanned(rng, faces, shown=0.34),
}


def taught(rng, faces):
    """As the host does it: eleven cards a photo, found and straightened by the app."""
    pictures, cards = {}, list(faces)
    for start in range(0, len(cards), 11):
        laid = cards[start : start + 11]
        photo = tables.spread(rng, [faces[card] for card in laid], 380, turn=6, slant=0.02)
        for card, place in zip(laid, find_cards(photo), strict=True):
            pictures[card] = cut_out(photo, place)
    return pictures


def kinds(cards):
    return Counter(card.rstrip("123") if card in PRESTIGE else card for card in cards)


def measure(title, reader, photos):
    """Each photo is a JPEG, the taught cards in it, and those that are not to be counted."""
    counts = Counter()
    for jpeg, cards, ignored in photos:
        started = time.process_time()
        picture = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
        decoded = time.process_time()
        sightings = reader.read(picture)
        counts.update(decoding=decoded - started, reading=time.process_time() - decoded)
        said = kinds(seen.card for seen in sightings if seen.sure and seen.card not in ignored)
        wanted = kinds(set(cards) - ignored)
        counts.update(right=(said & wanted).total(), wrong=(said - wanted).total())
        counts.update(cards=wanted.total(), asked=sum(not seen.sure for seen in sightings))
    print(
        f"{title:32} {counts['right']} of {counts['cards']} read, {counts['wrong']} wrong,"
        f" {counts['asked']} asked; {counts['reading'] / counts['decoding']:.0f}x decoding"
    )
    return counts["reading"]


def laid(rng, count, faces, shoot, known):
    for _ in range(count):
        cards = rng.choice(list(faces), 8, replace=False).tolist()
        photo = shoot(rng, [faces[card] for card in cards])
        yield tables.as_jpeg(photo), set(cards) & set(known), set()


def drawn(rng, asked):
    status, money = drawn_deck.faces(STATUS), drawn_deck.faces(MONEY)
    pictures = taught(rng, status | money)
    reader = TaughtReader([Gallery(pictures)], PRESTIGE)
    for name, faces in (("lots", status), ("money", money)):
        for look, shoot in LOOKS.items():
            measure(f"{name}, {look}", reader, laid(rng, asked.photos, faces, shoot, faces))
    half = {card: face for card, face in pictures.items() if card in PRESTIGE or rng.random() < 0.5}
    photos = laid(rng, asked.photos, status | money, tables.spread, half)
    measure("half the deck taught", TaughtReader([Gallery(half)], PRESTIGE), photos)


def decks(rng, asked):
    """The five other decks are the first with its colours swapped, and mirrored or not."""
    faces = drawn_deck.faces([*STATUS, *MONEY])
    photos = list(laid(rng, asked.photos, faces, tables.spread, faces))
    started = time.process_time()
    galleries = [
        Gallery({card: np.roll(face, n, 2)[:, :: (-1) ** n].copy() for card, face in faces.items()})
        for n in range(6)
    ]
    print(f"preparing six decks of {len(faces)} cards: {time.process_time() - started:.1f} s")
    one = measure("one deck", TaughtReader(galleries[:1], PRESTIGE), photos)
    six = measure("six decks", TaughtReader(galleries, PRESTIGE), photos)
    print(f"six take {six / one:.2f} times as long as one")


def scores(_, asked):
    art, chance, said = Art(), Chance(90_000 + asked.seed), []
    for box in islice(boxes(art, chance), 10 * asked.photos):
        pictures = portraits(art, chance, box)
        reader = TaughtReader([Gallery({str(n): face for n, face in enumerate(pictures)})])
        table = scene(art, chance, box)
        places = [as_quad(project(SQUARE, to_pixels((SIDE, SIDE)) @ pose)) for pose in table.poses]
        for seen in (seen for seen in reader.read(table.picture) if seen.card):
            there = max(
                np.flatnonzero(table.shown),
                key=lambda n: overlap(places[n], seen.outline),
                default=0,
            )
            names, odds = (
                (seen.card, *seen.alternatives),
                (seen.confidence, *seen.alternative_scores),
            )
            said += [
                (p, name == str(table.labels[there])) for name, p in zip(names, odds, strict=True)
            ]
    odds, true = np.array(said).T
    for low, high in ((0, 0.05), (0.05, 0.25), (0.25, 0.6), (0.6, 0.85), (0.85, 0.97), (0.97, 1)):
        these = (odds > low) & (odds <= high)
        print(
            f"{these.sum():5} names at {odds[these].mean():.1%}:"
            f" {true[these].mean():.1%} were right"
        )


def real(_, asked):
    """A photo that a card was taught from does not count for that card."""
    for file in sorted(asked.folder.rglob("faces.json")):
        faces, labels = (json.loads(f.read_bytes()) for f in (file, file.with_name("labels.json")))
        pictures = {}
        for card, place in faces.items():
            picture = cv2.imread(str(file.parent / place["photo"]))
            picture = cut_out(picture, place["corners"]) if "corners" in place else picture
            pictures[card] = np.rot90(picture, picture.shape[1] > picture.shape[0]).copy()
        photos = (
            (
                (file.parent / photo).read_bytes(),
                set(cards) & set(faces),
                {card for card in faces if faces[card]["photo"] == photo},
            )
            for photo, cards in labels.items()
        )
        measure(file.parent.name, TaughtReader([Gallery(pictures)]), photos)


def main():
    runs = {run.__name__: run for run in (drawn, scores, decks, real)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("run", nargs="?", choices=runs, default="drawn")
    parser.add_argument("folder", nargs="?", type=Path, default=Path())
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--photos", type=int, default=10)
    asked = parser.parse_args()
    cv2.setNumThreads(1)
    TaughtReader([Gallery(drawn_deck.faces(["fake"]))]).read(drawn_deck.face("fake"))  # loads them
    runs[asked.run](np.random.default_rng(asked.seed), asked)


if __name__ == "__main__":
    main()
