"""Cards that are already printed must keep their meaning."""

from vision.marker_table import CARDS, markers_of

MIP = "DICT_ARUCO_MIP_36h12"
FIRST_PRINTING = [
    *(f"item-{value}" for value in range(1, 11)),
    *("prestige-1", "prestige-2", "prestige-3", "fake", "damage", "theft"),
    *(
        f"money-{colour}-{value}"
        for colour in ("purple", "blue", "mint", "orange", "khaki")
        for value in (1, 2, 3, 4, 6, 8, 10, 12, 15, 20, 25)
    ),
    *(rank + suit for suit in "shdc" for rank in "A23456789TJQK"),
    *("JK", "JK"),
]


def test_no_printed_number_has_changed_its_card():
    assert [CARDS[MIP, number] for number in range(125)] == FIRST_PRINTING


def test_only_the_jokers_have_two_numbers():
    assert {card for card in CARDS.values() if len(markers_of(card)) != 1} == {"JK"}
    assert markers_of("JK") == [(MIP, 123), (MIP, 124)]
