"""The rules as plain files, for any static host. Every link in them is relative."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment

from companion import assets, catalog, qr
from companion.definition import GameDefinition
from companion.rulebook import page
from companion.rulebook.book import Rulebook
from companion.rulebook.contents import Contents
from companion.rulebook.index import render_all, render_index
from companion.rulebook.kits import kits, print_of
from companion.rulebook.mix import KeepAll
from companion.rulebook.search import search_hints
from companion.scanning.box_pictures import box_pictures, thumbnail
from companion.shelf.listing import Writing
from companion.store.decks import Deck
from companion.store.settings import Settings
from companion.store.shelf import ShelfStore
from companion.words import LANGUAGES, other_language
from print.svg import to_svg

BOX_FOLDER = "rules/assets/box"
PHOTO_FOLDER = "rules/assets/photos"
FRONT_DOOR = (
    '<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>Tableside</title>\n'
    '<meta http-equiv="refresh" content="0; url=rules/index.html">\n'
    '<a href="rules/index.html">Rules · 규칙</a></html>\n'
).encode()

Files = Iterator[tuple[str, bytes]]  # each with its path


@dataclass(frozen=True)
class PublishedBox:
    """A taught deck with its stored pictures, which the host has chosen to publish."""

    deck: Deck
    pictures: Mapping[str, bytes]


@dataclass(frozen=True)
class Site:
    templates: Environment
    lang: str  # what index.html shows to a reader with no JavaScript
    house: Settings
    shelf: ShelfStore
    rules_url: str = ""
    box: PublishedBox | None = None
    pdfs: bool = True

    def files(self) -> Files:
        """One at a time, since a shelf's pictures may not fit in memory."""
        written = set()
        for name, content in self._files():
            if name not in written:
                written.add(name)
                yield name, content

    def leftovers(self, folder: Path) -> list[Path]:
        """An earlier run's files that may be out of date, and would be uploaded again unseen."""
        patterns = [f"{BOX_FOLDER}/*.webp", f"{PHOTO_FOLDER}/*.webp"]
        for game in self.shelf.with_removed():
            patterns += [f"rules/{game.id}/cover.webp", f"rules/{game.id}/search.*.json"]
            if game.definition:
                patterns += [f"rules/{game.id}/print/*.{kind}" for kind in ("pdf", "html")]
        return [path for pattern in patterns for path in folder.glob(pattern)]

    def _files(self) -> Files:
        every = self.shelf.with_removed()
        shown = [game for game in every if not game.removed]
        yield from _assets("icon.svg", "old-browser.js", "double-tap.js", "vendor/minisearch.js")
        for pattern in ("rules/*", "shelf/finder*"):
            found = sorted(assets.SHARED.glob(pattern))
            yield from _assets(*(path.relative_to(assets.SHARED).as_posix() for path in found))
        for folder, render, depth in (("rules", render_index, 0), ("rules/all", render_all, 1)):
            html = {
                lang: render(self.templates, lang, self.house, shown, self._links(depth, lang))
                for lang in LANGUAGES
            }
            yield from self._pages(folder, html)
        for game in every:
            yield from self._game(
                Contents.of(game, self.shelf.writing(game.id), self.shelf.pictures)
            )

    def _game(self, contents: Contents) -> Files:
        """A removed game has a page too, for its label may still be scanned."""
        game, folder = contents.listing, f"rules/{contents.listing.id}"
        address = f"{self.rules_url}/{folder}" if self.rules_url else ""
        box = self.box if self.box and game.id == catalog.boxed_edition().game else None
        links = {lang: self._links(1, lang, address, box) for lang in LANGUAGES}
        html = {
            lang: page.render(self.templates, contents, lang, KeepAll(), self.house, links[lang])
            for lang in LANGUAGES
        }
        yield from self._pages(folder, html)
        if contents.rulebook or contents.writing != Writing():
            for lang in LANGUAGES:
                hints = json.dumps(search_hints(contents, lang), ensure_ascii=False)
                yield f"{folder}/search.{lang}.json", hints.encode()
        for picture in contents.sizes:
            yield f"{PHOTO_FOLDER}/{picture}.webp", self.shelf.pictures.webp(picture)
        if game.cover in contents.sizes:
            yield f"{folder}/cover.webp", self.shelf.pictures.webp(game.cover, thumbnail=True)
        if address and not game.removed:
            yield f"qr/{folder}.svg", qr.svg(address).encode()
            yield f"qr/{folder}.png", qr.png(address)
        if game.definition:
            yield from self._built_in(game.definition, box, html[self.lang])
            if self.pdfs and not game.removed:
                yield from self._kits(game.definition)

    def _built_in(self, game: GameDefinition, box: PublishedBox | None, shown: str) -> Files:
        rulebook = game.rulebook() or Rulebook()
        yield from _assets(*rulebook.assets, *rulebook.lesson_assets, *filter(None, [game.palette]))
        for card in rulebook.cards:
            face = catalog.find_card(card)[1].screen_face(card)
            yield f"rules/assets/cards/{card}.svg", to_svg(face).encode()
        if rulebook.lesson_figures:
            html = {
                lang: page.render_lesson(
                    self.templates, game, lang, self.house, self._links(2, lang, box=box)
                )
                for lang in LANGUAGES
            }
            yield from self._pages(f"rules/{game.id}/learn", html)
            shown += html[self.lang]
        if box:
            yield from _box_files(box, shown)

    def _kits(self, game: GameDefinition) -> Files:
        if not (kind := print_of(game)):
            return
        folder, html = f"rules/{game.id}/print", {}
        for lang in LANGUAGES:
            made = []
            for kit in kits(kind, lang, self.house, self.rules_url):
                made.append(kit)
                yield f"{folder}/{kit.name}", kit.pdf
            values = {"game": game, "presets": kind.presets, "kits": made}
            html[lang] = page.render_template(
                self.templates, "kits", lang, links=self._links(2, lang), **values
            )
        yield from self._pages(folder, html)

    def _pages(self, folder: str, html: Mapping[str, str]) -> Files:
        for name, text in {**html, "index": html[self.lang]}.items():
            yield f"{folder}/{name}.html", text.encode()

    def _links(
        self, depth: int, lang: str, address: str = "", box: PublishedBox | None = None
    ) -> page.Links:
        """For a page that is `depth` folders below rules/: a game's at 1, and its lesson at 2."""
        root, game = "../" * depth, "../" * (depth - 1)
        printable = [each.id for each in catalog.GAMES if self.pdfs and print_of(each)]
        boxed = box_pictures(box.deck, lang, lambda card: root + _box_address(card)) if box else {}
        return page.Links(
            asset=lambda name: f"{root}assets/{name}",
            picture=lambda card: f"{root}assets/cards/{card}.svg",
            home=f"{root}{lang}.html",
            other_language=f"{other_language(lang)}.html",
            photo=lambda picture: f"{root}assets/photos/{picture}.webp",
            game_page=f"{root}{{id}}/{lang}.html",
            thumbnail=f"{root}{{id}}/cover.webp",
            every_game=f"{root}all/{lang}.html",
            rules=f"{game}{lang}.html",
            whole=f"{game}{lang}.html",
            lesson=f"{game}learn/{lang}.html",
            lesson_for=lambda name: f"{game}learn/{lang}.html?known=1&with={name}",
            hints=f"search.{lang}.json",
            address=address,
            kits={each: f"{root}{each}/print/{lang}.html" for each in printable},
            static=True,
            boxed=boxed,
        )


def _assets(*names: str) -> Files:
    return ((f"rules/assets/{name}", assets.path_of(name).read_bytes()) for name in names)


def _box_address(card: str) -> str:
    return f"assets/box/{card}.webp"


def _box_files(box: PublishedBox, html: str) -> Files:
    """Only the pictures that the pages show are published."""
    yield from _assets("scan/boxed.css")
    for card, picture in box.pictures.items():
        if _box_address(card) in html:
            yield f"{BOX_FOLDER}/{card}.webp", thumbnail(picture)
