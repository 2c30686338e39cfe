"""The rules as HTML. The app and the static site differ only in their `Links`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from companion.games.high_society import cards as lots
from companion.games.high_society.scoring import score
from companion.games.registry import GAMES
from companion.games.the_gang import mix as gang
from companion.games.the_gang.hands import best_hand
from companion.rulebook import auction, book, poker
from companion.rulebook.mix import Mix
from companion.scanning.box_pictures import BoxPicture
from companion.store.settings import Settings
from companion.typed import COLOURS
from companion.web.app import TEMPLATES
from companion.words import LANGUAGES, card_name, say
from print.the_gang import emblems


@dataclass(frozen=True)
class Links:
    asset: Callable[[str], str]  # by its path in web/static
    picture: Callable[[str], str]
    code: Callable[[str], str]  # where an anchor's QR button leads without JavaScript
    home: str
    other_language: str
    whole: str = ""  # this page with no `?with=`
    address: str = ""  # what its QR codes hold; if empty, wherever the page finds itself
    new_game: str = ""
    static: bool = False
    boxed: Mapping[str, BoxPicture] = field(default_factory=dict)  # in place of `picture`


def other_language(lang: str) -> str:
    return next(other for other in LANGUAGES if other != lang)


def render(game: str, lang: str, mix: Mix, house: Settings, links: Links) -> str:
    rules = book.read(game, lang).only(mix)
    if not house.house_rules.get(game):
        rules = replace(rules, sections=[s for s in rules.sections if s.anchor != "house-rules"])
    return _render("page", lang, game=game, book=rules, mix=mix, house=house, links=links)


def render_index(lang: str, house: Settings, links: Links) -> str:
    return _render("index", lang, games=GAMES, house=house, links=links)


def _render(template: str, lang: str, **values: object) -> str:
    def words(key: str, **filling: object) -> str:
        return say(key, lang, **filling)

    page = _templates().get_template(f"rules/{template}.html")
    return page.render(_=words, lang=lang, other_lang=other_language(lang), **values)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(
        best_hand=best_hand,
        card_name=card_name,
        colours=COLOURS,
        emblems=emblems,
        example=auction,
        gang=gang,
        languages=LANGUAGES,
        lots=lots,
        poker=poker,
        score_of=score,
    )
    return templates
