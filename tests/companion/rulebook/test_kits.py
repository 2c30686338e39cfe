from companion.printing.shop import print_kinds
from companion.rulebook.kits import kits
from companion.store.settings import Settings
from tests.print.reading import cards, links, pages, text

SITE = "https://cafe.example/games"


def test_a_ready_pdf_has_no_markers_and_points_to_the_site():
    kit = next(kits(print_kinds()["high-society"], "ko", Settings(), SITE))
    assert (kit.name, kit.sheets) == ("high-society-nothing-duplex-a4-ko.pdf", 9)
    fronts = pages(kit.pdf)[::2]
    assert not cards(fronts[:1])
    assert links(fronts[-1:]) == [f"{SITE}/rules/high-society"]
    assert "요트" in text(kit.pdf)


def test_the_offset_of_the_cafes_printer_is_left_out():
    usual, moved = (
        next(kits(print_kinds()["the-gang"], "en", Settings(duplex_offset=offset), ""))
        for offset in ((0, 0), (3, 3))
    )
    assert usual.pdf == moved.pdf
