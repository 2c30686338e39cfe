from dataclasses import replace

import numpy as np
import pytest

from companion.games.the_gang.grouping.seats import each_once, group_showdown
from companion.games.the_gang.rules.deal import BANANA_SPLIT, HOLDEM, OMAHA, STUD, VARIANTS
from tests.support.showdowns import lay_table
from vision.shapes import mirrored
from vision.sighting import Sighting

CAMERAS = [replace(variant, pocket=variant.pocket + 1) for variant in (HOLDEM, STUD, BANANA_SPLIT)]


def table(variant, players, stacks=0, seed=0):
    rows, laid = lay_table(np.random.default_rng(seed), variant, players, stacks)
    return {name: set(map(frozenset, row)) for name, row in rows.items()}, laid


def read(laid, variant, most):
    layout = group_showdown([card.sighting() for card in laid], variant, most)
    rows = {"board": layout.board}
    for number, seat in enumerate(layout.seats):
        rows |= {f"{kind}-{number}": getattr(seat, kind) for kind in ("pocket", "open", "gap")}
    return {
        name: {frozenset(seen.card for seen in place) for place in row}
        for name, row in rows.items()
        if row
    }


def without(laid, *rows):
    gone = {card for row in rows for place in row for card in place}
    return [card for card in laid if card.card not in gone]


@pytest.mark.parametrize("stacks", [0, 2])
@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("variant", [HOLDEM, OMAHA, STUD, BANANA_SPLIT, *CAMERAS], ids=str)
def test_every_card_goes_to_its_row_and_the_seats_run_clockwise(variant, players, stacks):
    rows, laid = table(variant, players, stacks, seed=players)
    assert read(laid, variant, players) == rows


def test_the_board_is_read_from_the_left():
    rows, laid = lay_table(np.random.default_rng(1), HOLDEM, 4)
    board = group_showdown([card.sighting() for card in reversed(laid)], HOLDEM, 4).board
    assert [[seen.card for seen in place] for place in board] == rows["board"]


@pytest.mark.parametrize("variant", [HOLDEM, STUD, BANANA_SPLIT], ids=str)
def test_the_first_hand_is_read_while_the_others_lie_face_down(variant):
    rows, laid = table(variant, 5)
    hidden = [rows.pop(f"pocket-{seat}") for seat in range(1, 5)]
    assert read(without(laid, *hidden), variant, 5) == rows


def test_four_cards_in_a_row_are_an_omaha_hand():
    rows, laid = table(OMAHA, 3)
    alone = without(laid, rows["board"], rows["pocket-1"], rows["pocket-2"])
    assert read([replace(card, x=card.x * 2) for card in alone], OMAHA, 3) == {
        "pocket-0": rows["pocket-0"]
    }


@pytest.mark.parametrize(("variant", "row"), [(HOLDEM, "pocket-2"), (BANANA_SPLIT, "gap-1")])
def test_a_missed_card_leaves_a_hole_in_its_own_row_only(variant, row):
    rows, laid = table(variant, 4)
    rows[row].remove(missed := min(rows[row], key=sorted))
    assert read(without(laid, [missed]), variant, 4) == rows


def test_a_false_card_in_a_fan_stays_with_that_hand():
    rows, laid = table(HOLDEM, 3)
    rows["pocket-2"].add(frozenset(["Jx"]))
    assert read([*laid, replace(laid[-1], card="Jx", y=laid[-1].y + 15)], HOLDEM, 6) == rows


def test_a_stray_reading_takes_nobodys_seat():
    rows, laid = table(HOLDEM, 3)
    stray = replace(laid[0], card="Jx", x=700, y=500)
    assert read([*laid, stray], HOLDEM, 3) == rows


def test_a_doubtful_reading_fills_a_hole_but_makes_no_stack_and_no_seat():
    rows, laid = lay_table(np.random.default_rng(1), HOLDEM, 3)
    seen = [card.sighting() for card in laid]
    seen[-1] = replace(seen[-1], sure=False, confidence=0.6)
    ghosts = [replace(seen[at], card=f"ghost {at}", sure=False, confidence=0.3) for at in (2, -1)]
    layout = group_showdown(seen + ghosts, HOLDEM, 6)
    assert [[card.card for card in place] for place in layout.board] == rows["board"]
    assert [sorted([card.card] for (card,) in seat.pocket) for seat in layout.seats] == [
        sorted(rows[f"pocket-{seat}"]) for seat in range(3)
    ]


def test_a_hand_of_doubtful_cards_keeps_its_seat():
    _, laid = lay_table(np.random.default_rng(1), HOLDEM, 3)
    seen = [card.sighting() for card in laid]
    seen[-2:] = [replace(card, sure=False, confidence=0.3) for card in seen[-2:]]
    assert [len(seat.pocket) for seat in group_showdown(seen, HOLDEM, 6).seats] == [2, 2, 2]


def test_a_card_read_twice_is_asked_about_and_a_joker_is_dropped():
    twins = [Sighting("6h", 0, 0, 0.9), Sighting("6h", 99, 0, 0.8, alternatives=("2c", "9h"))]
    cards = each_once([*twins, Sighting("2c", 200, 0), Sighting("JK", 300, 0)])
    assert {seen.card: seen.sure for seen in cards} == {"6h": False, "9h": False, "2c": True}


@pytest.mark.parametrize("variant", [*VARIANTS.values(), *CAMERAS], ids=str)
def test_any_part_of_any_table_is_grouped_with_each_card_once_at_most(variant):
    rng = np.random.default_rng(variant.pocket)
    for _ in range(25):
        players = int(rng.integers(3, 7 - bool(variant.open)))
        _, laid = lay_table(rng, variant, players, int(rng.integers(3)), rng.uniform(2, 25))
        # Cards are hidden here and there, and the frame cuts the table.
        share, edge = rng.uniform(0.05, 1.2), rng.uniform(-600, 200)
        seen = [card.sighting() for card in laid if rng.random() < share and card.x > edge]
        seen = [
            replace(card, sure=False, confidence=rng.random()) if rng.random() < 0.2 else card
            for card in seen
        ]
        placed = [card.card for card in laid[: rng.integers(6)]] if variant.board else []
        most, shared = int(rng.integers(1, 7)), rng.random() < 0.8

        layout = group_showdown(seen, variant, most, shared, placed)

        rows = [row for seat in layout.seats for row in (seat.pocket, seat.open, seat.gap)]
        cards = [card.card for row in (layout.board, *rows) for place in row for card in place]
        assert len(cards) == len(set(cards)) and set(cards) <= {card.card for card in seen}
        assert len(layout.seats) <= most and len(layout.board) <= variant.board


@pytest.mark.parametrize("variant", [HOLDEM, OMAHA], ids=str)
def test_a_table_without_its_board_gives_its_hands(variant):
    rows, laid = table(variant, 4)
    assert read(without(laid, rows.pop("board")), variant, 4) == rows


@pytest.mark.parametrize("hidden", [[1], [2], [3], [1, 3], [1, 2]], ids=str)
def test_a_hidden_board_card_leaves_its_own_place_empty(hidden):
    rows, laid = lay_table(np.random.default_rng(1), HOLDEM, 4)
    seen = [card.sighting() for at, card in enumerate(laid) if at not in hidden]
    layout = group_showdown(seen, HOLDEM, 4)
    board = [[] if at in hidden else place for at, place in enumerate(rows["board"])]
    assert [[card.card for card in place] for place in layout.board] == board
    assert [len(seat.pocket) for seat in layout.seats] == [2] * 4


@pytest.mark.parametrize("drops", [(45, 0, 10, 0, 40), (50, 0, 14, 25, 22), (70, 20, 0, 20, 70)])
def test_a_curved_board_is_one_row(drops):
    rows, laid = table(HOLDEM, 3)
    laid[:5] = [replace(card, y=drop) for card, drop in zip(laid, drops, strict=False)]
    assert read(laid, HOLDEM, 3) == rows


def test_the_end_of_a_board_that_is_placed_is_no_hand():
    rows, laid = lay_table(np.random.default_rng(1), HOLDEM, 3)
    seen = [card.sighting() for card in laid[3:7]]
    (seat,) = group_showdown(seen, HOLDEM, 3, placed=[card for (card,) in rows["board"]]).seats
    assert sorted([card.card] for (card,) in seat.pocket) == sorted(rows["pocket-0"])


def test_a_stud_pocket_alone_is_not_taken_for_face_up_cards():
    rows, laid = table(STUD, 3)
    pocket = rows.pop("pocket-0")
    assert read(without(laid, *rows.values()), STUD, 3) == {"pocket-0": pocket}


def test_a_mirrored_photo_has_its_seats_clockwise_too():
    rows, laid = lay_table(np.random.default_rng(1), HOLDEM, 4)
    seen = [mirrored(card.sighting(), 1) for card in laid]
    seats = group_showdown(seen, HOLDEM, 4).seats
    assert [sorted([card.card] for (card,) in seat.pocket) for seat in seats] == [
        sorted(rows[f"pocket-{seat}"]) for seat in range(4)
    ]
