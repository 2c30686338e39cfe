import json

import cv2
import numpy as np
import pytest

from companion import qr
from tests.support.faces import face_array
from tests.vision import tables
from tests.vision.drawn_deck import face


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def photo(tmp_path):
    """Too large to be read at its full size."""
    table = np.full((600, 5000, 3), 90, np.uint8)
    tables.lay(table, face_array("item-7", 120), 4500, 300, 400)
    file = tmp_path / "우리 테이블.jpg"
    file.write_bytes(tables.as_jpeg(table))
    return file


@pytest.fixture
def box(tmp_path):
    folder = tmp_path / "box"
    folder.mkdir()
    for name, card in (("Item_1.JPG", "item-1"), ("prestige.jpg", "prestige-1")):
        (folder / name).write_bytes(tables.as_jpeg(face(card)))
    (folder / "notes.txt").touch()
    (folder / "._Item_1.JPG").touch()
    return folder


def test_a_line_for_each_photo_and_bad_ones_do_not_stop_the_rest(run, photo, tmp_path):
    (empty := tmp_path / "empty.jpg").touch()
    result = run(
        "scan", empty, photo, tmp_path / "gone.jpg", tmp_path, "--deck", "printed", "--json"
    )
    first, read, *others = lines(result)
    codes = [answer["error"]["code"] for answer in (first, *others)]
    assert (result.exit_code, codes) == (2, ["photo-empty", "no-such-file", "is-a-folder"])
    (card,) = read["cards"]
    assert (read["file"], card["id"], read["unsure"]) == (str(photo), "item-7", [])
    assert (card["x"], card["y"]) == pytest.approx((4500, 300), abs=5)
    assert not (tmp_path / "data").exists()


def test_for_people_a_code_cannot_steer_the_terminal(run, photo, tmp_path):
    (code := tmp_path / "code.png").write_bytes(qr.png("hello\x1b[2J"))
    result = run("scan", photo, code, "--deck", "printed", "--lang", "ko", color=True)
    assert "카드 1장: 물건 7" in result.stdout
    assert "QR 코드: hello [2J" in result.stdout


def test_annotating_never_writes_over_the_photo(run, photo):
    before = photo.read_bytes()
    (answer,) = lines(run("scan", photo, "--deck", "printed", "--annotate", photo.parent, "--json"))
    assert photo.read_bytes() == before
    drawn = cv2.imdecode(np.fromfile(answer["annotated"], np.uint8), cv2.IMREAD_COLOR)
    assert (drawn[..., 1] > drawn[..., 2] + 90.0).any()


def test_an_unknown_deck_lists_the_known_ones(run, photo, box):
    run("teach", "우리 상자", box)
    result = run("scan", photo, photo, "--deck", "boxed", "--json")
    assert result.exit_code == 2
    messages = [answer["error"]["message"] for answer in lines(result)]
    assert (
        messages
        == ["There is no deck named “boxed”. Choose from: printed, playing, 우리 상자."] * 2
    )


def test_teach_then_scan(run, box, tmp_path):
    (taught,) = lines(run("teach", "box", box, "--json"))
    assert taught["taught"] == ["item-1", "prestige-1"]
    assert "item-2" in taught["missing"] and "prestige-2" not in taught["missing"]
    faces = [face("prestige-1"), face("item-1"), face("prestige-1")]
    (table := tmp_path / "table.jpg").write_bytes(
        tables.as_jpeg(tables.spread(np.random.default_rng(1), faces))
    )
    (answer,) = lines(run("scan", table, "--deck", "box", "--json"))
    assert sorted(card["id"] for card in answer["cards"]) == ["item-1", "prestige-1", "prestige-2"]


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        ("IMG_1.jpg", "names no High Society card"),
        ("fake.jpg", "empty"),
        ("item-1.png", "Two pictures"),
    ],
)
def test_one_bad_picture_is_named_and_nothing_is_taught(run, box, tmp_path, file, reason):
    (box / file).touch()
    result = run("teach", "box", box)
    assert result.exit_code == 2
    assert file in result.stderr and reason in result.stderr
    assert not (tmp_path / "data").exists()


def test_teach_refuses_a_built_in_name_and_a_folder_without_pictures(run, box, tmp_path):
    def code(*args):
        return lines(run("teach", *args, "--json"))[0]["error"]["code"]

    assert code("box", tmp_path / "gone") == "no-such-folder"
    assert code("box", tmp_path) == "no-pictures"
    assert code("Printed", box) == "deck-name-taken"
    assert code(" ", box) == "deck-needs-name"
