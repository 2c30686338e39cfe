"""The Gang's own pages: set-up and the judge. A game's page is served by `companion.web.table`."""

from dataclasses import asdict

from flask import Blueprint, render_template, request, url_for

from companion.games.base import Json, dump
from companion.games.record import read_record
from companion.games.the_gang import mix
from companion.games.the_gang.deal import VARIANTS
from companion.games.the_gang.events import Chip, ToolCard, VaultCard
from companion.games.the_gang.typed import read_showdown
from companion.games.the_gang.verdict import judge as judge_deal
from companion.web.context import cafe, json_body, lang
from companion.web.the_gang import photo, showing

blueprint = Blueprint("the_gang", __name__)
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(gang=showing))
blueprint.add_url_rule("/ui/the-gang/photo", "photo", photo.read_table, methods=["POST"])


@blueprint.get("/new/the-gang")
def new() -> str:
    settings = cafe().settings.current
    tools = [ToolCard(name=tool.name, text=tool.text) for tool in settings.tools]
    chips = [Chip(colour=card.colour, stars=card.stars) for card in settings.vaults if card.stars]
    from_host = {
        "tool_cards": [dump(tool) for tool in tools],
        "vault_cards": [dump(VaultCard(chip=chip)) for chip in chips],
    }
    return render_template("the_gang/new.html", mix=mix, from_host=from_host)


@blueprint.post("/ui/the-gang/mix")
def try_mix() -> Json:
    """Refuses a record whose modules clash, or says where its rules are."""
    options = read_record(json_body()).setup.options
    chosen = showing.rules_in_play(options.get("mode", "basic"), options.get("modules", ()))
    return {
        "rules": url_for("rules.page", **chosen),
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
