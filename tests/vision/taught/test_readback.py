import numpy as np

from tests.vision import tables
from tests.vision.drawn_deck import PRESTIGE, STATUS, face, faces, money_of
from vision.taught.gallery import Gallery
from vision.taught.readback import misread


def test_a_well_taught_deck_reads_back_with_any_prestige_for_a_prestige():
    assert misread(Gallery(faces([*STATUS, *money_of("orange", "khaki"), "back"])), PRESTIGE) == {}


def test_one_picture_under_two_names():
    pictures = faces(["item-1", "item-2"]) | {"item-3": face("item-2")}
    assert misread(Gallery(pictures)) == {"item-2": "item-3", "item-3": "item-2"}


def test_a_picture_of_two_cards():
    table = tables.wood(np.random.default_rng(1), (260, 400))
    tables.lay(table, face("item-2"), 130, 90, 250, 90)
    tables.lay(table, face("item-3"), 130, 310, 250, 90)
    assert list(misread(Gallery({"item-1": face("item-1"), "item-2": table}))) == ["item-2"]
