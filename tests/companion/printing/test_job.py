from dataclasses import replace

import pytest

from companion.errors import Forbidden, Invalid
from companion.games.high_society.rules.cards import CARDS as HIGH_SOCIETY
from companion.games.the_gang.player_aid import HANDS
from companion.printing.order import Order, Venue, read_offset
from companion.printing.shop import make_job, print_kinds
from companion.shelf.listing import built_in
from companion.store.settings import Settings, read_settings
from companion.store.tables import Table
from companion.words import LANGUAGES
from print.drawing import Shape, Text
from print.lettering import SMALLEST, unprintable
from print.the_gang.faces import PLAYING
from tests.print.reading import cards, links, pages, text

SITE, LAN = "https://cafe.example/games", "http://192.168.0.7:8080"
WIFI = Settings(wifi_name="Moon;light", wifi_password='a:b\\c,"d"')
TABLES = Table(1, "1", "abcdefghjk"), Table(2, "창가", "mnpqrstuvw")
ON_LAN = Venue(WIFI, LAN, LAN, TABLES)
PUBLIC = Venue(WIFI, SITE, SITE, TABLES)


def job(kind, *only, venue=PUBLIC, **options):
    return make_job(Order(kind=kind, only=only, **{"backs": "none", **options}), venue)


def names(job):
    return list(dict.fromkeys(piece.name for piece in job.pieces))


def codes(job):
    return [warning["code"] for warning in job.warnings("en")]


def lines(drawings):
    for drawing in drawings:
        if isinstance(drawing, Text):
            yield drawing
        elif not isinstance(drawing, Shape):
            yield from lines(drawing.parts)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", print_kinds())
def test_every_printed_character_has_a_glyph_and_no_line_is_squeezed(kind, language):
    settings = read_settings({"wifi_name": "Moon", "vaults": [{"stars": 2}, {}, {}, {}, {}]})
    for venue in (replace(ON_LAN, settings=settings), replace(PUBLIC, tables=())):
        printed = job(kind, venue=venue, language=language, backs="fold").pages
        assert not unprintable(printed)
        assert min(line.size for line in lines(printed)) > SMALLEST


@pytest.mark.parametrize(
    ("kind", "paper", "expected", "games"),
    [
        ("high-society", "a4", HIGH_SOCIETY, ["high-society"]),
        ("the-gang", "letter", PLAYING, ["the-gang"]),
        ("stickers", "letter", HIGH_SOCIETY, []),
    ],
)
def test_the_sheets_read_back_whole_in_greyscale(kind, paper, expected, games):
    pdf = job(kind, paper=paper).pdf()
    printed = pages(pdf)
    assert cards(printed) == set(expected)
    assert links(printed) == [f"{SITE}/rules/{game}" for game in games]
    assert b"Helvetica" not in pdf


def test_the_gang_has_every_piece_of_the_box():
    pieces = job("the-gang").pieces
    kinds = [piece.name.partition("-")[0] for piece in pieces]
    counts = {"JK": 2, "challenge": 10, "specialist": 10, "tool": 10, "vault": 5, "chip": 24}
    counts |= {"gold": 5, "alarm": 3, "dealer": 1}
    assert {kind: kinds.count(kind) for kind in counts} == counts
    assert all(piece.back != piece.front for piece in pieces if piece.name.startswith("chip"))


def test_chips_keep_their_dark_side_when_cards_have_no_backs():
    assert "Fold here" in text(job("the-gang", "tokens").pdf())
    assert "Fold here" not in text(job("the-gang", "As").pdf())


def test_the_aid_shows_true_examples_strongest_first():
    from phevaluator.evaluator import evaluate_cards

    ranks = [evaluate_cards(*example.split()) for example, _ in HANDS.values()]
    # The weakest rank of each category, from the royal flush down.
    worst = [1, 10, 166, 322, 1599, 1609, 2467, 3325, 6185, 7462]
    assert [next(limit for limit in worst if rank <= limit) for rank in ranks] == worst


def test_the_hosts_tools_and_vault_cards_are_printed():
    tool, vault = {"name": "<쇠지레>", "text": "Pry (it) & run"}, {"colour": "orange", "stars": 3}
    venue = Venue(read_settings({"tools": [tool, *[{}] * 5], "vaults": [vault, *[{}] * 4]}))
    said = text(job("the-gang", "tool-5", "vault-1", venue=venue).pdf())
    assert all(words in said for words in ("<쇠지레>", "Pry (it) & run", "3-star orange"))


@pytest.mark.parametrize(
    ("kind", "typed", "expected"),
    [
        ("high-society", " ITEM 7, 민트 25,", ["item-7", "money-mint-25"]),
        ("high-society", "prestige,도난", ["prestige-1", "prestige-2", "prestige-3", "theft"]),
        ("high-society", "item-1", ["item-1"]),
        ("stickers", "보라", list(print_kinds()["stickers"].groups["money-purple"])),
        ("the-gang", "10h,A♠,스페이드 K,조커", ["As", "Ks", "Th", "JK", "JK-2"]),
        ("the-gang", "challenge 1,tool-lock-pick", ["challenge-1", "tool-lock-pick"]),
        ("signs", "tent-창가", ["tent-2"]),
    ],
)
def test_chosen_cards_are_read_as_people_type_them(kind, typed, expected):
    assert names(job(kind, typed)) == expected


@pytest.mark.parametrize("kind", ["high-society", "the-gang"])
def test_the_shop_offers_exactly_the_cards_of_each_group(kind):
    for group, offered in print_kinds()[kind].groups.items():
        printed = [name for name in names(job(kind, group)) if name != "JK-2"]
        assert printed == list(offered) if offered else printed


@pytest.mark.parametrize("typed", ["item-11", "As", "mint 5", "-"])
def test_a_name_that_is_no_part_of_the_print_is_refused(typed):
    with pytest.raises(Invalid, match="not part of this print") as refusal:
        job("high-society", "item-1", typed)
    assert refusal.value.values["value"] == typed


def test_a_tent_on_a_lan_shows_the_wifi_first_and_warns():
    tent = job("signs", "tent-1", venue=ON_LAN)
    [page] = pages(tent.pdf())
    height, width = page.shape
    wifi = r"WIFI:T:WPA;S:Moon\;light;P:a\:b\\c\,\"d\";;"
    assert links([page[height // 2 :, : width // 2].copy()]) == [wifi]
    assert links([page[height // 2 :, width // 2 :].copy()]) == [f"{LAN}/t/abcdefghjk"]
    assert codes(tent) == ["lan"]


def test_a_public_tent_keeps_the_wifi_password_to_itself():
    tent = job("signs", "tent-1")
    assert links(pages(tent.pdf())) == [f"{SITE}/t/abcdefghjk"]
    assert "Moon" not in text(tent.pdf())
    assert not codes(tent)


def test_rules_codes_may_point_to_a_static_site_and_tents_to_the_cafe():
    shelf = tuple(game.model_copy(update={"shelf": "P1"}) for game in built_in())
    venue = Venue(Settings(), LAN, SITE, TABLES[:1], shelf)
    signs = job("signs", venue=venue)
    rules = {f"{SITE}/rules/high-society", f"{SITE}/rules/the-gang"}
    assert set(links(pages(signs.pdf()))) == {*rules, f"{LAN}/t/abcdefghjk"}
    assert all(fact in text(signs.pdf()) for fact in ("3–5", "20 min", "Medium", "P1"))
    assert codes(signs) == ["lan", "no-wifi"]


def test_a_guest_gets_shelf_cards_and_no_tent():
    guest = replace(ON_LAN, tables=None)
    assert names(job("signs", venue=guest)) == ["shelf-high-society", "shelf-the-gang"]
    with pytest.raises(Forbidden):
        job("signs", "tents", venue=guest)


def test_only_a_print_with_a_code_warns_of_its_address():
    assert codes(job("high-society", "aid", venue=ON_LAN)) == ["lan"]
    assert codes(job("high-society", "aid", venue=Venue())) == ["no-url"]
    assert codes(job("the-gang", "aid", venue=Venue(rules_url="http://localhost"))) == ["loopback"]
    assert not codes(job("high-society", "lots", venue=ON_LAN))


def test_a_name_the_font_lacks_is_warned_of():
    venue = replace(PUBLIC, settings=Settings(cafe_name="달빛 🎲"))
    [warning] = job("signs", venue=venue).warnings("ko")
    assert warning["message"].endswith("🎲")


def test_an_offset_is_read_as_typed():
    assert read_offset("+1,5 mm", "−２") == (1.5, -2)
    assert read_offset("", "0") == (0, 0)
    for typed in ("nan", "inf", "11", "left"):
        with pytest.raises(Invalid, match="-10 to 10"):
            read_offset("0", typed)
