import json
import re

from tests.support import heists
from tests.support.records import record, reveal, tally, won
from tests.support.table import Table

REDS = [*won("prestige-1", 1, 20), *won("prestige-2", 1), *won("prestige-3", 1)]


def standing(client, *events, **options):
    table = Table(client, record(*events, **options))
    page = client.get(f"{table.url}/score").text
    drawn = json.loads(re.search(r'id="start">(.*?)</script>', page)[1])["standing"]
    assert client.get(f"/ui/games/{table.id}/standing").json == drawn
    return drawn


def prefilled(client, *events, **options):
    holdings = standing(client, *events, **options)["holdings"]
    return [(len(holding["cards"]), holding["money"]) for holding in holdings]


def test_a_record_that_stops_short_fills_in_nothing_and_offers_its_lots(client):
    events = won("item-5", 1, 20)
    assert prefilled(client, *events, open_money=True) == [(0, None)] * 3
    assert standing(client, *events)["recorded"] == [[], ["item-5"], []]
    assert prefilled(client, open_money=True) == [(0, None)] * 3


def test_a_record_that_reaches_the_end_fills_in_what_this_phone_may_see(client):
    events = [*REDS, reveal("fake"), {"type": "settle", "seat": 1, "paid": [None, [], [4]]}]
    events.append(reveal("damage"))
    assert prefilled(client, *events) == [(0, None), (4, None), (0, None)]
    assert prefilled(client, *events, open_money=True) == [(0, None), (4, 86), (0, 102)]
    assert prefilled(client, *REDS, reveal("damage")) == [(0, 106), (3, 86), (0, 106)]


def test_a_try_gives_its_result_and_stores_nothing(cafe, client):
    game = record(tally((["item-1"], 9), (["item-2"], 5), ([], 7)))
    game["players"][0]["name"] = "<b>"
    result = client.post("/ui/try/result", json=game).json["result"]
    assert "&lt;b&gt;" in result.partition("</h2>")[0]
    assert client.post("/ui/try/result", json=heists.record()).status_code == 404
    assert not cafe.database.read("SELECT id FROM games")
