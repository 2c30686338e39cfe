import pytest

from tests.support.html import Page
from tests.support.records import whole_game
from tests.support.table import Table


@pytest.mark.parametrize(
    ("page", "next_page"),
    [("", ""), ("/lots/0", ""), ("/review", ""), ("/score", ""), ("/large", "/large")],
)
def test_every_page_of_a_game_leads_to_the_next_one(client, page, next_page):
    table = Table(client, whole_game(1))
    assert client.get(f"/ui/games/{table.id}/next").json == {"url": None}
    following = client.post(f"{table.api}/rematch").json["id"]
    assert client.get(f"/ui/games/{table.id}/next").json == {"url": f"/g/{following}"}
    links = Page(client.get(table.url + page).text).values("href", "a")
    assert f"/g/{following}{next_page}" in links
