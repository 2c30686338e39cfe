"""What the host tells us about the café and its boxes."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from companion.games.registry import GAMES
from companion.scanning.box_pictures import OUR_ART, fullest
from companion.store.decks import DeckStore
from companion.web.context import cafe
from companion.web.host.forms import done, refused_on


def _typed(name: str) -> str:
    # A browser counts a line break as one character, and then sends two.
    return request.form.get(name, "").replace("\r\n", "\n").strip()


def _by_game(prefix: str) -> dict[str, str]:
    return {game: text for game in GAMES if (text := _typed(f"{prefix}-{game}"))}


def _shown_deck() -> str:
    """The form offers the choice only once a deck is taught."""
    if "shown_deck" not in request.form:
        return cafe().settings.current.shown_deck
    choice = _typed("shown_deck")
    return choice if choice in ("", OUR_ART) else DeckStore(cafe().database).get(choice).name


def about() -> str:
    decks = DeckStore(cafe().database).all()
    return render_template(
        "host/cafe.html", games=GAMES, decks=decks, fullest=fullest(decks), our_art=OUR_ART
    )


@refused_on(about)
def save_about() -> ResponseReturnValue:
    cafe().settings.update(
        cafe_name=_typed("cafe_name"),
        shelves=_by_game("shelf"),
        house_rules=_by_game("rules"),
        shown_deck=_shown_deck(),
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
