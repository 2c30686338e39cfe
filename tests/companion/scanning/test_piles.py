from companion.scanning.piles import NOBODY, piles_of
from vision.sighting import Sighting


def row(x, y, *cards):
    """Cards 100 high, side by side from x, y."""

    def at(card, x):
        corners = ((x - 35, y - 50), (x + 35, y - 50), (x + 35, y + 50), (x - 35, y + 50))
        return Sighting(card, x, y, outline=corners)

    return [at(card, x + 75 * index) for index, card in enumerate(cards)]


def owners(*rows):
    piles = piles_of([seen for cards in rows for seen in cards])
    return {seen.card: pile.owner for pile in piles for seen in pile.cards}


BLUE, MINT = row(0, 0, "money-blue-1", "money-blue-4"), row(900, 0, "money-mint-2")


def test_lots_belong_to_the_money_beside_them():
    found = owners(
        BLUE, MINT, row(0, 110, "item-1", "item-2", "item-3", "item-4", "item-5", "fake")
    )
    assert found["money-mint-2"] == "mint"
    assert found["item-1"] == found["fake"] == "blue"


def test_lots_far_from_any_money_are_left_to_claim_pile_by_pile():
    piles = piles_of(BLUE + row(0, 500, "item-1", "item-2") + row(700, 500, "item-3"))
    assert [(pile.owner, len(pile.cards)) for pile in piles] == [("blue", 2), (None, 2), (None, 1)]


def test_neighbours_whose_lots_touch_are_split_and_the_middle_is_asked():
    lots = row(0, 110, "item-1", "item-2", "item-3", "item-4", "item-5")
    found = owners(row(0, 0, "money-blue-1"), row(300, 0, "money-mint-1"), lots)
    assert [found[seen.card] for seen in lots] == ["blue", "blue", None, "mint", "mint"]


def test_a_heap_of_spent_money_is_nobodys():
    found = owners(BLUE, MINT, row(400, 400, "money-blue-25", "money-mint-20", "money-khaki-8"))
    assert found["money-blue-25"] == found["money-khaki-8"] == NOBODY
    assert found["money-blue-4"] == "blue"


def test_everyones_money_pushed_together_still_counts():
    assert set(owners(row(0, 0, "money-blue-25", "money-mint-20")).values()) == {"blue", "mint"}


def test_the_fourth_red_card_is_nobodys_and_a_lone_third_is_asked_about():
    held, last = row(0, 110, "prestige-1", "prestige-2", "damage"), row(450, 400, "prestige-3")
    assert owners(BLUE, held, last)["prestige-3"] == NOBODY
    assert owners(BLUE, held[:2], last)["prestige-3"] is None


def test_playing_cards_have_no_place():
    assert piles_of(row(0, 0, "As")) == []
