"""How well and how fast ordinary playing cards are read.

Run: python -m tests.bench.playing [--tables N] [--photos FOLDER]

With no folder it reads drawn tables. FOLDER holds a folder for each set of photographs, each
with a labels.json such as {"one.jpg": ["As", "Td", "K?"]}, where "?" is a suit left unlabelled.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

import cv2
import numpy as np

from tests.vision.playing.tables import holdem
from vision.playing.reader import read_playing
from vision.training.camera import photograph
from vision.training.chance import Chance

LOOKS = {
    "standard index": {"jumbo": False},
    "jumbo index": {"jumbo": True},
    "dark cards": {"dark": True},
    "45° slant": {"slant": 45},
}


def drawn(count, look):
    for seed in range(1000, 1000 + count):
        picture, laid = holdem(seed, **look)
        yield photograph(picture, 16, Chance(seed)), [each.card for each in laid]


def photographed(folder):
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    for name, cards in labels.items():
        yield (folder / name).read_bytes(), cards


def measure(photos, incomplete):
    counts = Counter()
    for jpeg, cards in photos:
        started = time.process_time()
        picture = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
        decoded = time.process_time()
        seen = read_playing(picture)
        counts.update(decoding=decoded - started, reading=time.process_time() - decoded)
        wanted, said = set(cards) - {"JK"}, {each.card for each in seen if each.sure} - {"JK"}
        if any("?" in card for card in wanted):
            said = {card[0] + "?" for card in said}
        if incomplete:
            said &= wanted
        counts.update(photos=1, cards=len(wanted), said=len(said), right=len(said & wanted))
        counts.update(whole=int(said == wanted), unsure=sum(not each.sure for each in seen))
        jokers = sum(each.sure and each.card == "JK" for each in seen)
        counts.update(false_jokers=max(jokers - cards.count("JK"), 0))
    return counts


def report(name, counts):
    print(
        f"{name:20} {counts['right']:4} of {counts['cards']:4} cards,"
        f" {counts['said'] - counts['right']} wrong, {counts['false_jokers']} false jokers,"
        f" {counts['unsure']:2} unsure; {counts['whole']:3} of {counts['photos']:3} photos right;"
        f" {counts['reading'] / counts['decoding']:.0f}x decoding"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--photos", type=Path)
    parser.add_argument("--incomplete", nargs="*", default=[], help="sets that leave cards out")
    asked = parser.parse_args()
    if asked.photos:
        folders = sorted(labels.parent for labels in asked.photos.glob("*/labels.json"))
        sets = {folder.name: photographed(folder) for folder in folders}
    else:
        sets = {name: drawn(asked.tables, look) for name, look in LOOKS.items()}
    if not sets:
        parser.error(f"no folder in {asked.photos} has a labels.json")
    cv2.setNumThreads(1)
    read_playing(holdem(0)[0])  # loads the networks
    total = Counter()
    for name, photos in sets.items():
        counts = measure(photos, name in asked.incomplete)
        report(name, counts)
        total.update(counts)
    report("all", total)


if __name__ == "__main__":
    main()
