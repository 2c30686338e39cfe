"""Each game keeps to its own folders, and shared code names none."""

import re
import tomllib
from collections import Counter

import pytest

from companion import catalog
from companion.store.settings import Settings
from companion.words import LANGUAGES, flatten
from tests.support.paths import ROOT

KINDS = {".py", ".html", ".js", ".css", ".toml", ".md", ".sql"}
MAY_NAME_A_GAME = (
    "companion/catalog.py",
    "companion/__init__.py",
    "companion/store/migrations/",
    "vision/marker_table.py",
)
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for folder in ("companion", "print", "templates", "vision")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in KINDS
}
each_game = pytest.mark.parametrize("game", catalog.GAMES, ids=lambda game: game.id)


def files_of(game):
    folders = tuple(f"{top}/{game.folder}/" for top in ("companion/games", "templates", "print"))
    return {path for path in SOURCES if path.startswith(folders)}


SHARED = set(SOURCES).difference(*map(files_of, catalog.GAMES))


def matches(pattern, paths):
    found = ((path, re.search(pattern, SOURCES[path], re.IGNORECASE)) for path in sorted(paths))
    return {path: match[0] for path, match in found if match}


@each_game
def test_shared_code_names_no_game(game):
    spelt = r"[\s_-]?".join(game.id.removeprefix("the-").split("-"))
    pattern = "|".join([spelt, *(re.escape(game.name(lang)) for lang in LANGUAGES)])
    named = matches(pattern, SHARED)
    assert "companion/catalog.py" in named
    assert {
        path: name for path, name in named.items() if not path.startswith(MAY_NAME_A_GAME)
    } == {}


@each_game
def test_no_game_names_another(game):
    assert matches(f"{game.id}|{game.folder}", set(SOURCES) - SHARED - files_of(game)) == {}


@each_game
def test_a_games_words_and_own_cards_are_used_only_in_its_folders(game):
    words = (SOURCES[path] for path in files_of(game) if "/words/" in path)
    own = {key for text in words for key, _ in flatten(tomllib.loads(text))}
    own |= {key.removeprefix("error.") for key in own if key.startswith("error.")}
    if (cards := game.cards()) and not cards.are_playing_cards:
        own |= set(cards.ids)
    assert own
    others = (
        path for path in set(SOURCES) - files_of(game) if not path.startswith(MAY_NAME_A_GAME)
    )
    used = {path: own & set(re.findall(r"""["']([\w.-]+)["']""", SOURCES[path])) for path in others}
    assert {path: keys for path, keys in used.items() if keys} == {}


def test_every_game_folder_is_in_the_catalog():
    folders = {path.split("/")[2] for path in SOURCES if re.match("companion/games/.+/", path)}
    assert folders == {game.folder for game in catalog.GAMES}


def test_no_two_games_share_a_card_or_a_setting():
    models = [Settings, *(game.settings for game in catalog.GAMES if game.settings)]
    settings = [name for model in models for name in model.model_fields]
    cards = [card for cards in catalog.card_sets().values() for card in cards.ids]
    assert [name for name, count in Counter(settings + cards).items() if count > 1] == []
