"""Names one player's hand in any round. It is tied to no game, and keeps nothing."""

from flask import Blueprint, render_template

from companion.engine.rules import Json
from companion.errors import Invalid
from companion.games.the_gang.rules.deal import OMAHA, VARIANTS, Shown, check_cards, check_places
from companion.games.the_gang.rules.hands import Category, best_hand
from companion.games.the_gang.rules.schemas import Cards, Row, VariantId
from companion.games.the_gang.web.presenters import held_cards
from companion.validation import Model, validate
from companion.web.context import json_body, words

blueprint = Blueprint("own_hand", __name__)


class _Question(Model):
    variant: VariantId
    pocket: Cards
    face_up: Row = ()


@blueprint.post("/ui/the-gang/hand")
def name_hand() -> Json:
    """The cards come in the body, since a proxy logs addresses."""
    asked = validate(_Question, json_body())
    variant, pocket, places = VARIANTS[asked.variant], asked.pocket, asked.face_up
    # One more than the variant deals is Security Cameras.
    if len(pocket) not in (variant.pocket, variant.pocket + 1) or len(places) > variant.usable:
        raise Invalid("own-hand-size", pocket=variant.pocket, face_up=variant.usable)
    check_places(places)
    check_cards([*pocket, *(card for place in places for card in place)])
    hand = best_hand(pocket, places, omaha=variant is OMAHA)
    # In Omaha only three cards of the board count, so it shares no more than they can make.
    is_shared = (
        bool(variant.board and places)
        and hand.category is not Category.HIGH_CARD
        and hand.category is best_hand((), places).category
        and (variant is not OMAHA or hand.category in (Category.PAIR, Category.THREE_OF_A_KIND))
    )
    html = render_template(
        "the_gang/own_hand.html",
        hand=hand,
        cards=held_cards(Shown(pocket), hand),
        place=len(Category) - hand.category,
        is_shared=is_shared,
    )
    return {"name": words(f"category.{hand.category.id}"), "html": html}
