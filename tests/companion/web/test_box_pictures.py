import io

import pytest
from PIL import Image

from companion.games.high_society.rules.cards import LOTS
from companion.store.decks import DeckStore
from tests.support.boxes import teach_box
from tests.support.html import Page
from tests.support.records import record, reveal, whole_game, won
from tests.vision import drawn_deck, tables

RULES = "/rules/high-society"


def boxed(client, path):
    """The addresses of a page's box pictures, by taught card."""
    sources = [src for src in Page(client.get(path).text).values("src") if "/ui/box/" in src]
    return {src.split("/")[-1].split(".")[0]: src for src in sources}


def game_page(client, game):
    return f"/g/{client.post('/api/games', json=game).json['id']}"


def test_a_guest_gets_a_small_picture_whose_address_changes_when_it_is_taught_again(cafe, client):
    teach_box(cafe, ["item-7"])
    old = boxed(client, RULES)["item-7"]
    before = client.get(old)
    assert Image.open(io.BytesIO(before.data)).height == 256
    assert before.cache_control.immutable

    other_face = tables.as_jpeg(drawn_deck.face("item-1"))
    DeckStore(cafe.database).teach("Our box", {"item-7": other_face})
    new = boxed(client, RULES)["item-7"]
    assert new != old
    assert client.get(new).data != before.data
    assert client.get(old).cache_control.no_store
    assert client.get("/ui/box/item-1.webp").status_code == 404


def test_untaught_cards_keep_our_art_and_one_prestige_stands_for_all(cafe, client):
    teach_box(cafe, ["prestige-2", "money-blue-4", "back"])
    sources = Page(client.get(RULES).text).values("src")
    assert set(boxed(client, RULES)) == {"prestige-2", "money-blue-4"}
    assert "/cards/item-7.svg" in sources
    assert not [src for src in sources if src.startswith("/cards/prestige")]


def test_every_page_of_a_game_shows_the_box_and_the_print_shop_does_not(cafe, client):
    teach_box(cafe, [*LOTS, "money-mint-25"])
    bidding = game_page(client, record(reveal("item-1")))
    ended = game_page(client, whole_game(1))
    for path in (bidding, f"{bidding}/large", ended, f"{ended}/review"):
        assert boxed(client, path), path
        assert "/cards/" not in client.get(path).text
    assert "money-mint-25" in boxed(client, bidding)
    assert not boxed(client, "/print")


def test_one_button_turns_the_next_prestige(cafe, client):
    table = game_page(client, record(*won("prestige-1", 0)))

    def prestige(path, attribute):
        return [
            each for each in Page(client.get(path).text).values(attribute) if "prestige" in each
        ]

    assert prestige(table, "id") == ["reveal-prestige-2", "reveal-prestige-3"]
    teach_box(cafe, LOTS)
    assert prestige(table, "id") == ["reveal-prestige-2"]
    assert prestige(f"{table}/lots/0", "value") == ["prestige-1"]


def test_the_fullest_deck_is_shown_until_the_host_chooses_another_or_none(cafe, client, host):
    teach_box(cafe, ["item-1", *drawn_deck.money_of("mint")], "A few")
    teach_box(cafe, ["item-2", "item-3"], "More lots")
    chosen = teach_box(cafe, ["fake"], "<b>Old</b>")
    assert set(boxed(client, RULES)) == {"item-2", "item-3"}

    host.post("/host/cafe", data={"shown_deck": "printed"})
    assert not boxed(client, RULES)
    assert client.get("/ui/box/item-2.webp").status_code == 404

    host.post("/host/cafe", data={"shown_deck": chosen.name})
    host.post("/host/cafe", data={"cafe_name": "A form from before any deck was taught"})
    assert set(boxed(client, RULES)) == {"fake"}
    assert "<b>Old" not in host.get("/host/cafe").text

    DeckStore(cafe.database).remove(chosen)
    assert set(boxed(client, RULES)) == {"item-2", "item-3"}


@pytest.mark.parametrize(("lang", "words"), [("en", "no deck named"), ("ko", "덱은 없어요")])
def test_choosing_a_deck_that_is_gone_is_refused_on_the_form(cafe, host, lang, words):
    reply = host.post(f"/host/cafe?lang={lang}", data={"shown_deck": "Gone", "cafe_name": "Typed"})
    assert (words in reply.text, 'value="Typed"' in reply.text) == (True, True)
    assert cafe.settings.current.cafe_name == ""
