"""What the host tells us about the café and its boxes."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from companion.games.registry import GAMES
from companion.web.context import cafe
from companion.web.host.forms import done, refused_on


def _typed(name: str) -> str:
    # A browser counts a line break as one character, and then sends two.
    return request.form.get(name, "").replace("\r\n", "\n").strip()


def _by_game(prefix: str) -> dict[str, str]:
    return {game: text for game in GAMES if (text := _typed(f"{prefix}-{game}"))}


def about() -> str:
    return render_template("host/cafe.html", games=GAMES)


@refused_on(about)
def save_about() -> ResponseReturnValue:
    cafe().settings.update(
        cafe_name=_typed("cafe_name"), shelves=_by_game("shelf"), house_rules=_by_game("rules")
    )
    return done("host.about", "saved")


def box() -> str:
    return render_template("host/box.html")


@refused_on(box)
def save_box() -> ResponseReturnValue:
    now = cafe().settings.current
    tools = [
        {"name": _typed(f"tool-name-{n}"), "text": _typed(f"tool-text-{n}")}
        for n in range(len(now.tools))
    ]
    chips = [_typed(f"vault-{n}").partition("-") for n in range(len(now.vaults))]
    vaults = [{"colour": colour, "stars": stars} if colour else {} for colour, _, stars in chips]
    cafe().settings.update(tools=tools, vaults=vaults)
    return done("host.box", "saved")


def add_routes(blueprint: Blueprint) -> None:
    blueprint.get("/cafe")(about)
    blueprint.post("/cafe")(save_about)
    blueprint.get("/box")(box)
    blueprint.post("/box")(save_box)
