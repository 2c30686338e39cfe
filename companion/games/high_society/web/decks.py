"""The host's taught decks: the list, and each deck's page. `?deck=` names one, as any text."""

from functools import partial

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.errors import Invalid, Refusal
from companion.games.high_society.decks.readiness import readiness_of
from companion.games.high_society.decks.sets import SETS, TEACHABLE, card_label
from companion.games.high_society.web import teaching
from companion.store.decks import DeckStore
from companion.web.context import cafe, lang

blueprint = Blueprint("decks", __name__, url_prefix="/host/decks")


def _store() -> DeckStore:
    return cafe().taught_decks.store


def _asked_name() -> str:
    return request.args.get("deck", "")


@blueprint.get("")
def index() -> ResponseReturnValue:
    """The list. Its form only checks a new name, for a deck begins with its first photo."""
    page = partial(
        render_template, "high_society/decks/index.html", decks=_store().all(), sets=SETS
    )
    if "deck" not in request.args:
        return page()
    try:
        name = _store().name_for(_asked_name())
        if _store().find(name):
            raise Invalid("deck-exists", name=name)
    except Refusal as refusal:
        return page(problem=refusal.message(lang())), refusal.status
    return redirect(url_for("teaching.step", deck=name, set="lots"))


@blueprint.get("/deck")
def show() -> ResponseReturnValue:
    if not (deck := _store().find(_asked_name())):
        return redirect(url_for(".index"))
    return render_template(
        "high_society/decks/deck.html",
        deck=deck,
        sets=SETS,
        labels={card: card_label(card, lang()) for card in TEACHABLE},
        next_set=teaching.first_untaught(deck.cards),
    )


@blueprint.get("/readiness")
def readiness() -> str:
    """The deck's label. Pages fetch it separately, because reading every picture back is slow."""
    decks = cafe().taught_decks
    deck = decks.store.get(_asked_name())
    found = readiness_of(deck.cards, cafe().pictures.run(decks.misread, deck))
    faulty = {*found.missing, *found.misread, *found.missing_money}
    return render_template(
        "high_society/decks/readiness.html",
        deck=deck,
        readiness=found,
        advice=list(found.advice(lang(), partial(card_label, lang=lang()))),
        faulty={name: [card for card in cards if card in faulty] for name, cards in SETS.items()},
    )


@blueprint.get("/cards/<card>.jpg")
def picture(card: str) -> Response:
    return Response(_store().picture(_store().get(_asked_name()), card), mimetype="image/jpeg")


@blueprint.post("/forget")
def forget() -> ResponseReturnValue:
    if deck := _store().find(_asked_name()):
        _store().forget(deck, *request.form.getlist("card"))
    return redirect(url_for(".show", deck=_asked_name()), 303)


@blueprint.post("/remove")
def remove() -> ResponseReturnValue:
    if deck := _store().find(_asked_name()):
        _store().remove(deck)
    return redirect(url_for(".index"), 303)
