import pytest

from companion.engine import live
from companion.engine.log import Change
from companion.engine.record import read_record
from companion.engine.rules import Player
from companion.errors import Illegal
from companion.store.games import GameStore
from tests.support.records import bid, record, reveal

TOKEN = "a-seat-token-of-some-length"


def test_new_seats_survive_a_restart_though_old_moves_were_undone(cafe):
    game = cafe.games.create(read_record(record(seats=4, first=3))).id
    cafe.games.claim(game, TOKEN, [0])
    cafe.games.change(game, 0, Change("add", (reveal("fake"), bid(3, 1))))
    players = [Player(colour=colour) for colour in ("khaki", "blue", "mint")]
    with pytest.raises(Illegal, match="has begun"):
        cafe.games.reseat(game, players, 0)
    cafe.games.change(game, 1, Change("undo"))
    cafe.games.reseat(game, players, 0)
    stored = GameStore(cafe.database).load(game)
    assert (stored.setup.players, stored.log.version) == (tuple(players), 3)
    assert (stored.seats_of(TOKEN), stored.log.undone) == ({2}, ())


def test_only_recent_games_stay_in_memory_and_the_rest_load_again(cafe, monkeypatch):
    monkeypatch.setattr(live, "_GAMES_IN_MEMORY", 2)
    games = [cafe.games.create(read_record(record())).id for _ in range(5)]
    for version, event in enumerate([reveal("fake"), bid(0, 1)]):
        for game in games:
            assert cafe.games.change(game, version, Change("add", (event,))) == version + 1
    assert list(cafe.games._cache) == games[-2:]
