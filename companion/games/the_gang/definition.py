"""What The Gang hands the catalog."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from companion.definition import GameDefinition, Link
from companion.engine.rules import Json
from companion.games.the_gang.rules import RULES
from companion.games.the_gang.settings import GangSettings
from companion.words import say
from print.palette import NAVY

if TYPE_CHECKING:
    from click import Command
    from flask import Blueprint

    from companion.cards import CardSet
    from companion.printing.base import PrintKind
    from companion.rulebook.book import Rulebook


class TheGang(GameDefinition):
    rules = RULES
    minutes = 20
    difficulty = "easy"
    bgg_id = 411567
    colour = NAVY
    palette = "the_gang/palette.css"
    settings = GangSettings
    export_columns = ("gold", "alarms")
    shortcut = Link("the_gang.judge", "gang.just-judge")
    host_pages = (Link("expansion.page", "host.nav.box"),)

    def blueprints(self) -> Sequence["Blueprint"]:
        from companion.games.the_gang.web import expansion, pages, photo

        return [module.blueprint for module in (pages, photo, expansion)]

    def commands(self) -> Sequence["Command"]:
        from companion.games.the_gang.commands import showdown

        return (showdown,)

    def rulebook(self) -> "Rulebook":
        from companion.games.the_gang.rulebook import RULEBOOK

        return RULEBOOK

    def cards(self) -> "CardSet":
        from companion.games.the_gang.card_set import GangCards

        return GangCards()

    def print_kinds(self) -> Sequence["PrintKind"]:
        from companion.games.the_gang.printing import GangPrint

        return (GangPrint(self),)

    def team_result(self, result: Json, lang: str) -> str:
        key = "host.crew-won" if result["winners"] else "host.crew-lost"
        return say(key, lang, gold=result["gold"], alarms=result["alarms"])
