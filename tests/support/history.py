"""A café with a past."""

import io
import json
import time

from companion.engine.record import read_record
from tests.support.paths import FIXTURES
from tests.support.records import whole_game


def finished_heists():
    return json.loads((FIXTURES / "the-gang-format-1.json").read_text(encoding="utf-8"))


def named(record, *names):
    players = [
        player | {"name": name} for player, name in zip(record["players"], names, strict=True)
    ]
    return record | {"players": players}


def keep(cafe, record, table=None):
    return cafe.games.create(read_record(record), table and table.id)


def let_pass(cafe, seconds):
    with cafe.database.write() as connection:
        connection.execute("UPDATE games SET created=created-?1, updated=updated-?1", [seconds])
        connection.execute("UPDATE tables SET cleared=cleared-?", [seconds])


def fill(cafe, count, tables=(), days=1000):
    """Copies of one finished game, with all its moves, spread over the days before yesterday."""
    game = keep(cafe, whole_game(1))
    end = time.time() - 2 * 86400
    with cafe.database.write() as connection:
        for n in range(count):
            moment, table = (
                end - n * days * 86400 / count,
                tables[n % len(tables)].id if tables else None,
            )
            copy = f"{game.id}-{n}"
            connection.execute(
                "INSERT INTO games SELECT ?1, game, setup, secret, ?2 - 1800, ?2, ?3, NULL, result "
                "FROM games WHERE id=?4",
                [copy, moment, table, game.id],
            )
            connection.execute(
                "INSERT INTO changes SELECT ?, version, time, source, key, op, position, count, "
                "events FROM changes WHERE game_id=?",
                [copy, game.id],
            )
    cafe.games.delete(game.id)


def upload(host, path, data, name):
    return host.post(path, data={"file": (io.BytesIO(data), name)})


def import_file(host, data, name="games.json"):
    """The text of the page that the host sees once the import has ended."""
    address = upload(host, "/host/history", data, name).location
    while 'id="importing"' in (page := host.get(address).text):
        time.sleep(0.05)
    return page
