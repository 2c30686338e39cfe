"""A whole game to print: its cards, tokens, player aids and a card with the rules' QR code."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from itertools import groupby

from companion.definition import GameDefinition
from companion.printing.base import PrintKind
from companion.printing.choice import Choice
from companion.printing.job import Job
from companion.printing.order import Order, Venue
from companion.words import messages, other_language
from print.aids import AidWords, rules_card
from print.drawing import Picture
from print.sheets import Backs, Piece

AIDS_A_TABLE = {"duplex": 4, "fold": 2, "none": 4}
# An aid has the rules' code too, and the rules card would take a sheet to itself.
BOX_OR_NOTHING = {"nothing": (), "box": ("aid",)}


class GamePrint(PrintKind):
    has_backs = True

    def __init__(self, game: GameDefinition) -> None:
        self.game, self.id = game, game.id

    @abstractmethod
    def cards(self, order: Order, venue: Venue, choice: Choice) -> Iterable[Piece]: ...

    def tokens(self, order: Order, choice: Choice) -> list[Piece]:
        return []

    @abstractmethod
    def player_aid(self, order: Order, words: AidWords) -> Picture:
        """`words` has the game's name as its title."""

    def add_pages(self, job: Job, choice: Choice) -> None:
        order, venue = job.order, job.venue
        url = venue.rules_of(self.id)

        def words(side: Order) -> AidWords:
            title, scan = self.game.name(side.language), side.say("print.sheet.scan")
            return AidWords(title, scan, credit_line(self.game, side), url)

        rules, aid = [], []
        if choice.wants("aids", "rules") and url:
            rules = [
                _bilingual(
                    "rules", order, lambda side: rules_card(words(side), url, self.game.colour)
                )
            ]
        if choice.wants("aids", "aid"):
            aid = [_bilingual("aid", order, lambda side: self.player_aid(side, words(side)))]
        runs: list[tuple[list[Piece], Backs, bool]] = [
            ([*self.cards(order, venue, choice), *rules], order.backs, order.bleed),
            # A token needs both its sides even when the cards go without backs.
            (self.tokens(order, choice), "duplex" if order.backs == "duplex" else "fold", False),
            (aid * AIDS_A_TABLE[order.backs], order.backs, False),
        ]
        # Those that are printed in the same way may share a sheet.
        for way, alike in groupby((run for run in runs if run[0]), lambda run: run[1:]):
            job.add_pieces([piece for pieces, *_ in alike for piece in pieces], *way)
        if venue.rules_url and (rules or aid):
            job.addresses.add(venue.rules_url)
        elif aid:
            job.note("no-url")


def credit_line(game: GameDefinition, order: Order) -> str:
    key = f"print.credit.{game.id}"
    return order.say(key) if key in messages() else ""


def _bilingual(name: str, order: Order, side: Callable[[Order], Picture]) -> Piece:
    """Its back says the same in the other language."""
    other = other_language(order.language)
    return Piece(name, side(order), side(order.model_copy(update={"language": other})))
