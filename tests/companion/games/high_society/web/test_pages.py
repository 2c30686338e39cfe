import pytest

from tests.support.html import Page
from tests.support.records import bid, passes, record, reveal, tally, whole_game, won
from tests.support.table import Table


def paid(*cards):
    return [reveal("item-5"), bid(0, *cards), *passes(1, 2), reveal("item-6")]


def screens(client, table):
    """All that this phone can be shown of a game, without its id or join code."""
    paths = ["", "/large", "/lots/0", "/lots/1", "/score"]
    pages = [client.get(table.url + path, headers={"X-Live": "1"}) for path in paths]
    assert [page.status_code for page in pages] == [200] * len(paths)
    return [page.text.replace(table.id, "") for page in pages]


@pytest.mark.parametrize("seats", [(), (1,), (0, 1)])
def test_a_past_payment_changes_nothing_on_the_other_screens(client, seats):
    tables = [Table(client, record(*paid(*cards))) for cards in ([25, 12], [1])]
    for table in tables:
        table.claim(client, *seats)
    assert screens(client, tables[0]) == screens(client, tables[1])


def test_a_bid_is_not_called_once_its_auction_has_closed(client):
    table = Table(client, record(reveal("item-5")))
    table.post("events", events=[bid(0, 25, 12), *passes(1, 2)])
    page = client.get(table.url).text
    assert "Mint takes Item 5" in page
    assert "bids 37" not in page


def test_a_player_sees_their_own_money_but_not_on_the_large_view(client):
    table = Table(client, record(*paid(25, 12)))
    table.claim(client, 0)
    assert "69 left" in client.get(table.url).text
    assert "69 left" not in client.get(f"{table.url}/large").text


@pytest.mark.parametrize("path", ["", "/large"])
def test_the_taker_is_shown_to_open_and_the_unit_is_named_once(client, path):
    page = Page(client.get(Table(client, record(*won("item-5", 1, 4))).url + path).text).text
    assert "Opens Blue" in page
    assert page.count("million") == 1


def test_only_the_first_screen_says_what_to_take(client):
    new, begun = (Table(client, record(*events)).url for events in ([], won("item-5", 0, 4)))
    assert "takes the 11 money cards" in client.get(new).text
    assert "11 money cards" not in client.get(begun).text


def test_open_money_shows_it_to_all(client):
    table = Table(client, record(*paid(25, 12), open_money=True))
    assert "69 left" in client.get(f"{table.url}/large").text


def test_the_end_shows_who_is_out_and_each_sum(client):
    cards = ["item-3", "item-9", "fake", "prestige-1", "prestige-2", "damage"]
    page = client.get(Table(client, record(tally((cards, 9), ([], 5), ([], 5)))).url).text
    assert "(3 + 9 − 5) × 2 × 2 ÷ 2 = 14" in page
    assert page.count("Out: tied for the least money left.") == 2


def test_the_review_waits_for_the_end(client):
    assert client.get(f"{Table(client, record(*paid(1))).url}/review").status_code == 302


def test_the_review_draws_every_seat_and_shows_every_step(client):
    game = whole_game(2, seats=4, eagerness=0.2)
    review = f"{Table(client, game).url}/review"
    assert client.get(review).text.count("<polyline") == 8
    last = len(game["events"])
    for step in range(1, last + 1):
        assert f"{step} / {last}" in client.get(f"{review}?step={step}&lang=ko").text


def test_a_name_stays_text(client):
    game = record(*paid(1)) | {"players": [{"name": "<img src=x>'\"{{7*7}}"}, {}, {}]}
    page = client.get(Table(client, game).url).text
    assert "&lt;img src=x&gt;&#39;&#34;{{7*7}}" in page
    assert "<img src=x>" not in page


def test_a_correction_is_saved_only_with_its_question_answered_and_only_once(client):
    table = Table(client, record(reveal("item-5"), bid(0, 1), bid(1, 2)))
    address, fix = f"/ui/games/{table.id}/lots/0", {"bid": {"move": 0, "cards": [4]}}
    question = client.post(f"{address}/question", json=fix).json["question"]
    assert "on lot 1 (Item 5)" in question["text"]
    assert client.post(address, json=fix | {"version": 3}).status_code == 422
    fix |= {"answers": {question["key"]: "yes"}}
    assert client.post(f"{address}/question", json=fix).json == {}
    for _ in range(2):
        assert client.post(address, json=fix | {"version": 3, "key": "k"}).json == {"version": 4}
    assert client.post(address, json=fix | {"version": 3}).status_code == 409
    assert table.events == [reveal("item-5"), bid(0, 4)]


def test_the_list_of_lots_says_where_the_count_overrules_it(client):
    lots = [*won("prestige-1", 0), *won("item-5", 1)]
    for hands, marks in (((["prestige-2"], ["item-5"]), 0), (([], ["item-5", "prestige-1"]), 1)):
        table = Table(client, record(*lots, tally((hands[0], 9), (hands[1], 8), ([], 7))))
        assert client.get(table.url).text.count("Not theirs in the count") == marks
