import pytest

from companion.games.high_society.decks.readiness import readiness_of
from companion.games.high_society.decks.sets import SETS, TEACHABLE
from companion.games.high_society.rules.cards import LOTS

ONE_PRESTIGE = {*LOTS} - {"prestige-1", "prestige-3"}


@pytest.mark.parametrize(
    ("taught", "misread", "summary"),
    [
        (ONE_PRESTIGE, {}, "Ready. It reads lots only;"),
        (TEACHABLE, {}, "Ready. It reads lots, and money of all five colours."),
        (
            LOTS + SETS["khaki"] + SETS["blue"] + SETS["mint"][1:],
            {},
            "Ready. It reads lots, and money of these colours: Blue, Khaki.",
        ),
        (ONE_PRESTIGE - {"prestige-2"}, {}, "Not ready yet. It cannot read all 16 lots."),
        (LOTS, {"item-6": None}, "Not ready yet. It cannot read all 16 lots."),
        (LOTS + SETS["blue"], {"money-blue-6": None}, "Not ready yet. It reads lots only;"),
        (TEACHABLE[1:], {}, "Not ready yet. It cannot read all 16 lots. It reads money of all"),
    ],
)
def test_the_summary_says_what_a_deck_can_do(taught, misread, summary):
    assert readiness_of(taught, misread).summary("en").startswith(summary)


def test_advice_names_only_what_is_wrong():
    misread = {"item-9": "item-9", "item-10": None, "item-6": "item-9"}
    readiness = readiness_of(LOTS[1:] + SETS["mint"][:-1], misread)
    assert [line.split(". ")[0] for line in readiness.advice("en", str)] == [
        "Lots not taught yet: item-1",
        "Not recognised from their own pictures: item-6 (read as item-9), item-9, item-10",
        "Money missing from its colour: money-mint-25",
    ]
    assert list(readiness_of(LOTS, {}).advice("ko", str)) == []
