"""The large view, correcting an auction, and the review of a finished game."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.engine.rules import Json
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.cards import (
    ITEMS,
    LOTS,
    MISFORTUNES,
    MONEY,
    PRESTIGE,
    RED,
)
from companion.games.high_society.rules.corrections import Correction, correct, steps_by_lot
from companion.games.high_society.rules.events import Bid
from companion.games.high_society.rules.view import open_view
from companion.games.high_society.web.chart import charts
from companion.store.games import Game
from companion.validation import validate
from companion.web.api import Versioned, submit
from companion.web.context import game_of, json_body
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


class _Correcting(Versioned, Correction):
    drop_later: bool = False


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
    bids = {s.number - 1: s.event for s in lots[number] if is_open and isinstance(s.event, Bid)}
    return render_template("high_society/correction.html", number=number, bids=bids, **values)


@blueprint.post("/ui/games/<game_id>/lots/<int:number>")
def save_correction(game_id: str, number: int) -> Json:
    body = validate(_Correcting, json_body())
    return submit(
        game_id, body, correct(game_of(RULES.name, game_id).log, number, body), body.drop_later
    )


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
