"""Any game's card by its id."""

from companion import catalog
from print.pdf import to_array
from print.svg import to_svg


def face(card):
    return catalog.find_card(card)[1].printed_face(card)


def screen_face(card):
    return catalog.find_card(card)[1].screen_face(card)


def face_svg(card):
    return to_svg(screen_face(card))


def face_array(card, dpi=300):
    return to_array(face(card), dpi)
