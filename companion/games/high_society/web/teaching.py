"""Teaching a deck from table photos, a set of cards at a time.

`?deck=` and `?set=` say what is photographed, and `?card=` narrows it to some of the set. With
`?return` a save leads back to the deck's page, and not on to the next photo. No photo is kept, so
the page sends it again with each request about it.
"""

from collections.abc import Collection
from typing import TypeVar

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import Field, FiniteFloat

from companion import json_input, limits
from companion.engine.rules import Json
from companion.errors import Invalid, NotFound
from companion.games.high_society.decks.sets import (
    SETS,
    TEACHABLE,
    card_label,
    is_begun,
    missing_from,
)
from companion.games.high_society.rules.cards import COLOURS
from companion.validation import Model, excerpt, validate
from companion.web.context import cafe, lang
from companion.web.scan import uploaded_photo
from companion.web.uploads import accepts

blueprint = Blueprint("teaching", __name__, url_prefix="/host/decks")

STEPS = ("lots", *COLOURS)

ModelT = TypeVar("ModelT", bound=Model)
_Corner = tuple[FiniteFloat, FiniteFloat]


class _Outline(Model):
    corners: tuple[_Corner, _Corner, _Corner, _Corner]


class _Placed(_Outline):
    snap: bool = False


class _NamedCut(_Outline):
    card: str


class _Confirmed(Model):
    cuts: list[_NamedCut] = Field(max_length=len(TEACHABLE))
    replace: list[str] = Field(default_factory=list)  # taught cards that the host was warned of
    checked: bool = False  # the host has vouched for names that the count does not bear out


def first_untaught(taught: Collection[str]) -> str | None:
    """The first of the six photos that has not been taken."""
    return next((name for name in STEPS if not is_begun(taught, name)), None)


@blueprint.get("/teach")
def step() -> ResponseReturnValue:
    store, typed = cafe().taught_decks.store, request.args.get("deck", "")
    try:
        name = store.name_for(typed)
    except Invalid:
        return redirect(url_for("decks.index", deck=typed))  # whose form says why
    taught = deck.cards if (deck := store.find(name)) else frozenset()
    set_name, cards = _asked_cards(default=first_untaught(taught) or STEPS[0])
    whole = cards == SETS[set_name]
    # A box's colours may not be ours, so a whole set of money can be saved as any of them.
    choices = {each: SETS[each] for each in COLOURS} if whole and set_name in COLOURS else {}
    start = {
        "set": set_name,
        "lists": choices or {set_name: cards},
        "taught": sorted(taught),
        "labels": {card: card_label(card, lang()) for card in TEACHABLE},
    }
    others = sum(is_begun(taught, each) for each in COLOURS if each != set_name)
    number = 1 if set_name == "lots" else 2 + others
    return render_template(
        "high_society/decks/teach.html",
        name=name,
        colours=choices,
        step=whole and set_name in STEPS and "return" not in request.args and number,
        steps=len(STEPS),
        start=start,
    )


@blueprint.post("/cuts")
@accepts(limits.PHOTO_BYTES)
def find() -> Json:
    from companion.scanning.cuts import find_cuts

    cuts = cafe().pictures.run(find_cuts, uploaded_photo())
    return {"cuts": [cut.answer(lang()) for cut in cuts]}


@blueprint.post("/cut")
@accepts(limits.PHOTO_BYTES)
def place() -> Json:
    from companion.scanning.cuts import place_cut

    photo, placed = _photo_and(_Placed)
    return cafe().pictures.run(place_cut, photo, placed.corners, placed.snap).answer(lang())


@blueprint.post("/teach")
@accepts(limits.PHOTO_BYTES)
def save() -> Json:
    from companion.scanning.cuts import faces_in

    photo, confirmed = _photo_and(_Confirmed)
    set_name, cards = _asked_cards()
    _check_names(confirmed, cards)
    faces = cafe().pictures.run(faces_in, photo, {cut.card: cut.corners for cut in confirmed.cuts})
    store = cafe().taught_decks.store
    deck = store.teach(request.args.get("deck", ""), faces, may_replace=confirmed.replace)

    if "return" in request.args:
        after = url_for("decks.show", deck=deck.name)
    elif rest := missing_from(deck.cards, set_name):
        after = url_for(".step", deck=deck.name, set=set_name, card=rest)
    elif untaught := first_untaught(deck.cards):
        after = url_for(".step", deck=deck.name, set=untaught)
    else:
        after = url_for("decks.show", deck=deck.name)
    return {"taught": list(faces), "next": after}


def _asked_cards(default: str = "") -> tuple[str, tuple[str, ...]]:
    """The set, and those of its cards that are to be laid out."""
    if (set_name := request.args.get("set", default)) not in SETS:
        raise NotFound("not-found")
    some = tuple(card for card in SETS[set_name] if card in request.args.getlist("card"))
    return set_name, some or SETS[set_name]


def _photo_and(model: type[ModelT]) -> tuple[bytes, ModelT]:
    return uploaded_photo(), validate(model, json_input.parse_json(request.form.get("json", "")))


def _check_names(confirmed: _Confirmed, cards: tuple[str, ...]) -> None:
    names = [cut.card for cut in confirmed.cuts]
    for name in names:
        if name not in cards:
            raise Invalid("bad-value", field="card", value=excerpt(name))
        if names.count(name) > 1:
            raise Invalid("card-pictured-twice", card=card_label(name, lang()))
    if len(names) != len(cards) and not confirmed.checked:
        raise Invalid("cut-count", found=len(names), listed=len(cards))
