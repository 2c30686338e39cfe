"""What High Society hands the catalog."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from companion.definition import GameDefinition, Link
from companion.engine.rules import Json, Setup
from companion.games.high_society.rules import RULES
from companion.words import say
from print.palette import GREEN

if TYPE_CHECKING:
    from click import Command
    from flask import Blueprint

    from companion.camera.follower import Filming, Follower
    from companion.cards import CardSet
    from companion.printing.base import PrintKind
    from companion.rulebook.book import Rulebook


class HighSociety(GameDefinition):
    rules = RULES
    minutes = 30
    difficulty = "medium"
    bgg_id = 220
    colour = GREEN
    has_camera = True
    export_columns = ("money",)
    shortcut = Link("tally.quick", "hs.just-score")
    demos = (Link("tally.demo", "hs.try-photo"), Link("sample_film.page", "hs.try-film"))
    host_pages = (Link("decks.index", "decks.title"),)

    def blueprints(self) -> Sequence["Blueprint"]:
        from companion.games.high_society.web import decks, pages, sample_film, tally, teaching

        return [module.blueprint for module in (pages, tally, sample_film, decks, teaching)]

    def commands(self) -> Sequence["Command"]:
        from companion.games.high_society.commands import teach, watch

        return teach.command, watch.command

    def rulebook(self) -> "Rulebook":
        from companion.games.high_society.rulebook import RULEBOOK

        return RULEBOOK

    def cards(self) -> "CardSet":
        from companion.games.high_society.card_set import HighSocietyCards

        return HighSocietyCards()

    def print_kinds(self) -> Sequence["PrintKind"]:
        from companion.games.high_society.printing import HighSocietyPrint, Stickers

        return HighSocietyPrint(self), Stickers()

    def follower(self, setup: Setup, filming: "Filming") -> "Follower":
        from companion.games.high_society.tracking.follower import AuctionFollower

        return AuctionFollower(setup, filming)

    def player_note(self, outcome: Json, lang: str) -> str:
        left = outcome["money"]
        return "" if left is None else say("hs.money-left", lang, amount=left)

    def player_line(self, name: str, outcome: Json, lang: str) -> str:
        key = "out" if outcome["eliminated"] else "unknown" if outcome["money"] is None else "in"
        return say(f"referee.player-{key}", lang, name=name, **outcome)
