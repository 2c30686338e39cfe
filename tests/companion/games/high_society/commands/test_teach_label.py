"""What `tableside teach` says that the deck can do."""

import json

from companion.games.high_society.rules.cards import LOTS
from tests.vision import tables
from tests.vision.drawn_deck import face


def folder_of(tmp_path, **cards):
    """Each file's name, and the card that it shows."""
    (folder := tmp_path / str(len(cards))).mkdir()
    for name, card in cards.items():
        (folder / f"{name}.jpg").write_bytes(tables.as_jpeg(face(card)))
    return folder


def test_the_lots_with_one_prestige_are_ready(run, tmp_path):
    lots = {card: card for card in LOTS if card not in ("prestige-2", "prestige-3")}
    result = run("teach", "box", folder_of(tmp_path, **lots), "--json")
    answer = json.loads(result.stdout)
    assert (answer["ready"], answer["reads"]) == (True, {"lots": True, "money": []})
    assert (answer["missing"], answer["missing_money"], answer["misread"]) == ([], [], {})
    assert "Ready. It reads lots only" in result.stderr


def test_one_picture_under_two_names_is_taught_but_not_ready(run, tmp_path):
    folder = folder_of(tmp_path, fake="fake", theft="fake", damage="damage")
    result = run("teach", "box", folder, "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["ready"]) == (0, False)
    assert answer["misread"] and set(answer["misread"]) <= {"fake", "theft"}
    said = run("teach", "box", folder, "--lang", "ko").stdout
    assert "아직 준비되지 않았어요" in said and "알아보지 못하는 카드" in said


def test_a_back_alone_is_taught(run, tmp_path):
    answer = json.loads(run("teach", "box", folder_of(tmp_path, back="back"), "--json").stdout)
    assert (answer["taught"], answer["missing"], answer["misread"]) == (["back"], list(LOTS), {})
