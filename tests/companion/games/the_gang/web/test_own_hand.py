import logging
import re

import pytest

from tests.support.heists import record
from tests.support.html import Page
from tests.support.table import Table


def ask(client, variant, pocket, face_up=""):
    places = [place.split("+") for place in face_up.split()]
    question = {"variant": variant, "pocket": pocket, "face_up": places}
    return client.post("/ui/the-gang/hand", json=question)


@pytest.mark.parametrize(
    ("variant", "pocket", "face_up", "name", "ranks", "place"),
    [
        ("holdem", "7d Ah", "", "High card", "A 7", 10),
        ("holdem", "Ah Kh", "Qh Jh Th", "Royal flush", "A K Q J 10", 1),
        ("holdem", "Ah 2d 3c", "4s 5s Ks", "Straight", "5 4 3 2 A", 6),
        ("holdem", "Jx 2h", "5h 9h Kh", "High card", "K J 9 5 2", 10),
        ("holdem", "Kd 2c", "Ks+2h 9h 7s", "Pair", "K K 9 7 2", 9),
        ("omaha", "Ah As Ad Ac", "", "Pair", "A A", 9),
        ("omaha", "Ah As Kd 4c", "Qh Jh 8h 2h 5c", "Pair", "A A Q J 8", 9),
        ("omaha", "2h 3h 4h 5h 9c", "Kh Qd Js", "High card", "K Q J 9 5", 10),
        ("stud", "2h 5h 9h", "Kh", "High card", "K 9 5 2", 10),
        ("stud", "2h 2d 9h", "9c", "Two pair", "9 9 2 2", 8),
        ("banana-split", "2h 5h", "9h 3c Kd Kh 7s Jh", "Flush", "K J 9 5 2", 5),
        ("vote-of-change", "8h 8d", "8s 3c 3d Kh 7s", "Full house", "8 8 8 3 3", 4),
    ],
)
def test_it_names_the_hand_its_cards_and_its_place(
    client, variant, pocket, face_up, name, ranks, place
):
    answer = ask(client, variant, pocket, face_up).json
    page = Page(answer["html"])
    lit = [tag["aria-label"].split()[0] for _, tag in page.tags if " lit" in tag.get("class", "")]
    assert (answer["name"], " ".join(lit)) == (name, ranks)
    assert f"number {place} of the ten" in page.text


@pytest.mark.parametrize(
    ("variant", "pocket", "face_up", "shared"),
    [
        ("holdem", "2c 9d", "Qs Qd 5h", True),
        ("holdem", "5c 9d", "Qs Qd 5h", False),
        ("omaha", "5c 9d 2s 2d", "Qs Qd 5h 5d 2h", False),
        ("omaha", "3c 9d Ks Kd", "Qs Qd 5h 5d 2h", False),
        ("stud", "2c 9d 4s", "Qs Qd", False),
    ],
)
def test_it_says_when_everyone_has_as_much(client, variant, pocket, face_up, shared):
    assert ("give everyone" in ask(client, variant, pocket, face_up).json["html"]) is shared


@pytest.mark.parametrize(
    ("variant", "pocket", "face_up", "code"),
    [
        ("omaha", "Ah", "", "own-hand-size"),
        ("stud", "Ah Kh Qh", "2c 3c 4c 5c 6c", "own-hand-size"),
        ("holdem", "Ah Kh", "Ah", "playing-card-twice"),
        ("holdem", "Ah JK", "", "joker-in-showdown"),
        ("holdem", "Ah Kh", "Jx", "jack-face-up"),
        ("holdem", "Ah Kh", "2c+3c+4c+5c", "stack-size"),
    ],
)
def test_it_refuses_what_no_player_can_hold(client, variant, pocket, face_up, code):
    assert ask(client, variant, pocket, face_up).json["error"]["code"] == code


def test_the_server_keeps_and_logs_nothing(client, tmp_path, caplog, capfd):
    def on_disk():
        files = [*(tmp_path / "data").rglob("*")]
        return {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in files}

    table = Table(client, record())
    table.claim(client, 0)
    page, files = client.get(table.url).text, on_disk()
    with caplog.at_level(logging.DEBUG):
        replies = [ask(client, "holdem", "Ah Kh", face_up) for face_up in ("Qh Jh Th", "Ah")]
    assert [reply.status_code for reply in replies] == [200, 400]
    for reply in replies:
        assert reply.headers["Cache-Control"] == "no-store" and "Set-Cookie" not in reply.headers
    assert files and on_disk() == files
    assert not re.search("Ah|Kh|Qh|hand|oyal", caplog.text + "".join(capfd.readouterr()))
    assert client.get(table.url).text == page
