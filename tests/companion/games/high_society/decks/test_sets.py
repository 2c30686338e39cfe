import pytest

from companion.errors import Invalid
from companion.games.high_society.decks.sets import card_named


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("Item_07", "item-7"),
        ("item10", "item-10"),
        ("물건 3", "item-3"),
        ("prestige", "prestige-1"),
        ("Faux Pas", "theft"),
        ("money-mint-20", "money-mint-20"),
        ("보라 25", "money-purple-25"),
        ("BACK", "back"),
    ],
)
def test_picture_names_as_people_type_them(typed, card):
    assert card_named(typed) == card


@pytest.mark.parametrize("typed", ["IMG_0042", "item-11", "money-mint-5", "red-1", ""])
def test_a_name_that_is_no_card(typed):
    with pytest.raises(Invalid, match="names no High Society card"):
        card_named(typed)
