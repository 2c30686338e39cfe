"""The words and addresses on shelf cards and table tents."""

import re

from companion.addresses import is_lan
from companion.printing.games import COLOURS
from companion.printing.order import Order, Venue
from companion.store.settings import Settings
from print.card import Caption
from print.drawing import Picture
from print.sheets import Piece
from print.signs import Code, Shelf, Tent, shelf_card, tent

FANS = {"high-society": ("item-8", "prestige-2", "item-9"), "the-gang": ("Js", "Qh", "Kc")}


def shelf(game: str, order: Order, venue: Venue) -> Piece:
    facts = [
        Caption(order.say(f"rules.{fact}"), order.say(f"rules.{game}.{fact}"))
        for fact in ("players", "time", "difficulty")
    ]
    if place := venue.settings.shelves.get(game):
        facts.append(Caption(order.say("rules.shelf"), place))
    hint = "needs-wifi" if is_lan(venue.rules_url) else "no-app"
    invitation = Caption(order.say("print.sheet.scan"), order.say(f"print.shelf.{hint}"))
    credits = (venue.settings.cafe_name, order.say(f"print.credit.{game}"))
    words = Shelf(
        title=order.say(f"game.{game}"),
        pitch=order.say(f"rules.{game}.tagline"),
        facts=facts,
        cards=FANS[game],
        colour=COLOURS[game],
        rules=Code(venue.rules_of(game) or "", invitation),
        credit=" · ".join(filter(None, credits)),
    )
    return Piece(f"shelf-{game}", shelf_card(words))


def table_tent(title: str, url: str, order: Order, venue: Venue) -> Picture:
    settings = venue.settings
    steps = [Code(url, Caption(order.say("print.tent.play"), order.say("print.tent.offer")))]
    if is_lan(url) and settings.wifi_name:
        lines = [order.say("print.tent.network", name=settings.wifi_name)]
        if settings.wifi_password:
            lines.append(order.say("print.tent.password", password=settings.wifi_password))
        caption = Caption(order.say("print.tent.wifi"), "\n\n".join(lines))
        steps.insert(0, Code(wifi_code(settings), caption))
    words = Tent(
        title,
        " · ".join(filter(None, (settings.cafe_name, url))),
        steps,
        order.say("print.tent.folding"),
    )
    return tent(order.paper, words)


def wifi_code(settings: Settings) -> str:
    """The text that a phone's camera offers to join."""

    def escaped(text: str) -> str:
        return re.sub(r'([\\;,:"])', r"\\\1", text)

    name, password = escaped(settings.wifi_name), escaped(settings.wifi_password)
    return f"WIFI:T:WPA;S:{name};P:{password};;" if password else f"WIFI:T:nopass;S:{name};;"
