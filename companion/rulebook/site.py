"""The rules as plain files, for any static host. Every link in them is relative."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from companion import qr
from companion.games.high_society.cards import LOTS
from companion.games.registry import GAMES
from companion.rulebook import page
from companion.rulebook.mix import Undecided
from companion.scanning.box_pictures import box_pictures, thumbnail
from companion.store.decks import Deck
from companion.store.settings import Settings
from companion.words import LANGUAGES
from print.faces import face_svg

STATIC = Path(__file__).parents[1] / "web" / "static"
BOX_FOLDER = "rules/assets/box"
FRONT_DOOR = (
    '<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>Tableside</title>\n'
    '<meta http-equiv="refresh" content="0; url=rules/index.html">\n'
    '<a href="rules/index.html">Rules · 규칙</a></html>\n'
).encode()


@dataclass(frozen=True)
class Box:
    """A taught deck with its stored pictures, which the host has chosen to publish."""

    deck: Deck
    pictures: Mapping[str, bytes]


def site_files(
    lang: str, house: Settings, rules_url: str = "", box: Box | None = None
) -> dict[str, bytes]:
    """Each file by its path. `lang` is what index.html shows to a reader with no JavaScript."""
    files = {
        f"rules/assets/{path.relative_to(STATIC).as_posix()}": path.read_bytes()
        for path in (STATIC / "icon.svg", *(STATIC / "rules").iterdir())
    }
    files |= {f"rules/assets/cards/{card}.svg": face_svg(card).encode() for card in LOTS}
    addresses = {game: f"{rules_url}/rules/{game}" for game in GAMES if rules_url}
    for game, address in addresses.items():
        files[f"qr/rules/{game}.svg"] = qr.svg(address).encode()
        files[f"qr/rules/{game}.png"] = qr.png(address)
    for each in LANGUAGES:
        pages = {"rules": page.render_index(each, house, _links("", each))}
        for game in GAMES:
            links = _links("../", each, addresses.get(game, ""))
            if box and game == "high-society":
                links = replace(links, boxed=box_pictures(box.deck, each, _box_address))
            pages[f"rules/{game}"] = page.render(game, each, Undecided(), house, links)
        for folder, html in pages.items():
            files[f"{folder}/{each}.html"] = html.encode()
            if each == lang:
                files[f"{folder}/index.html"] = html.encode()
    return files | (_box_files(box, files["rules/high-society/index.html"]) if box else {})


def _box_address(card: str) -> str:
    return f"../assets/box/{card}.webp"


def _box_files(box: Box, html: bytes) -> dict[str, bytes]:
    """Only the pictures that the page shows are published."""
    style = "high_society/boxed.css"
    return {f"rules/assets/{style}": (STATIC / style).read_bytes()} | {
        f"{BOX_FOLDER}/{card}.webp": thumbnail(picture)
        for card, picture in box.pictures.items()
        if _box_address(card).encode() in html
    }


def _links(root: str, lang: str, address: str = "") -> page.Links:
    return page.Links(
        asset=lambda name: f"{root}assets/{name}",
        picture=lambda card: f"{root}assets/cards/{card}.svg",
        code=lambda anchor: f"#{anchor}",
        home=f"{root}{lang}.html",
        other_language=f"{page.other_language(lang)}.html",
        whole=f"{lang}.html",
        address=address,
        static=True,
    )
