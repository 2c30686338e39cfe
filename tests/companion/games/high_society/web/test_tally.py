import json
import re

from tests.support.records import record, won


def prefilled(client, *events, **options):
    game = client.post("/api/games", json=record(*events, **options)).json["id"]
    page = client.get(f"/g/{game}/score").text
    players = json.loads(re.search(r'id="start">(.*?)</script>', page)[1])["players"]
    return [(player["cards"], player["money"]) for player in players]


def test_the_tally_starts_from_what_this_phone_may_see(client):
    events = won("item-5", 1, 20)
    assert prefilled(client, *events) == [([], None), (["item-5"], None), ([], None)]
    assert prefilled(client, *events, open_money=True) == [([], 106), (["item-5"], 86), ([], 106)]
    assert prefilled(client, open_money=True) == [([], None)] * 3
