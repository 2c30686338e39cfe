import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.errors import Refusal
from companion.games.the_gang.rules.cards import DECK, parse_card
from companion.games.the_gang.rules.history import standings
from companion.games.the_gang.rules.reasons import reasons
from companion.games.the_gang.rules.schemas import read_showdown
from companion.games.the_gang.rules.verdict import judge
from companion.words import LANGUAGES


def showdown(board, *hands, **more):
    """Hands in chip order: a pocket, or a pocket and its effects."""
    hands = [hand if isinstance(hand, tuple) else (hand, {}) for hand in hands]
    players = [{"pocket": cards, "chip": n, **rest} for n, (cards, rest) in enumerate(hands, 1)]
    places = [place.split("+") for place in board.split()]
    return {"board": places, "players": players, **more}


def verdict(raw):
    return judge(read_showdown(raw).deal())


def summary(raw):
    return ", ".join(f"{p['place']} {p['category']}" for p in verdict(raw).as_json()["players"])


MUSCLE = {"muscle": True}
JUDGED = {
    "a third pair is no kicker": (
        showdown("9s 9d Kh Kc Js", "4h 4c", "7d 2s", "Ad 3c"),
        "1 two-pair, 1 two-pair, 3 two-pair",
    ),
    "the wheel is the lowest straight": (
        showdown("5c 4s 3h 2d Qc", "Ad Jc", "6s Ts"),
        "1 straight, 2 straight",
    ),
    "a full house beats a flush": (
        showdown("Qs Qc 8s 5s 3d", "As 2s", "8d 8h"),
        "1 flush, 2 full-house",
    ),
    "flushes compare to the last card": (
        showdown("Ac Tc 8c 6c Kh", "3c Kd", "4c 2h"),
        "1 flush, 2 flush",
    ),
    "only five cards count": (showdown("Ks Kd Qc Th 9d", "7s 4c", "3h 2c"), "1 pair, 1 pair"),
    "Omaha takes exactly two": (
        showdown("3s 6s Ts Qs 8d", "As Kd 2c 4h", "2s 4s 7h 7d", variant="omaha"),
        "1 high-card, 2 flush",
    ),
    "Omaha takes three different places": (
        showdown("3s+6s Ts Qd 8d 9h", "As Ks 2c 4h", "2d 2h 5c Kc", variant="omaha"),
        "1 high-card, 2 pair",
    ),
    "a stack gives one card only": (
        showdown("Qh+Qd 8s 5c 3d Tc", "As 2h", "Qs 7h"),
        "1 high-card, 2 pair",
    ),
    "each player takes their own card from a stack of three": (
        showdown("Qh+4d+9c 8s 5c 3d Kc", "4s 2h", "9s 2d", "Qs 2c"),
        "1 pair, 2 pair, 3 pair",
    ),
    "the suitless jack makes no flush": (
        showdown("As Qs 8s 4s 6d", "Jx 2d", "2s 3h"),
        "1 high-card, 2 flush",
    ),
    "Muscle wins its own category only": (
        showdown("3s 8d Tc Qh 5h", "Ks Kd", ("3d 4c", MUSCLE), "8s 5d"),
        "1 pair, 2 pair, 3 two-pair",
    ),
    "a royal flush is above Muscle's straight flush": (
        showdown("Qc Jc Tc 4d 4h", ("9c 8c", MUSCLE), "Ac Kc"),
        "1 straight-flush, 2 royal-flush",
    ),
    "eight cards hold a flush and a full house at once": (
        showdown("Qd 8d 5d 3d Qs", "Ad 2c 7h", "Kd Qh 8c"),
        "1 flush, 2 full-house",
    ),
    "the Lock Pick steps from ace to two, and back": (
        showdown(
            "2d 8s Tc Qh Ac",
            ("As 4c", {"lock_pick": {"As": 1}}),
            ("2s 4d", {"lock_pick": {"2s": -1}}),
        ),
        "1 pair, 2 pair",
    ),
    "the Smoke Grenade may make a twin": (
        showdown("Ah Kh 9h 4c 2h", "Qh 3d", ("As 3c", {"smoke_grenade": {"As": "h"}})),
        "1 flush, 2 flush",
    ),
    "Banana Split shares each gap with one neighbour": (
        {
            **showdown("", "Ks 2d", "Kd 2h", "9s 9d", variant="banana-split"),
            "gaps": ["Kh 3c 7d", "Kc 4s 8h", "9h Jc 5d"],
        },
        "1 pair, 3 three-of-a-kind, 2 three-of-a-kind",
    ),
    "Stud's open cards are one's own": (
        showdown(
            "",
            ("As 2d 7c", {"open": "Kh Kd 9s 4c"}),
            ("3s 3d 8h", {"open": "3c Qd Js 5h"}),
            variant="stud",
        ),
        "1 pair, 2 three-of-a-kind",
    ),
}


@pytest.mark.parametrize(("raw", "expected"), JUDGED.values(), ids=JUDGED)
def test_judging(raw, expected):
    assert summary(raw) == expected


def test_tied_hands_may_stand_in_either_order():
    assert verdict(showdown("As Ks Qd Jc Th", "2c 3d", "9s 9d", "4h 4c")).success


@pytest.mark.parametrize(
    ("board", "first", "second", "why"),
    [
        ("8s 8d 5c 3h 2s", "Kd 7c", "Qd 7h", "same pair; the king kicker beats the queen"),
        ("9s 8d 5c 3h 2s", "Kd Kc", "6d 6h", "a pair of kings beats a pair of sixes"),
        ("9s 8s 5s 3h 3d", "Ks 2s", "6d 7h", "a straight loses to a flush"),
        ("As Ad 9c 5h 2s", "9d 3c", "5d Kh", "same top pair; a second pair of nines beats fives"),
        ("9s 4d 4c Qh 2s", "Qd 3c", "9d Kh", "queens on top beat nines"),
        ("As Qs 9s 4s 2d", "7s 3c", "6s Kh", "at the fourth card, the seven beats the six"),
        ("5c 4s 3h 2d Qc", "6s Ts", "Ad Jc", "both have a straight; six high beats five high"),
        ("Ts Td Tc 4h 2s", "9d 9c", "4d Kh", "the pair of nines beats the fours"),
        ("Ts 7d 2c 4h Ks", "Td Tc", "7s 7h", "three tens beat three sevens"),
        ("Ts Td 7c 7h Ks", "Th Tc", "7s 7d", "four tens beat four sevens"),
        ("9s 8d 5c 3h 2s", ("2d Jc", MUSCLE), "Kd Kc", "Muscle wins within a category"),
    ],
)
def test_a_failure_gives_its_exact_reason(board, first, second, why):
    failed = verdict(showdown(board, first, second))
    (english,), (korean,) = (reasons(failed, ["A", "B"], lang) for lang in LANGUAGES)
    assert not failed.success
    assert english.startswith("B is weaker than A") and english.endswith(f"{why}.")
    assert korean.startswith("B의 패가 A보다 약해요")


def test_a_hand_is_held_against_the_strongest_before_it():
    failed = verdict(showdown("9s 8d 5c 3h 2s", "Ad Ac", "Td Th", "Kd Kc"))
    assert [(fault.seat, fault.beaten_by) for fault in failed.faults] == [(1, 0), (2, 0)]


def test_a_hand_left_out_breaks_no_order():
    assert verdict(showdown("9s 8d 5c 3h 2s", ("Ad Ac", {"left_out": True}), "Td Th")).success


@pytest.mark.parametrize(
    ("guess", "right"),
    [
        ({"retina_scan": "Q"}, True),
        ({"retina_scan": "K"}, False),  # the rank after the Lock Pick
        ({"retina_scan": 9}, False),  # on the board only
        ({"fingerprint_scan": "Pair"}, True),
        ({"fingerprint_scan": "하이 카드"}, False),
    ],
)
def test_scans_judge_the_top_hand(guess, right):
    raw = showdown("9s 8d 5c 3h 2s", "Td Jh", ("8c Qc", {"lock_pick": {"Qc": 1}}), **guess)
    assert verdict(raw).success is right
    assert all(len(reasons(verdict(raw), "AB", lang)) == 1 for lang in LANGUAGES)


BOARD = "6s 6d 6c Jh 2s"
IMPOSSIBLE = [
    ("playing-card-twice", showdown(BOARD, "Kd Kc", "Kd 3h")),
    ("playing-card-twice", showdown("6s+Kd 6d 6c Jh 2s", "Kd Kc", "4d 3h")),
    ("board-size", showdown("6s 6d 6c Jh", "Kd Kc", "4d 3h")),
    ("board-size", showdown(BOARD, "Kd Kc Ks", "4d 3h 3c", variant="stud")),
    ("gap-count", showdown("", "Kd Kc", "4d 3h", variant="banana-split")),
    ("gap-size", showdown("", "Kd Kc", "4d 3h", variant="banana-split", gaps=["2c 2d", "5c"])),
    ("open-size", showdown("", "Kd Kc Ks", "4d 3h 3c", variant="stud")),
    ("pocket-size", showdown(BOARD, "Kd", "4d 3h")),
    ("pocket-size", showdown(BOARD, "Kd Kc Ks Kh", "4d 3h")),
    ("stack-size", showdown("6s+7s+8s+9s 6d 6c Jh 2s", "Kd Kc", "4d 3h")),
    ("joker-in-showdown", showdown(BOARD, "Kd JK", "4d 3h")),
    ("jack-face-up", showdown("6s 6d 6c Jx 2s", "Kd Kc", "4d 3h")),
    ("five-of-a-kind", showdown(BOARD, "Kd Kc", ("6h 7d", {"lock_pick": {"7d": -1}}))),
    ("lock-pick-step", showdown(BOARD, "Kd Kc", ("4d 3h", {"lock_pick": {"4d": 2}}))),
    ("lock-pick-step", showdown(BOARD, "Kd Kc", ("4d 3h", {"lock_pick": {"4d": 1, "3h": 1}}))),
    ("tool-card-not-held", showdown(BOARD, "Kd Kc", ("4d 3h", {"smoke_grenade": {"Jh": "s"}}))),
    ("effect-twice", showdown(BOARD, ("Kd Kc", MUSCLE), ("4d 3h", MUSCLE))),
    ("chip-twice", showdown(BOARD, "Kd Kc", ("4d 3h", {"chip": 1}))),
    ("no-such-chip", showdown(BOARD, "Kd Kc", ("4d 3h", {"chip": 3}))),
    ("hand-count", showdown(BOARD, "Kd Kc")),
    ("unknown-playing-card", showdown(BOARD, "Kd Kc", "1d 3h")),
    ("unknown-variant", showdown(BOARD, "Kd Kc", "4d 3h", variant="razz")),
    ("unknown-field", showdown(BOARD, "Kd Kc", ("4d 3h", {"lockpik": {"4d": 1}}))),
]


@pytest.mark.parametrize(("code", "raw"), IMPOSSIBLE)
def test_impossible_input_is_refused_with_its_cause(code, raw):
    with pytest.raises(Refusal) as refused:
        verdict(raw)
    assert refused.value.code == code
    assert all(refused.value.message(lang) for lang in LANGUAGES)


@pytest.mark.parametrize(
    "typed", ["Th", "10h", " 10 H ", "tH", "10♥", "♥️10", "하트 10", "１０ｈ", "ten of hearts"]
)
def test_a_card_as_people_type_it(typed):
    assert parse_card(typed) == "Th"


def test_a_whole_showdown_as_people_type_it():
    clean = showdown("As Td 9h 7s 7d", ("Ah Kh", {"lock_pick": {"Kh": -1}}), ("3h 4d", MUSCLE))
    typed = {
        "Variant": "Texas Hold'em",
        "BOARD": "스페이드 A, 10♦ 9H 7s 7 d",
        "gaps": None,
        "players": [
            {"pocket": ["a♥", "하트 K"], "chip": " 1", "Lock Pick": {"KH": "−1"}, "name": "지우"},
            {"pocket": "3h/4D", "chip": "2.0", "muscle": "TRUE ", "smoke_grenade": None},
        ],
    }
    assert read_showdown(typed).deal() == read_showdown(clean).deal()


WORDS = st.sampled_from([*DECK[:20], "JK", "Jx", "omaha", "stud", "s", "pair", "1", ""])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6) | WORDS,
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)
FIELDS = ["variant", "board", "gaps", "players", "retina_scan", "fingerprint_scan"]
PLAYER_FIELDS = [
    "pocket",
    "chip",
    "open",
    "lock_pick",
    "smoke_grenade",
    "muscle",
    "extra_card",
    "left_out",
    "name",
]


@settings(max_examples=200)
@given(st.sampled_from(FIELDS + PLAYER_FIELDS), ANYTHING)
def test_any_value_in_any_field_is_judged_or_refused_in_words(field, value):
    raw = showdown("Kd Kc Qd 8d 7c", "2s 3s", "4s 5s")
    (raw if field in FIELDS else raw["players"][0])[field] = value
    try:
        assert len(verdict(raw).hands) == 2
    except Refusal as refusal:
        assert all(refusal.message(lang) for lang in LANGUAGES)


def test_the_true_order_in_each_round():
    raw = showdown("7s 7h 2c Kd 9d", "As Ah", "7d 3c", "Ks Kh")
    places = [list(standing.places.values()) for standing in standings(verdict(raw))]
    assert places == [[3, 1, 2], [2, 3, 1], [1, 2, 3], [1, 2, 3]]


def test_after_a_vote_only_the_last_round_is_known():
    raw = showdown("7s 7h 2c Kd 9d", "As Ah", "7d 3c", variant="vote-of-change")
    assert [standing.round for standing in standings(verdict(raw))] == [4]
