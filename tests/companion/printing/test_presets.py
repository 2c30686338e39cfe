"""What each preset prints, on how many sheets, and that a home printer reaches all of it."""

from collections import Counter
from itertools import product

import pytest

from companion.printing.order import BACKS, PAPERS, Order, Venue
from companion.printing.shop import make_job, print_kinds
from companion.store.settings import read_settings
from companion.words import messages
from tests.print.reading import blank_edge, pages

SITE = "https://cafe.example/games"
VENUE = Venue(public_url=SITE, rules_url=SITE, tables=())
KIT = {"challenge": 10, "specialist": 10, "tool": 4, "chip": 24, "gold": 5, "alarm": 3}
KIT |= {"dealer": 1, "rules": 1, "aid": 4}


def job(kind, venue=VENUE, **options):
    return make_job(Order(kind=kind, **options), venue)


def counted(job):
    return Counter(piece.name.partition("-")[0] for piece in job.pieces)


def test_who_has_a_deck_gets_no_playing_card_and_no_blank():
    assert counted(job("the-gang", have="deck")) == KIT
    assert counted(job("the-gang", have="deck", blanks=True)) == KIT | {"tool": 10, "vault": 5}


def test_who_has_nothing_gets_the_deck_too():
    more = counted(job("the-gang", have="nothing")) - Counter(KIT)
    assert (more.total(), more["JK"]) == (54, 2)


def test_a_card_that_the_host_has_entered_is_no_blank():
    entered = {"tools": [{}, {"name": "Crowbar"}, *[{}] * 4], "vaults": [{"stars": 2}, *[{}] * 4]}
    printed = job("the-gang", Venue(read_settings(entered)), have="deck").pieces
    more = {piece.name for piece in printed} - {p.name for p in job("the-gang", have="deck").pieces}
    assert more == {"tool-6", "vault-1"}


def test_named_pieces_take_the_place_of_a_preset():
    assert counted(job("the-gang", have="deck", only=("As", "vault-1"))) == {"As": 1, "vault": 1}


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("kind", "have", "sheets"),
    [
        ("high-society", "nothing", [9, 19, 9]),
        ("high-society", "box", [1, 1, 1]),
        ("the-gang", "deck", [5, 9, 6]),
        ("the-gang", "nothing", [11, 23, 12]),
        ("the-gang", "box", [1, 1, 1]),
    ],
)
def test_the_sheets_that_the_manual_promises(kind, have, sheets, paper):
    assert [job(kind, have=have, paper=paper, backs=backs).sheets for backs in BACKS] == sheets


def test_every_preset_has_words():
    presets = [(kind.id, have) for kind in print_kinds().values() for have in kind.presets]
    keys = {key for k, have in presets for key in (f"shop.have.{have}", f"shop.gives.{k}.{have}")}
    assert keys and keys <= set(messages())


def test_square_chips_are_coloured_to_their_corners():
    def inked(square):
        printed = job("the-gang", only=("chip-red-1",), square_chips=square)
        return (pages(printed.pdf(), 25.4)[0][:100] < 200).sum()

    assert inked(True) - inked(False) == pytest.approx(31**2 - 3.14 * 14.5**2, rel=0.25)


# A full sheet of each size of piece.
SAMPLES = {"high-society": ("lots", "aid"), "the-gang": ("challenges", "tokens")}


@pytest.mark.parametrize(("kind", "paper"), list(product(print_kinds(), PAPERS)))
def test_all_ink_is_5_mm_from_the_papers_edge(kind, paper):
    for backs in BACKS if print_kinds()[kind].has_backs else ["none"]:
        options = {"only": SAMPLES.get(kind, ()), "plain": True, "square_chips": True}
        printed = pages(job(kind, paper=paper, backs=backs, **options).pdf(), 127)
        assert min(map(blank_edge, printed)) >= 5, backs
