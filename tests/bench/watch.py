"""How fast a film is followed, against running the marker detector on every frame.

python -m tests.bench.watch
"""

import sys
import tempfile
from pathlib import Path

import cv2
import numpy as np

from companion.engine.record import read_record, referee
from companion.games.high_society.simulation.renderer import FilmRenderer
from companion.games.high_society.tracking.unattended import Unattended
from tests.bench.films import PICTURE, TABLE, acted, frames
from tests.bench.timing import processor_seconds
from tests.support.records import whole_game
from vision.markers import DICTIONARY
from vision.video import Video
from vision.watcher import Watcher


def write(path, codec, record):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*codec), 5, PICTURE)
    for data in frames(acted(record), FilmRenderer(TABLE, PICTURE, tilt=10), quality=95):
        writer.write(cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR))
    writer.release()


def every_frame(path, work):
    capture = cv2.VideoCapture(str(path))
    while (picture := capture.read()[1]) is not None:
        work(picture)


def follow(path, record):
    game, watcher = Unattended(read_record(record).setup), Watcher()
    with Video(path) as video:
        for now, frame in video.frames():
            game.see(watcher.look(frame, now), now)
    assert referee(game.record()) == referee(record), "the game was misread"


def main():
    record, detector = whole_game(1, seats=4), cv2.aruco.ArucoDetector(DICTIONARY)
    with tempfile.TemporaryDirectory() as folder:
        for name, codec in (("film.avi", "MJPG"), ("film.mp4", "mp4v")):
            write(path := Path(folder, name), codec, record)
            count = cv2.VideoCapture(str(path)).get(cv2.CAP_PROP_FRAME_COUNT)
            plain = processor_seconds(every_frame, path, detector.detectMarkers)
            for what, seconds in (
                ("detector on every frame", plain),
                ("decoding alone", processor_seconds(every_frame, path, len)),
                ("watch", processor_seconds(follow, path, record)),
            ):
                line = f"{codec} {what:24} {1000 * seconds / count:5.1f} ms a frame"
                sys.stdout.write(f"{line} {plain / seconds:5.2f}x\n")


if __name__ == "__main__":
    main()
