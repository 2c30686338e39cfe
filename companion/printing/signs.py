"""Shelf cards and table tents."""

import re
import unicodedata
from types import MappingProxyType

from companion import catalog
from companion.addresses import is_lan
from companion.definition import GameDefinition
from companion.errors import Forbidden
from companion.printing.base import PrintKind
from companion.printing.choice import Choice
from companion.printing.game_print import credit_line
from companion.printing.job import Job
from companion.printing.order import Order, Venue
from companion.store.settings import Settings
from companion.store.tables import Table
from companion.validation import fold
from print.card import Caption
from print.drawing import Picture
from print.lettering import lacking, legible
from print.sheets import Piece
from print.signs import Code, Shelf, Tent, shelf_card, tent


class Signs(PrintKind):
    id = "signs"
    groups = MappingProxyType({"shelf": (), "tents": ()})
    needs_address = True

    def add_pages(self, job: Job, choice: Choice) -> None:
        order, venue = job.order, job.venue
        games = [g for g in catalog.with_rulebook() if choice.wants("shelf", f"shelf-{g.id}")]
        if games and venue.rules_url:
            job.add_pieces([shelf(game, order, venue) for game in games])
            job.addresses.add(venue.rules_url)
            ids = {game.id for game in games}
            shelves = (each.shelf for each in venue.shelf if each.id in ids)
            _warn_of(job, venue.settings.cafe_name, *shelves)
        if venue.tables is not None:
            _add_tents(job, choice, venue.tables)
        elif choice.wants("tents") and order.only:
            raise Forbidden("host-only")


def _add_tents(job: Job, choice: Choice, tables: tuple[Table, ...]) -> None:
    order, venue = job.order, job.venue
    tents = {
        f"tent-{table.id}": (tent_title(table, tables, order), f"/t/{table.code}")
        for table in tables
        if choice.wants("tents", f"tent-{fold(table.name)}")
    }
    if not tables and choice.wants("tents"):
        tents["tent"] = order.say("print.tent.welcome"), "/"
    if not tents:
        return
    if not venue.public_url:
        job.note("no-tents")
        return
    for name, (title, path) in tents.items():
        job.add_page(name, table_tent(title, venue.public_url + path, order, venue))
    job.addresses.add(venue.public_url)
    job.tents = len(tents)
    settings = venue.settings
    names = (table.name for table in tables if f"tent-{table.id}" in tents)
    wifi = (settings.wifi_name, settings.wifi_password) if is_lan(venue.public_url) else ()
    _warn_of(job, settings.cafe_name, venue.public_url, *names, *wifi)
    if not tables:
        job.note("no-tables")
    if is_lan(venue.public_url) and not venue.settings.wifi_name:
        job.note("no-wifi")


def _warn_of(job: Job, *typed: str) -> None:
    """The pages no longer hold the characters that the font lacks, so the job is told of them."""
    job.lacking = lacking("".join(typed)).union(job.lacking or ())


def shelf(game: GameDefinition, order: Order, venue: Venue) -> Piece:
    cards = game.cards()
    listing = next(each for each in venue.shelf if each.id == game.id)
    facts = [
        Caption(order.say(f"rules.{fact}"), legible(text))
        for fact, text in listing.facts(order.language).items()
        if legible(text)
    ]
    hint = "needs-wifi" if is_lan(venue.rules_url) else "no-app"
    invitation = Caption(order.say("print.sheet.scan"), order.say(f"print.shelf.{hint}"))
    credits = (legible(venue.settings.cafe_name), credit_line(game, order))
    words = Shelf(
        title=game.name(order.language),
        pitch=listing.pitch(order.language),
        facts=facts,
        cards=[cards.screen_face(card) for card in cards.sign_fan] if cards else [],
        colour=game.colour,
        rules=Code(venue.rules_of(game.id) or "", invitation),
        credit=" · ".join(filter(None, credits)),
    )
    return Piece(f"shelf-{game.id}", shelf_card(words))


def tent_title(table: Table, tables: tuple[Table, ...], order: Order) -> str:
    """Where what prints of a name would not tell the tables apart, the code's start does."""
    title = legible(table.label(order.language))
    if title == table.label(order.language):
        return title
    if title and [legible(each.label(order.language)) for each in tables].count(title) == 1:
        return title
    code = table.code[:4].upper()
    title = f"{title} {code}" if title else order.say("print.tent.coded", code=code)
    # An emoji's name tells the host which table this tent is for.
    symbols = [sign for sign in lacking(table.name) if unicodedata.category(sign) == "So"]
    return f"{title} · {unicodedata.name(symbols[0]).title()}" if len(symbols) == 1 else title


def table_tent(title: str, url: str, order: Order, venue: Venue) -> Picture:
    settings = venue.settings
    steps = [Code(url, Caption(order.say("print.tent.play"), order.say("print.tent.offer")))]
    if is_lan(url) and settings.wifi_name:
        fields = {"network": settings.wifi_name, "password": settings.wifi_password}
        typed = [_field(name, text, order) for name, text in fields.items() if text]
        steps.insert(0, Code(wifi_code(settings), Caption(order.say("print.tent.wifi")), typed))
    words = Tent(
        title,
        " · ".join(filter(None, (legible(settings.cafe_name), url))),
        steps,
        order.say("print.tent.folding"),
    )
    return tent(order.paper, words)


def _field(name: str, text: str, order: Order) -> Caption:
    title = order.say(f"print.tent.{name}")
    return Caption(order.say("print.tent.spaced", field=title) if " " in text else title, text)


def wifi_code(settings: Settings) -> str:
    """The text that a phone's camera offers to join."""

    def escaped(text: str) -> str:
        return re.sub(r'([\\;,:"])', r"\\\1", text)

    name, password = escaped(settings.wifi_name), escaped(settings.wifi_password)
    return f"WIFI:T:WPA;S:{name};P:{password};;" if password else f"WIFI:T:nopass;S:{name};;"
