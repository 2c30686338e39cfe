import pytest

from companion.web.app import create_app
from tests.support.records import record, reveal


@pytest.fixture
def game(client):
    return client.post("/api/games", json=record()).json["id"]


def revision(client, game):
    return client.get(f"/api/games/{game}/revision").json["revision"]


def test_a_move_a_seat_and_a_notice_each_give_a_new_revision(cafe, client, game):
    seen = [revision(client, game)]
    assert revision(client, game) == seen[0]
    client.post(f"/api/games/{game}/events", json={"version": 0, "event": reveal("fake")})
    seen.append(revision(client, game))
    client.post(f"/api/games/{game}/seats", json={"seats": [1]})
    seen.append(revision(client, game))
    cafe.games.announce(game)
    seen.append(revision(client, game))
    assert len(set(seen)) == 4


def test_a_restart_gives_a_new_revision(cafe, client, game):
    assert revision(create_app(cafe).test_client(), game) != revision(client, game)


def test_a_deleted_game_has_none(cafe, client, game):
    cafe.games.delete(game)
    assert client.get(f"/api/games/{game}/revision").status_code == 404
