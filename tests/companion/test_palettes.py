import re

import pytest

from companion import assets, catalog
from print.the_gang.tokens import CHIPS
from tests.support.heists import record as heists
from tests.support.html import Page
from tests.support.table import Table


@pytest.mark.parametrize("game", catalog.GAMES, ids=lambda game: game.id)
def test_a_games_screens_have_the_colour_of_its_prints(game):
    sheets = [game.palette] if game.palette else ["base.css", "rules/rules.css"]
    for name in sheets:
        colours = re.findall(r"--bar: (#\w+)", assets.path_of(name).read_text(encoding="utf-8"))
        assert set(colours) == {game.colour}


def test_the_gangs_chips_have_their_printed_colours():
    palette = assets.path_of("the_gang/palette.css").read_text(encoding="utf-8")
    on_screen = dict(re.findall(r"--chip-(\w+): (#\w+)", palette))
    assert on_screen == {name: hue for name, hue in CHIPS.items() if name != "white"}


def test_every_page_of_a_game_wears_its_palette(client):
    table = Table(client, heists())
    for path in ("/new/the-gang", "/judge", table.url, "/rules/the-gang", "/rules/the-gang/learn"):
        page = Page(client.get(path).text)
        assert page.values("class", "html") == ["the-gang"], path
        assert any(link.endswith("/palette.css") for link in page.values("href")), path
    assert Page(client.get("/").text).values("class", "html") == []
