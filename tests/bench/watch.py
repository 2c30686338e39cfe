"""The processor time of following a film, against that of only decoding it.

python -m tests.bench.watch
"""

import sys
import tempfile
from itertools import product
from pathlib import Path

import cv2
import numpy as np

from companion import catalog
from companion.camera.decks import printed
from companion.engine.record import read_record, referee
from companion.games.high_society.tracking.unattended import Unattended
from tests.bench.films import KINDS, PICTURE, acted, camera, frames
from tests.bench.timing import processor_seconds
from tests.support.filming import box
from tests.support.records import whole_game
from vision.video import Video
from vision.watcher import Watcher

LOTS = 6


def write(path, jpegs):
    raw, codec = [cv2.VIDEOWRITER_PROP_RAW_VIDEO, 1], cv2.VideoWriter.fourcc(*"MJPG")
    writer = cv2.VideoWriter(str(path), cv2.CAP_FFMPEG, codec, 5, PICTURE, raw)
    for data in jpegs:
        writer.write(np.frombuffer(data, np.uint8)[None])
    writer.release()


def decode(path):
    capture = cv2.VideoCapture(str(path))
    while capture.read()[0]:
        pass


def follow(path, game, decks):
    watcher = Watcher(decks)
    with Video(path) as video:
        for now, frame in video.frames():
            game.see(watcher.look(frame, now, game.tracker.discards), now)


def outcomes(record):
    return [(each["taker"], each["paid"]) for each in referee(record)["auctions"]]


def main():
    record = whole_game(1, seats=4)
    turned = [n for n, event in enumerate(record["events"]) if event["type"] == "reveal"]
    record["events"] = record["events"][: turned[LOTS] + 1]
    with tempfile.TemporaryDirectory() as folder:
        for lively, kind in product((False, True), KINDS):
            path, game = Path(folder, "film.avi"), Unattended(read_record(record).setup)
            write(path, frames(acted(record, lively), camera(lively, kind)))
            decks = [box()] if kind == "box" else printed(catalog.get("high-society"))
            for deck in decks:
                deck.prepare()  # as a server does, once
            times = processor_seconds(follow, path, game, decks) / processor_seconds(decode, path)
            pairs = zip(outcomes(game.record()), outcomes(record), strict=False)
            case = f"{'lively' if lively else 'tidy'}, {kind}"
            right = sum(ours == true for ours, true in pairs)
            sys.stdout.write(f"{case}: {times:.1f}x decoding, {right} of {LOTS} auctions right\n")


if __name__ == "__main__":
    main()
