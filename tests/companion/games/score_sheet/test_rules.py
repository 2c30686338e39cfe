import json
import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import Refusal, referee
from tests.support.paths import FIXTURES, ROOT
from tests.support.sheets import FINISH, filled, score, sheet

ROUND = {"type": "add-category"}


def refusal(record):
    with pytest.raises(Refusal) as caught:
        referee(record)
    assert caught.value.message("ko") != caught.value.message("en")
    return caught.value.code


def test_the_record_in_the_docs_gives_the_result_in_the_docs():
    docs = (ROOT / "docs/score-sheet.md").read_text(encoding="utf-8")
    record, result = map(json.loads, re.findall(r"```json\n(.*?)```", docs, re.S))
    assert referee(record) == result


def test_a_stored_record_with_every_event_still_replays():
    record = json.loads((FIXTURES / "score-sheet-format-1.json").read_text(encoding="utf-8"))
    assert referee(record) == {
        "over": True,
        "categories": ["Coins", ""],
        "winners": [0],
        "players": [{"score": 2, "points": [12, -10]}, {"score": 2.5, "points": [2.5, None]}],
    }


@given(st.lists(st.tuples(*[st.integers(-30, 30)] * 3), min_size=1, max_size=4), st.booleans())
def test_all_with_the_best_exact_total_win(tenths, lowest):
    rows = [[n / 10 for n in row] for row in tenths]
    totals = [sum(Fraction(n, 10) for n in column) for column in zip(*tenths, strict=True)]
    best, wins = (min(totals), "lowest") if lowest else (max(totals), "highest")
    events = [*[ROUND] * (len(rows) - 1), *filled(*rows), FINISH]
    result = referee(sheet(*events, players=[{}] * 3, wins=wins))
    assert result["winners"] == [seat for seat, total in enumerate(totals) if total == best]
    assert [player["score"] for player in result["players"]] == [float(n) for n in totals]


def test_tenths_that_floats_would_part_still_tie():
    assert referee(sheet(ROUND, *filled([0.1, 0.3], [0.2, 0]), FINISH))["winners"] == [0, 1]


def test_nobody_wins_before_the_finish_and_a_later_number_replaces_an_earlier():
    result = referee(sheet(score(0, 0, 9), score(0, 0, 4)))
    assert (result["over"], result["winners"], result["players"][0]["score"]) == (False, [], 4)


def test_a_player_whose_cell_was_forgotten_does_not_win_unasked():
    assert refusal(sheet(score(0, 0, 9), FINISH, wins="lowest")) == "empty-cells"
    asked = FINISH | {"empty_is_zero": True}
    assert referee(sheet(score(0, 0, 9), asked, wins="lowest"))["winners"] == [1]
    assert refusal(sheet(asked)) == "no-points-yet"


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        (" 12 ", 12),
        ("−3", -3),
        ("+4", 4),
        ("１２", 12),
        ("2,5", 2.5),
        ("1,200", 1200),
        (".5", 0.5),
        ("7.", 7),
        ("-0", 0),
        (3.0, 3),
    ],
)
def test_points_as_people_type_them(typed, points):
    assert json.dumps(referee(sheet(score(0, 0, typed)))["players"][0]["points"]) == f"[{points}]"


@pytest.mark.parametrize(
    "typed",
    ["", "-", "1.200", "0,125", "1 2", "1,2,3", "12점", "1e3", "nan", 10**9, True, None, [1]],
)
def test_what_is_not_plainly_a_score_is_refused(typed):
    assert refusal(sheet(score(0, 0, typed))) == "bad-points"


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("새, 알,,먹이 ", ["새", "알", "먹이"]),
        ("A, B\r\n\r\nC\n", ["A, B", "C"]),
        (" ", [""]),
        (["A", 2], ["A", "2"]),
    ],
)
def test_categories_as_people_type_them(typed, names):
    assert referee(sheet(categories=typed))["categories"] == names


@pytest.mark.parametrize(
    ("code", "record"),
    [
        ("no-such-seat", sheet(score(0, 2, 1))),
        ("no-such-seat", sheet(score(0, -1, 1))),
        ("no-such-category", sheet(score(1, 0, 1))),
        ("category-twice", sheet(categories="Coins, coins")),
        ("category-twice", sheet(ROUND | {"name": "COINS"}, categories=["Coins"])),
        ("too-many-categories", sheet(*[ROUND] * 50)),
        ("game-over", sheet(*filled([1, 2]), FINISH, score(0, 0, 3))),
        ("player-count", sheet(players=[{}] * 11)),
        ("bad-value", sheet(wins="middle")),
        ("unknown-colour", sheet(players=[{"colour": "plaid"}])),
    ],
)
def test_refusals(code, record):
    assert refusal(record) == code
