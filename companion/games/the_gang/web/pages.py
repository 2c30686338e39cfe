"""Checking a mix, judging a showdown outside any game, and what a game's sheet is told."""

from dataclasses import asdict

from flask import Blueprint, render_template, request, url_for

from companion.engine.record import read_record
from companion.engine.rules import Json
from companion.games.the_gang.rules.deal import VARIANTS
from companion.games.the_gang.rules.schemas import read_showdown
from companion.games.the_gang.rules.verdict import judge as judge_deal
from companion.games.the_gang.web import coach, letter_v, own_hand, presenters
from companion.games.the_gang.web.undone import undone_cards
from companion.web.context import cafe, json_body, lang

blueprint = Blueprint("the_gang", __name__)
blueprint.add_app_template_global(presenters, "gang")  # type: ignore[arg-type]
blueprint.add_app_template_global(coach.tips, "gang_tips")
blueprint.register_blueprint(own_hand.blueprint)


@blueprint.app_template_global()
def sheet_memory(game_id: str) -> Json:
    """What the showdown's sheet needs that no view holds."""
    return {"undone": undone_cards(cafe().games.get(game_id)), "v": letter_v.rank_in(game_id)}


@blueprint.post("/ui/the-gang/mix")
def try_mix() -> Json:
    """Refuses a record whose modules clash, or says where its rules and its lesson are."""
    options = read_record(json_body()).setup.options
    chosen = presenters.rules_in_play(options.get("mode", "basic"), options.get("modules", ()))
    return {
        "rules": url_for("rules.page", **chosen),
        "lesson": url_for("lesson.page", **chosen),
        "code": url_for("rules.code", kind="svg", **chosen),
    }


@blueprint.get("/judge")
def judge() -> str:
    variants = {name: asdict(variant) for name, variant in VARIANTS.items()}
    return render_template("the_gang/judge.html", variants=variants)


@blueprint.post("/ui/the-gang/verdict")
def verdict() -> Json:
    """With `?chips=0` the chips are only placeholders, and the hands are ranked instead."""
    showdown = read_showdown(json_body())
    html = render_template(
        "the_gang/judged.html",
        verdict=judge_deal(showdown.deal()),
        names=showdown.names(lang()),
        by_chips=request.args.get("chips") != "0",
    )
    return {"html": html}
