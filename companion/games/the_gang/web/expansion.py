"""The host's page for copying the expansion's tools and vault cards from the box."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from companion.games.the_gang.settings import GangSettings
from companion.web.context import cafe
from companion.web.host.forms import done, form_text, refused_on

blueprint = Blueprint("expansion", __name__, url_prefix="/host")


@blueprint.get("/box")
def page() -> str:
    return render_template("the_gang/box.html", box=cafe().settings.current.of(GangSettings))


@blueprint.post("/box")
@refused_on(page)
def save() -> ResponseReturnValue:
    now = cafe().settings.current.of(GangSettings)
    tools = [
        {"name": form_text(f"tool-name-{n}"), "text": form_text(f"tool-text-{n}")}
        for n in range(len(now.tools))
    ]
    chips = [form_text(f"vault-{n}").partition("-") for n in range(len(now.vaults))]
    vaults = [{"colour": colour, "stars": stars} if colour else {} for colour, _, stars in chips]
    cafe().settings.update(tools=tools, vaults=vaults)
    return done("expansion.page", "saved")
