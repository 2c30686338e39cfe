from dataclasses import replace

import pytest

from companion.games.high_society.grouping import (
    NOBODY,
    group_hand,
    group_table,
    piles_of,
    runs_off_the_edge,
)
from tests.support.end_tables import end_table
from vision.sighting import UNNAMED, Sighting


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


@pytest.mark.parametrize(("room", "most_asked"), [(0.6, 25), (2, 2)])
def test_fanned_boxed_cards_never_go_to_the_wrong_player(room, most_asked):
    asked = 0
    for seed in range(30):
        truth = end_table(seed, room)
        found = {seen: pile.owner for pile in piles_of(list(truth)) for seen in pile.cards}
        # The page asks about a fourth red card that went to a player.
        assert all(found[seen] in (owner, None) for seen, owner in truth.items() if owner != NOBODY)
        asked += None in found.values()
    assert asked <= most_asked


def test_with_only_lots_taught_each_players_lots_are_one_pile_to_claim():
    for seed in range(10):
        truth = end_table(seed, room=2)
        money = [seen for seen in truth if seen.card.startswith("money")]
        unnamed = [Sighting(UNNAMED, s.x, s.y, sure=False, outline=s.outline) for s in money]
        piles = piles_of([seen for seen in truth if seen not in money], unnamed)
        assert {pile.owner for pile in piles} == {None}
        owners = [{truth[seen] for seen in pile.cards} for pile in piles if pile.cards[0].card]
        assert all(len(each) == 1 and owners.count(each) == 1 for each in owners)


def test_money_of_one_colour_away_from_its_hand_is_asked_about():
    spent = row(400, 500, "money-blue-25", "money-blue-20", "money-blue-15")
    found = owners(BLUE, row(0, 110, "item-1"), spent)
    assert (found["money-blue-1"], found["item-1"], found["money-blue-25"]) == (
        "blue",
        "blue",
        None,
    )
    assert set(owners(BLUE, spent).values()) == {None}


def test_one_card_of_another_colour_in_a_hand_is_asked_about():
    hand = row(0, 0, "money-orange-1", "money-khaki-8", "money-orange-4")
    found = owners(hand, row(0, 110, "item-1"))
    assert (found["money-khaki-8"], found["item-1"]) == (None, "orange")


def test_a_hand_with_two_misread_colours_is_not_taken_for_spent_money():
    own = [f"money-orange-{value}" for value in (1, 2, 3)]
    found = owners(BLUE, MINT, row(0, 500, own[0], "money-blue-8", own[1], "money-mint-6", own[2]))
    assert (found[own[0]], found["money-blue-8"]) == ("orange", None)


def test_a_card_seen_more_often_than_it_exists_is_unsure():
    def sure(*cards):
        return [seen.sure for pile in piles_of(row(0, 0, *cards)) for seen in pile.cards]

    assert sure("item-7", "item-7", "item-1") == [False, False, True]
    assert all(sure(*["prestige-1"] * 3))
    assert not any(sure("prestige-1", "prestige-2", "prestige-3", "prestige-1"))


def test_an_unnamed_card_takes_its_neighbours_owner_and_joins_nothing():
    unnamed = row(75, 110, *[UNNAMED] * 5)
    piles = piles_of(BLUE + row(0, 110, "item-1") + row(450, 110, "item-2"), unnamed)
    found = {seen.x: pile.owner for pile in piles for seen in pile.cards if seen.y == 110}
    assert (found[75], found[375], found[450]) == ("blue", None, None)


def test_a_card_cut_by_the_frame_is_noticed():
    piles = piles_of(row(100, 100, "money-blue-1", "item-1"))
    assert [runs_off_the_edge(piles, width, 300) for width in (300, 200)] == [False, True]


def owners_in(grouping):
    return {seen.card: pile.owner for pile in grouping.piles for seen in pile.cards}


@pytest.mark.parametrize(
    ("seated", "fixed", "colours", "owner"),
    [([], False, ["blue", "mint"], "mint"), (["blue", "khaki"], True, ["blue"], None)],
)
def test_a_colour_that_is_not_playing_owns_nothing(seated, fixed, colours, owner):
    grouping = group_table(BLUE + MINT + row(900, 110, "item-4"), [], seated, fixed)
    found = owners_in(grouping)
    assert (grouping.colours, found["item-4"], found["money-blue-1"]) == (colours, owner, "blue")


def test_an_unsure_card_seats_nobody():
    cards = [*BLUE, replace(MINT[0], sure=False)]
    grouping = group_table(cards, [], [], fixed=False)
    assert (grouping.colours, owners_in(grouping)["money-mint-2"]) == (["blue"], None)
    assert owners_in(group_table(cards, [], ["mint"], fixed=False))["money-mint-2"] == "mint"


@pytest.mark.parametrize(
    ("player", "fixed", "own", "neighbours"),
    [
        ("mint", True, "mint", {"money-blue-1", "money-blue-4"}),
        ("mint", False, "blue", {"money-mint-2"}),
        ("khaki", True, "blue", {"money-mint-2"}),
    ],
)
def test_a_photo_of_one_player_gives_them_all_but_a_neighbours_money(
    player, fixed, own, neighbours
):
    grouping = group_hand(BLUE + MINT + row(0, 900, "item-4"), row(0, 500, UNNAMED), player, fixed)
    found = owners_in(grouping)
    assert grouping.colours == [own]
    assert {card for card, owner in found.items() if owner != player} == neighbours
    assert {found[card] for card in neighbours} == {NOBODY}
    assert len(found) == 5
