"""With nobody to ask, each guess is told."""

from companion.games.high_society.simulation.simulator import FRAME, Placement
from companion.games.high_society.tracking.unattended import PATIENCE, Unattended
from tests.support.records import reveal
from tests.support.sightings import Played


def watched(table):
    """The events, and each question with the answer it was given."""
    guesses, now = [], 0
    game = Unattended(
        table.setup,
        on_guess=lambda *told: guesses.append([each.said("en", table.setup) for each in told]),
    )
    for keyframe in table.keyframes:
        look = table.look(keyframe)
        for _ in range(keyframe.frames):
            game.see(look, now := now + FRAME)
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
