"""The rules as plain files, for any static host. Every link in them is relative."""

from pathlib import Path

from companion.games.high_society.cards import LOTS
from companion.games.registry import GAMES
from companion.rulebook import page
from companion.rulebook.house import House
from companion.rulebook.mix import Undecided
from companion.words import LANGUAGES
from print.faces import face_svg

ASSETS = Path(__file__).parents[1] / "web" / "static" / "rules"


def site_files(lang: str, house: House, rules_url: str = "") -> dict[str, str]:
    """Each file's text by its path. `lang` is for index.html, which a script may leave."""
    files = {f"assets/{path.name}": path.read_text(encoding="utf-8") for path in ASSETS.iterdir()}
    files |= {f"assets/cards/{card}.svg": face_svg(card) for card in LOTS}
    for each in LANGUAGES:
        pages = {"": page.render_index(each, house, _links("", each))}
        for game in GAMES:
            links = _links("../../", each, rules_url and f"{rules_url}/rules/{game}")
            pages[f"rules/{game}/"] = page.render(game, each, Undecided(), house, links)
        for folder, html in pages.items():
            files[f"{folder}{each}.html"] = html
            if each == lang:
                files[f"{folder}index.html"] = html
    return files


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
