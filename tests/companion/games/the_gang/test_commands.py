import json

import numpy as np
import pytest

from tests.vision.tables import as_jpeg, wood

SHOWDOWN = {
    "board": ["8s", "8d", "5c", "3h", "2s"],
    "players": [
        {"name": "지우", "pocket": ["다이아 K", "7c"], "chip": 1},
        {"pocket": ["Qd", "10h"], "chip": "2"},
    ],
}
TEXT = json.dumps(SHOWDOWN, ensure_ascii=False)


def test_people_read_the_hands_and_the_reason(run, tmp_path):
    (path := tmp_path / "showdown.json").write_text(TEXT, encoding="utf-8")
    assert run("showdown", path).stdout.splitlines() == [
        "The alarm goes off",
        "  chip 1, 지우: Pair (8s 8d Kd 7c 5c)",
        "  chip 2, Player 2: Pair (8s 8d Qd Th 5c)",
        "  Player 2 is weaker than 지우: same pair; the king kicker beats the queen.",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_refused_line_does_not_stop_the_others(run, tmp_path, encoding):
    lines = [TEXT, "", TEXT.replace("Qd", "8d"), TEXT]
    (path := tmp_path / "showdowns.jsonl").write_bytes("\r\n".join(lines).encode(encoding))
    done = run("showdown", path, "--json")
    first, refused, last = map(json.loads, done.stdout.splitlines())
    assert done.exit_code == 2 and refused["error"]["code"] == "playing-card-twice"
    assert first == last and [player["place"] for player in first["players"]] == [2, 1]


def test_a_photo_in_place_of_a_showdown_is_refused(run, tmp_path):
    (path := tmp_path / "table.jpg").write_bytes(as_jpeg(wood(np.random.default_rng(1), (80, 60))))
    done = run("showdown", path, "--json")
    assert done.exit_code == 2 and list(json.loads(done.stdout)) == ["error"]
