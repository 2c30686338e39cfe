import cv2
import numpy as np
import pytest

from tests.vision import tables
from tests.vision.drawn_deck import PRESTIGE, STATUS, bare, face, faces, money_of, smudged
from vision.sighting import UNNAMED
from vision.taught.gallery import Gallery
from vision.taught.reader import TaughtReader


def reader_of(pictures, copies=()):
    return TaughtReader([Gallery(pictures)], copies)


@pytest.fixture(scope="module")
def deck():
    return reader_of(faces([*STATUS, *money_of("blue", "purple"), "back"]), PRESTIGE)


@pytest.fixture
def rng():
    return np.random.default_rng(1)


def sure(sightings):
    return sorted(seen.card for seen in sightings if seen.sure)


def photo_of(rng, cards, how=tables.spread, **camera):
    return how(rng, [face(card) for card in cards], **camera)


def test_cards_at_any_turn_and_no_back(deck, rng):
    cards = ["damage", "fake", "item-1", "item-10", "item-6", "item-9", "theft"]
    sightings = deck.read(photo_of(rng, [*cards, "back"]))
    assert sure(sightings) == cards
    assert len(sightings) == len(cards)


def test_a_sighting_has_the_cards_place_and_outline(deck, rng):
    table = tables.wood(rng, (900, 700))
    tables.lay(table, face("item-3"), 600, 300, 240)
    (seen,) = deck.read(table)
    assert (seen.x, seen.y) == pytest.approx((600, 300), abs=3)
    assert np.allclose(seen.outline, [(517, 180), (682, 180), (682, 420), (517, 420)], atol=4)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_prestige_cards_with_one_face_are_counted(deck, rng, count):
    assert sure(deck.read(photo_of(rng, ["prestige-3"] * count))) == list(PRESTIGE[:count])


def test_one_taught_prestige_card_stands_for_all_three(rng):
    deck = reader_of(faces(["prestige-1"]), PRESTIGE)
    assert sure(deck.read(photo_of(rng, PRESTIGE))) == list(PRESTIGE)


def test_money_is_told_by_colour_and_numeral_in_coloured_light(deck, rng):
    cards = [f"money-{colour}-{value}" for colour in ("blue", "purple") for value in (3, 8, 12, 15)]
    assert sure(deck.read(photo_of(rng, cards, cast=0.3))) == sorted(cards)


def test_money_with_nothing_on_it_but_a_numeral(rng):
    deck = reader_of({card: bare(card) for card in money_of("mint", "orange")})
    cards = ["money-mint-1", "money-mint-8", "money-orange-1", "money-orange-3"]
    assert sure(deck.read(tables.spread(rng, [bare(card) for card in cards]))) == cards


def test_far_and_blurred_cards(deck, rng):
    cards = ["fake", "item-3", "item-8"]
    assert sure(deck.read(photo_of(rng, cards, height=120, blur=1.2))) == cards


def test_a_card_half_under_a_hand_is_not_taken_for_another(deck, rng):
    table = tables.wood(rng, (700, 600))
    tables.lay(table, face("item-5"), 350, 260, 260)
    cv2.line(table, (370, 350), (470, 640), (120, 150, 205), 150)
    assert [seen.card for seen in deck.read(tables.photographed(rng, table))] == ["item-5"]


def test_a_fan(deck, rng):
    cards = ["item-2", "item-4", "item-7", "theft"]
    assert sure(deck.read(photo_of(rng, cards, tables.fanned, shown=0.55))) == cards


def test_money_fanned_to_a_third(deck, rng):
    cards = [f"money-blue-{value}" for value in (12, 3, 20, 8, 15, 25, 6)]
    sightings = deck.read(photo_of(rng, cards, tables.fanned, shown=0.34))
    assert [seen.card for seen in sorted(sightings, key=lambda seen: seen.x)] == cards
    assert sure(sightings) == sorted(cards)


def test_cards_tossed_over_each_other(deck, rng):
    cards, table = ["item-9", "fake", "money-purple-4"], tables.wood(rng, (900, 700))
    for card, x, y, turn in zip(
        cards, (350, 470, 560), (330, 300, 420), (20, -35, 70), strict=True
    ):
        tables.lay(table, face(card), x, y, 260, turn)
    assert sure(deck.read(tables.photographed(rng, table))) == sorted(cards)


def test_cards_under_glare_on_a_busy_mat(deck, rng):
    cards = ["item-1", "item-7", "money-blue-2"]
    mat = cv2.resize(rng.integers(0, 200, (14, 22, 3), np.uint8), (1100, 700), None, 0, 0, 2)
    for index, card in enumerate(cards):
        sheen = np.linspace(0.15, 0.6, len(face(card)))[:, None, None]
        sleeved = (face(card) * (1 - sheen) + 240 * sheen).astype(np.uint8)
        tables.lay(mat, sleeved, 250 + 300 * index, 350, 260, 25 * index)
    assert sure(deck.read(tables.photographed(rng, mat))) == cards


def test_six_decks_are_read_as_one(rng):
    galleries = [Gallery(faces(["fake", card])) for card in STATUS[:6]]
    cards = sorted(["fake", STATUS[0], STATUS[5]])
    sightings = TaughtReader(galleries).read(photo_of(rng, cards))
    assert sure(sightings) == cards
    assert len(sightings) == len(cards)


def test_two_editions_that_differ_only_in_colour(rng):
    ours = faces(money_of("blue", "orange"))
    theirs = {card: np.roll(picture, 1, axis=2) for card, picture in ours.items()}
    cards = ["money-blue-12", "money-blue-3", "money-orange-25", "money-orange-6"]
    reader = TaughtReader([Gallery(theirs), Gallery(ours)])
    assert sure(reader.read(photo_of(rng, cards))) == cards


def test_a_card_that_fills_the_photo(deck, rng):
    assert sure(deck.read(photo_of(rng, ["item-5"], height=1000, turn=20))) == ["item-5"]


def test_untaught_cards_are_never_named_for_sure(rng):
    deck = reader_of(faces(["item-1", "item-2", "money-blue-10", "money-blue-12"]))
    strangers = ["item-7", "fake", "money-blue-15", "money-orange-10"]
    assert sure(deck.read(photo_of(rng, ["item-2", *strangers]))) == ["item-2"]


def test_money_of_a_colour_that_was_not_taught_is_not_named(rng):
    reader = reader_of(faces(money_of("orange")))
    cards = ["money-khaki-4", "money-khaki-8", "money-khaki-10", "money-orange-3"]
    assert sure(reader.read(photo_of(rng, cards))) == ["money-orange-3"]


def test_a_card_that_cannot_be_named_is_reported_where_it_lies(rng):
    table = tables.wood(rng, (900, 700))
    tables.lay(table, face("item-1"), 250, 300, 240)
    tables.lay(table, face("back"), 600, 350, 240, 30)
    named, stranger = reader_of(faces(["item-1"])).read(table)
    assert (named.card, stranger.card, stranger.sure) == ("item-1", UNNAMED, False)
    assert (stranger.x, stranger.y) == pytest.approx((600, 350), abs=8)


def test_money_with_its_numerals_hidden_is_asked_about(deck, rng):
    (seen,) = deck.read(tables.spread(rng, [smudged("money-blue-12")]))
    assert not seen.sure
    assert all(card.startswith("money-blue") for card in [seen.card, *seen.alternatives] if card)


def test_two_names_for_one_face_share_the_odds(rng):
    reader = reader_of({"item-1": face("item-1"), "item-2": face("item-1")})
    (seen,) = reader.read(photo_of(rng, ["item-1"]))
    assert {seen.card, *seen.alternatives} == {"item-1", "item-2"}
    assert (seen.confidence, *seen.alternative_scores) == pytest.approx((0.5, 0.5), abs=0.25)


def test_a_card_that_shows_twice_is_asked_about_once(deck, rng):
    sightings = deck.read(photo_of(rng, ["item-4", "item-4"]))
    assert [(seen.card, seen.sure) for seen in sightings] == [("item-4", True), ("item-4", False)]


def test_an_empty_table(deck, rng):
    assert deck.read(tables.wood(rng, (800, 600))) == []
    assert deck.read(np.zeros((16, 900, 3), np.uint8)) == []
