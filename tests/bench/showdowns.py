"""Hold'em tables in photos, grouped as the showdown's page groups them.

    python -m tests.bench.showdowns FOLDER [PATTERN]

FOLDER has the photos and a labels.json that lists each one's cards. A photo needs no fix when it
gives a board of five, hands of two, and exactly those cards. The rows are printed, for the labels
do not say which cards belong together: compare them with the photo.
"""

import json
import sys
from pathlib import Path

from companion.games.the_gang.grouping.seats import each_once, group_showdown
from companion.games.the_gang.rules.deal import HOLDEM
from companion.scanning.scan import Wanted, scan_photo


def main(folder, pattern="*"):
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    paths = [path for path in sorted(folder.glob(pattern)) if path.name in labels]
    clean = unasked = 0
    for path in paths:
        scan = scan_photo(path.read_bytes(), Wanted(printed=True, playing=True, links=False), None)
        layout = group_showdown(each_once(scan.sightings), HOLDEM, most=6)
        rows = [
            [s for place in row for s in place]
            for row in (layout.board, *(seat.pocket for seat in layout.seats))
        ]
        placed = [seen for row in rows for seen in row]
        right = sorted(seen.card for seen in placed) == sorted(labels[path.name])
        right &= [len(row) for row in rows] == [5] + [2] * len(layout.seats)
        clean += right
        unasked += right and all(seen.sure for seen in placed)
        text = " | ".join(" ".join(s.card + "?" * (not s.sure) for s in row) for row in rows)
        print(f"{'ok ' if right else 'FIX'} {path.name}: {text}")
    print(f"{clean} of {len(paths)} needed no fix; {unasked} of those had no card marked unsure")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:3])
