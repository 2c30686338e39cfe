from dataclasses import replace

import cv2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.printing.order import Order, Venue
from companion.printing.shop import make_job
from companion.shelf.listing import built_in
from companion.store.settings import Settings
from companion.store.tables import Table
from print.drawing import Picture
from print.lettering import AS_TYPED, SMALLEST, verbatim, width_of
from tests.print.reading import grey, links, pages, text
from vision.playing.reader import read_playing

LAN, SITE = "http://192.168.0.7:8080", "https://cafe.example/games"
CAFE = Venue(Settings(), LAN, LAN, (Table(1, "1", "abcdefghjk"),))
AREA = 0, 0, 62, 17


def signs(group, venue, **options):
    return make_job(Order(kind="signs", only=(group,), **options), venue)


def lines(words, least=SMALLEST):
    return [line.words.translate(AS_TYPED) for line in verbatim(words, AREA, 6, least).parts]


def test_look_alike_letters_have_their_own_shapes():
    def ink(letter):
        return grey(Picture(10, 10, (verbatim(letter, (1, 0, 8, 10), 6, 6),)), 300) < 128

    def width(letter):
        return ink(letter).any(axis=0).sum()

    assert width("I") > 2 * width("|")
    assert width("l") > 1.4 * width("|")
    assert ink(" ").any()
    middle = ink("0").any(axis=0).nonzero()[0].mean()
    assert ink("0")[:, round(middle)].sum() > 1.3 * ink("O")[:, round(middle)].sum()


def test_a_password_is_copied_from_the_pdf_as_it_was_typed():
    wifi = Settings(wifi_name="Illy 10", wifi_password="Il1 O0-달빛")
    said = text(signs("tents", replace(CAFE, settings=wifi)).pdf())
    assert "Illy 10" in said
    assert "Il1 O0-달빛" in said
    assert "is a space" in said


def test_a_long_network_name_breaks_only_between_its_words():
    assert lines("MoonlightBoardGameCafeGuestWifi5") == ["MoonlightBoardGameCafeGuestWifi5"]
    first, *others = lines("MOONLIGHT_BOARDGAMECAFE-GUEST.5G")
    assert others
    assert first.startswith("MOONLIGHT")
    assert all(line[0] in "_-." for line in others)
    assert lines("달빛☕") == ["달빛□"]


@settings(max_examples=60)
@given(st.text("WIl0 -_.가", min_size=1, max_size=64), st.sampled_from([SMALLEST, 4]))
def test_nothing_of_a_password_is_lost_or_leaves_its_place(password, least):
    assert "".join(lines(password, least)) == password
    for line in verbatim(password, AREA, 6, least).parts:
        assert width_of(line.words, line.size, bold=True) <= 62.02
        assert line.y <= 17


def test_tables_that_differ_only_by_emoji_have_titles_that_differ():
    names = ["🎲", "👨‍👩‍👧", "창가 🐱", "창가 🐶", "Sofa 🛋️"]
    tables = tuple(Table(n, name, "abcde"[n] * 10) for n, name in enumerate(names))
    job = signs("tents", replace(CAFE, tables=tables), language="en")
    titles = [text(replace(job, pages=[page]).pdf()).split(" http")[0] for page in job.pages]
    assert titles == [
        "Table AAAA · Game Die",
        "Table BBBB",
        "창가 CCCC · Cat Face",
        "창가 DDDD · Dog Face",
        "Sofa",
    ]
    assert "🐶" in job.warnings("en")[-1]["message"]


def test_a_cafe_or_a_shelf_named_only_with_emoji_leaves_no_gap():
    shelf = tuple(game.model_copy(update={"shelf": "🚀"}) for game in built_in())
    venue = replace(CAFE, settings=Settings(cafe_name="🎲"), shelf=shelf)
    cards = signs("shelf", venue, language="en")
    assert "Shelf" not in text(cards.pdf())
    assert "· A game" not in text(cards.pdf())
    assert "· http" not in text(signs("tents", venue).pdf())
    assert cards.warnings("en")[-1]["message"].endswith("🎲 🚀")


@pytest.mark.parametrize(("language", "save_ink"), [("en", False), ("ko", True)])
@pytest.mark.parametrize(
    ("kind", "group"), [("the-gang", "aid"), ("high-society", "aid"), ("signs", "shelf")]
)
def test_aids_and_shelf_cards_give_their_link_and_no_card(kind, group, language, save_ink):
    order = Order(kind=kind, only=(group,), backs="none", language=language, save_ink=save_ink)
    [page] = pages(make_job(order, Venue(Settings(), SITE, SITE, ())).pdf(), 110)
    assert f"{SITE}/rules/{'the-gang' if kind == 'signs' else kind}" in links([page])
    assert not read_playing(cv2.cvtColor(page, cv2.COLOR_GRAY2BGR))
