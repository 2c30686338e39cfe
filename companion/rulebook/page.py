"""The rules as HTML. The app and the static site differ only in their `Links`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from jinja2 import Environment

from companion.definition import GameDefinition
from companion.rulebook import book
from companion.rulebook.book import Rulebook, Section
from companion.rulebook.contents import Contents
from companion.rulebook.mix import KeepAll, RuleFilter
from companion.scanning.box_pictures import BoxPicture
from companion.store.settings import Settings
from companion.words import LANGUAGES, other_language, say


@dataclass(frozen=True)
class Links:
    asset: Callable[[str], str]  # by its name in companion.assets
    picture: Callable[[str], str]
    home: str
    other_language: str
    photo: Callable[[str], str] = str  # one of the host's, by its id
    rules: str = ""  # the game's rules page
    whole: str = ""  # that page with no `?with=`
    lesson: str = ""
    lesson_for: Callable[[str], str] = str  # one mode or module, for those who know the rest
    hints: str = ""  # for the search
    code: str = ""  # where the share button leads without JavaScript
    address: str = ""  # what its QR codes hold; if empty, wherever the page finds itself
    new_game: str = ""
    keep_score: str = ""
    old_game: str = ""  # the game that the reader came from, offered in place of a new one
    # For a list of games. The first two hold `{id}`, for a script to fill in.
    game_page: str = ""
    thumbnail: str = ""  # of a game's cover photo
    every_game: str = ""  # the plain list, for a reader with no JavaScript
    kits: Mapping[str, str] = field(default_factory=dict)  # each game's page of ready PDFs
    static: bool = False
    boxed: Mapping[str, BoxPicture] = field(default_factory=dict)  # in place of `picture`


def render(
    templates: Environment,
    contents: Contents,
    lang: str,
    mix: RuleFilter,
    house: Settings,
    links: Links,
) -> str:
    listing, rulebook = contents.listing, contents.rulebook or Rulebook()
    photos = contents.photos(links.photo)
    opening, chapters = contents.sections(lang, mix, photos)
    values = {
        "listing": listing,
        "game": listing.definition,
        "rulebook": rulebook,
        "book": Section(title=listing.title(lang), sections=opening + chapters),
        "opening": opening,
        "chapters": chapters,
        "cover": photos.get(listing.cover),
        "has_questions": bool(contents.rulebook or contents.writing.questions),
        "is_only_ours": contents.is_only_ours,
        "mix": mix,
        **rulebook.helpers,
    }
    return render_template(templates, "page", lang, house=house, links=links, **values)


def render_lesson(
    templates: Environment, game: GameDefinition, lang: str, house: Settings, links: Links
) -> str:
    rulebook, steps = game.rulebook(), book.read(game, lang, lesson=True).sections
    assert rulebook
    values = {"game": game, "rulebook": rulebook, "steps": steps, **rulebook.helpers}
    return render_template(
        templates, "lesson", lang, house=house, links=links, mix=KeepAll(), **values
    )


def render_template(templates: Environment, name: str, lang: str, **values: object) -> str:
    """Passes all that the page uses, because the static site is written outside any request."""

    def words(key: str, **filling: object) -> str:
        return say(key, lang, **filling)

    return templates.get_template(f"rules/{name}.html").render(
        _=words, lang=lang, other_lang=other_language(lang), languages=LANGUAGES, **values
    )
