"""Whole games, seen by a reader that errs."""

from companion.engine.record import referee
from companion.games.high_society.simulation.simulator import FRAME
from companion.games.high_society.tracking.unattended import Unattended
from tests.support.noise import noisy
from tests.support.records import whole_game
from tests.support.sightings import Played


def followed(seed, **errors):
    """Whether the game came out exact, and the doubts that were told."""
    game, doubts = whole_game(seed, 3 + seed % 3), []
    table = Played(len(game["players"]), game["first"], seed=seed, tilt=20)
    table.play(*game["events"])
    table.wait(3)
    looks = [look for each in table.keyframes for look in [table.look(each)] * each.frames]
    watched = Unattended(table.setup, on_guess=lambda asks, _: doubts.append(asks))
    for number, look in enumerate(noisy(looks, seed, **errors), 1):
        watched.see(look, number * FRAME)
    watched.finish()
    return referee(watched.record()) == referee(game), doubts


def test_nine_noisy_games_of_ten_are_exact_and_a_wrong_one_says_so():
    games = [followed(seed) for seed in range(10)]
    assert sum(exact for exact, _ in games) >= 9
    assert all(exact or doubts for exact, doubts in games)
    assert max(len(doubts) for _, doubts in games) <= 2
