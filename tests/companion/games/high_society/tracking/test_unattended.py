"""With nobody to ask, each guess is told."""

import pytest

from companion.games.high_society.simulation.simulator import FRAME, Placement
from companion.games.high_society.tracking.unattended import PATIENCE, Unattended
from tests.support.records import reveal, whole_game
from tests.support.sightings import Played


def watched(table, lots_only=False):
    """The events, and each question with the answer it was given."""
    guesses, now = [], 0
    game = Unattended(
        table.setup,
        lots_only,
        on_guess=lambda *told: guesses.append([each.said("en", table.setup) for each in told]),
    )
    for keyframe in table.keyframes:
        look = table.look(keyframe)
        for _ in range(keyframe.frames):
            game.see(look, now := now + FRAME)
    game.finish()
    return game.record()["events"], guesses


def test_a_question_that_halts_the_game_gets_its_likeliest_answer():
    table = Played()
    table.turn_lot("item-5")
    table.reach(0, {"item-5": None})
    table.turn_lot("item-6", rest=PATIENCE + 1)
    events, guesses = watched(table)
    assert guesses == [["Item 5 showed for a moment. Was it auctioned?", "Yes, with no bids"]]
    assert events[-1] == reveal("item-6")


def test_a_card_that_is_left_out_in_doubt_is_told_once():
    table = Played()
    table.turn_lot("item-5")
    table.reach(0, {"money-mint-25": Placement(35 + 280j)}, rest=5)
    doubt = ["Are the cards that Mint is showing a bid?", "No"]
    assert watched(table) == ([reveal("item-5")], [doubt])


@pytest.mark.parametrize(("seed", "seats"), [(1, 3), (2, 4), (3, 5)])
def test_with_only_lots_taught_the_takers_are_told_by_their_arms_and_that_is_said(seed, seats):
    game = whole_game(seed, seats)
    table = Played(seats, game["first"], boxed=True)
    table.play(*game["events"])
    events, guesses = watched(table, lots_only=True)
    takers = [event["seat"] for event in events if event["type"] == "settle"]
    assert takers == [auction.taker for auction in table.state.auctions]
    assert guesses == [["Where does each player sit?", "As their arms and the turn order suggest"]]
