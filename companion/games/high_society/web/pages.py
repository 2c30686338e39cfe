"""The large view, correcting an auction, and the review of a finished game."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.engine.log import Change
from companion.engine.rules import Json
from companion.errors import Illegal
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.cards import (
    ITEMS,
    LOTS,
    MISFORTUNES,
    MONEY,
    PRESTIGE,
    RED,
)
from companion.games.high_society.rules.corrections import (
    Correction,
    correct,
    steps_by_lot,
    theft_in,
)
from companion.games.high_society.rules.events import Bid
from companion.games.high_society.rules.questions import Question
from companion.games.high_society.rules.view import open_view
from companion.games.high_society.web.chart import charts
from companion.games.high_society.web.coach import tips
from companion.store.games import Game
from companion.validation import validate
from companion.web.api import Versioned, submit
from companion.web.context import game_of, json_body, seat_names, words
from companion.web.table import moment, page_values

blueprint = Blueprint("high_society", __name__)
_CARDS = {
    "all": LOTS,
    "luxuries": ITEMS,
    "prestige": PRESTIGE,
    "misfortunes": MISFORTUNES,
    "red": RED,
    "money": MONEY,
}
blueprint.add_app_template_global(_CARDS, "lots")  # type: ignore[arg-type]
blueprint.add_app_template_global(tips, "auction_tips")


class _Correcting(Versioned, Correction):
    pass


def _to_table(game: Game) -> ResponseReturnValue:
    return redirect(url_for("table.page", game_id=game.id))


@blueprint.get("/g/<game_id>/large")
def large(game_id: str) -> str:
    """The view for a shared screen, which shows no seat's secrets."""
    return render_template(
        "high_society/large.html", **page_values(game_of(RULES.name, game_id), frozenset())
    )


@blueprint.get("/g/<game_id>/lots/<int:number>")
def correction(game_id: str, number: int) -> ResponseReturnValue:
    game = game_of(RULES.name, game_id)
    lots = steps_by_lot(game.log)
    if number >= len(lots):
        return _to_table(game)
    values = page_values(game)
    # Only the open auction's bids still lie on the table for all to see.
    is_open = number == len(values["view"].auctions)
    moves = [step.event for step in lots[number][1:]] if is_open else []
    bids = {place: move for place, move in enumerate(moves) if isinstance(move, Bid)}
    return render_template(
        "high_society/correction.html", number=number, bids=bids, theft=theft_in(game.log), **values
    )


@blueprint.post("/ui/games/<game_id>/lots/<int:number>/question")
def next_question(game_id: str, number: int) -> Json:
    """What must be answered before this correction is saved, if anything. It changes nothing."""
    game = game_of(RULES.name, game_id)
    try:
        correct(game.log, number, validate(Correction, json_body()))
    except Question as question:
        return {"question": _worded(question, seat_names(game))}
    return {}


def _worded(question: Question, names: list[str]) -> Json:
    values = dict(question.values)
    if isinstance(seat := values.get("seat"), int):
        values["name"] = names[seat]

    def label(choice: str) -> str:
        return words(f"card.{choice}" if choice in LOTS else f"hs.fix.answer.{choice}")

    return {
        "key": question.key,
        "text": words(f"hs.fix.ask.{question.code}", **values),
        "choices": [{"answer": choice, "label": label(choice)} for choice in question.choices],
    }


@blueprint.post("/ui/games/<game_id>/lots/<int:number>")
def save_correction(game_id: str, number: int) -> Json:
    body, log = validate(_Correcting, json_body()), game_of(RULES.name, game_id).log
    if body.version != log.version:  # it is refused as stale, or answered as a repeat
        return submit(game_id, body, Change("add"))
    try:
        return submit(game_id, body, correct(log, number, body))
    except Question:
        raise Illegal("correction-unanswered") from None


@blueprint.get("/g/<game_id>/review")
def review(game_id: str) -> ResponseReturnValue:
    game = game_of(RULES.name, game_id)
    if not game.over:
        return _to_table(game)
    everyone, last = frozenset(range(len(game.setup.players))), game.log.head.number
    step = game.log.before(min(max(request.args.get("step", 1, int), 1), last))
    values = page_values(game) | {"view": open_view(step.state)}
    return render_template(
        "high_society/review.html",
        step=step.number,
        last=last,
        auction_count=len(game.log.head.state.auctions),
        moment=moment(game, step, everyone),
        charts=charts(game.log),
        **values,
    )
