from dataclasses import replace
from itertools import product

import cv2
import numpy as np
import pytest

from print.calibration import CalibrationWords, calibration
from print.card import Caption
from print.drawing import Picture, Shape, disc
from print.high_society.faces import LOTS
from print.packing import pack
from print.palette import BLACK, WHITE
from print.pdf import to_pdf
from print.sheets import PAPERS, Margins, Piece, SheetLayout, lay_out
from tests.print.reading import blank_edge, grey, markers, pages
from tests.support.faces import face

WORDS = Margins("Title", "Ruler", "Fold")
# A face serves as its own back here, so that its markers show where the back landed.
PIECES = [Piece(card, face(card), face(card)) for card in LOTS[:9]]
BLANK = Piece("", Picture(63, 88, ()))
# Ink to the very edge, but for a white dot in the middle.
DARK = Piece("", *[Picture(63, 88, (Shape(disc(31.5, 44, 2), WHITE),), BLACK)] * 2)
CHIP = Piece("", *[Picture(31, 31, (), BLACK)] * 2)


def dot(image):
    """The white that black encloses, away from the margins."""
    return cv2.morphologyEx(image, cv2.MORPH_TOPHAT, np.ones((25, 25)))[150:-150, 150:-150] > 240


def outer_corners(image):
    """For each card, its two markers' outer corners, the upright marker's and the other's."""
    found = {}
    for card, _, corners in markers(image):
        found.setdefault(card, []).append(corners[0])
    return found


@pytest.mark.parametrize(("paper", "bleed"), list(product(PAPERS, [False, True])))
def test_a_card_measures_63_by_88_mm_between_its_cut_marks(paper, bleed):
    dpi = 254
    [page] = pages(to_pdf(lay_out(PIECES[:1], SheetLayout(paper, bleed=bleed), WORDS)), dpi)
    assert np.array(page.shape[::-1]) / 10 == pytest.approx(PAPERS[paper], abs=0.15)
    squares = np.concatenate([corners for *_, corners in markers(page, dpi)])
    left, top = np.round((squares.min(axis=0) - 3) * 10).astype(int)
    outside = 25 + 30 * bleed

    def ticks(line):
        dark = np.flatnonzero(line < 200)
        return (dark[-1] - dark[0]) / 10

    size = ticks(page[top - outside, left - 9 :]), ticks(page[top - 9 :, left - outside])
    assert sorted(size) == pytest.approx([63, 88], abs=0.25)
    assert sorted(np.ptp(squares, axis=0) + 6) == pytest.approx([63, 88], abs=0.25)


def test_the_ruler_measures_50_mm():
    [page] = pages(to_pdf(lay_out(PIECES[:1], SheetLayout(), Margins("", "", ""))), 254)
    dark = np.flatnonzero((page[2000:] < 200).any(axis=0))
    assert (dark[-1] - dark[0]) / 10 == pytest.approx(50, abs=0.25)


@pytest.mark.parametrize(("paper", "bleed"), list(product(PAPERS, [False, True])))
def test_duplex_backs_lie_behind_their_faces_moved_by_the_offset(paper, bleed):
    layout = SheetLayout(paper, "duplex", bleed, offset=(2, -1.5))
    front, back = (outer_corners(grey(page)) for page in lay_out(PIECES[:5], layout, WORDS))
    assert front.keys() == back.keys() == set(LOTS[:5])
    for card in front:
        x, y = np.mean(front[card], axis=0)
        behind = PAPERS[paper][0] - x + 2, y - 1.5
        assert np.mean(back[card], axis=0) == pytest.approx(behind, abs=0.4)


@pytest.mark.parametrize("backs", ["duplex", "fold"])
def test_a_back_is_the_same_way_up_as_its_face_when_cards_lie_on_their_side(backs):
    images = [grey(page) for page in lay_out(PIECES[:1], SheetLayout("letter", backs, True), WORDS)]
    image = np.hstack(images)
    front, back = np.hsplit(image[:, : image.shape[1] // 2 * 2], 2)

    def plaque_side(half):
        """Whether the dark plaque at the card's foot lies left of the card's centre."""
        x = np.mean([corners[0][0] for *_, corners in markers(half)]) * 100 / 25.4
        dark = cv2.erode(((half > 40) & (half < 70)).astype(np.uint8), np.ones((9, 9)))
        return np.nonzero(dark)[1].mean() < x

    assert plaque_side(front) != plaque_side(back)


@pytest.mark.parametrize("paper", PAPERS)
def test_folded_backs_mirror_their_faces_and_ignore_the_offset(paper):
    page = lay_out(PIECES, SheetLayout(paper, "fold", offset=(5, 5)), WORDS)[0]
    found = outer_corners(grey(page))
    assert len(found) == 4
    for corners in found.values():
        assert np.mean(corners, axis=0)[0] == pytest.approx(PAPERS[paper][0] / 2, abs=0.3)


@pytest.mark.parametrize(
    "choices", list(product(PAPERS, ["duplex", "fold", "none"], [False, True])), ids=str
)
def test_no_ink_falls_where_a_printer_cannot_reach(choices):
    printed = pages(to_pdf(lay_out([DARK] * 9 + [CHIP] * 40, SheetLayout(*choices), WORDS)), 127)
    assert min(map(blank_edge, printed)) >= 5


@pytest.mark.parametrize(
    ("paper", "offset", "count"),
    [("a4", (-5, 10), 9), ("letter", (8, 4), 9), ("letter", (0, -5), 9), ("letter", (0, -5), 3)],
)
def test_moved_backs_stay_within_reach_and_behind_their_faces(paper, offset, count):
    layout = SheetLayout(paper, "duplex", offset=offset)
    front, back = pages(to_pdf(lay_out([DARK] * count, layout, WORDS)), 127)
    assert min(blank_edge(front), blank_edge(back)) >= 5
    y, behind = (np.argwhere(dot(side))[:, 0].mean() / 5 for side in (front, back))
    assert behind - y == pytest.approx(offset[1], abs=0.2)


def test_neighbours_share_one_faint_line():
    [page] = pages(to_pdf(lay_out([BLANK] * 9, SheetLayout(), WORDS)), 254)
    for across, pitch in ((page[600], 63), (page[:2840, 400], 88)):
        inked = np.flatnonzero(across < 250)
        lines = np.split(inked, np.flatnonzero(np.diff(inked) > 1) + 1)
        assert np.diff([each[0] for each in lines]) / 10 == pytest.approx([pitch] * 3, abs=0.15)
        assert max(map(len, lines)) <= 3 and across.min() > 160


@pytest.mark.parametrize(("guide", "crosses"), [("none", 0), ("corners", 4), ("outline", 1)])
def test_what_the_scissors_follow_between_nine_pieces(guide, crosses):
    [page] = pages(to_pdf(lay_out([replace(BLANK, guide=guide)] * 9, SheetLayout(), WORDS)), 127)
    inked = (page[120:-120, 90:-90] < 250).astype(np.uint8)
    assert cv2.connectedComponents(inked)[0] - 1 == crosses


@pytest.mark.parametrize(
    ("cards", "chips", "expected"),
    [(3, 33, [[3, 33]]), (7, 33, [[7], [33]]), (4, 60, [[4, 18], [42]]), (4, 54, [[4], [54]])],
)
def test_two_sizes_share_a_page_only_where_that_saves_one(cards, chips, expected):
    packed = pack([(63, 88)] * cards + [(31, 31)] * chips, PAPERS["a4"], pad=0, folded=False)
    assert [[len(band.pieces) for band in page] for page in packed] == expected
    placed = [index for page in packed for band in page for index in band.pieces]
    assert placed == list(range(cards + chips))


def test_the_calibration_rings_move_by_the_offset():
    words = CalibrationWords(Caption(), "", "", "", "")

    def ink(offset):
        return grey(calibration("a4", offset, words)[1], 127)[700:1000, 400:650] < 200

    moved = np.argwhere(ink((3, -2))).mean(axis=0) - np.argwhere(ink((0, 0))).mean(axis=0)
    assert moved / 5 == pytest.approx([-2, 3], abs=0.2)
