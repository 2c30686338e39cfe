"""The rules as HTML. The app and the static site differ only in their `Links`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from jinja2 import Environment

from companion import catalog
from companion.definition import GameDefinition
from companion.rulebook import book
from companion.rulebook.mix import RuleFilter
from companion.scanning.box_pictures import BoxPicture
from companion.store.settings import Settings
from companion.words import LANGUAGES, other_language, say


@dataclass(frozen=True)
class Links:
    asset: Callable[[str], str]  # by its name in companion.assets
    picture: Callable[[str], str]
    code: Callable[[str], str]  # where an anchor's QR button leads without JavaScript
    home: str
    other_language: str
    whole: str = ""  # this page with no `?with=`
    address: str = ""  # what its QR codes hold; if empty, wherever the page finds itself
    new_game: str = ""
    static: bool = False
    boxed: Mapping[str, BoxPicture] = field(default_factory=dict)  # in place of `picture`


def render(
    templates: Environment,
    game: GameDefinition,
    lang: str,
    mix: RuleFilter,
    house: Settings,
    links: Links,
) -> str:
    rulebook, text = game.rulebook(), book.read(game, lang).only(mix)
    assert rulebook
    if not house.house_rules.get(game.id):
        text = replace(text, sections=[s for s in text.sections if s.anchor != "house-rules"])
    values = {"game": game, "rulebook": rulebook, "book": text, "mix": mix, **rulebook.helpers}
    return _render(templates, "page", lang, house=house, links=links, **values)


def render_index(templates: Environment, lang: str, house: Settings, links: Links) -> str:
    values = {"games": catalog.with_rulebook(), "credits": catalog.credits(lang)}
    return _render(templates, "index", lang, house=house, links=links, **values)


def _render(templates: Environment, name: str, lang: str, **values: object) -> str:
    """Passes all that the page uses, because the static site is written outside any request."""

    def words(key: str, **filling: object) -> str:
        return say(key, lang, **filling)

    return templates.get_template(f"rules/{name}.html").render(
        _=words, lang=lang, other_lang=other_language(lang), languages=LANGUAGES, **values
    )
