"""Labels for the boxes on the café's shelf."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence

from companion import limits
from companion.addresses import is_lan
from companion.errors import Invalid
from companion.lazy import Lazy
from companion.printing.base import PrintKind
from companion.printing.choice import Choice
from companion.printing.job import Job
from companion.printing.order import Order, Venue
from companion.shelf.changes import Names
from companion.shelf.listing import Listing, name_key
from companion.validation import excerpt, fold
from print.card import Caption
from print.drawing import Picture
from print.labels import LABEL, STOCK_LABELS, BoxLabel, box_label, plain_sheet, stock_sheet
from print.lettering import lacking, legible
from print.palette import GREEN
from print.sheets import Piece, SheetLayout, capacity

# Past this many characters in a link, its code's squares are under 0.45 mm.
LONG_LINK = 122


class Labels(PrintKind):
    id = "labels"
    host_only = True
    needs_address = True

    def add_pages(self, job: Job, choice: Choice) -> None:
        """No page is drawn until it is asked for: a shelf may fill a hundred."""
        order, venue = job.order, job.venue
        games = _named(choice.take_typed(), venue.shelf) or venue.shelf
        if not venue.rules_url:
            raise Invalid("no-print-address")
        games = job.labelled = sorted(due(order.which, games, venue), key=_along_the_shelves)
        if not games:
            return
        each = STOCK_LABELS if order.stock else capacity(LABEL, SheetLayout(order.paper))
        used = order.start - 1 if order.stock else 0

        def piece(index: int) -> Piece:
            return Piece(games[index].id, job.inked(box_label(_words(games[index], order, venue))))

        def page(index: int) -> Picture:
            first = index * each - used
            labels = [label.front for label in job.pieces[max(first, 0) : first + each]]
            if order.stock:
                return stock_sheet(labels, max(-first, 0), job.margins)
            return plain_sheet(labels, order.paper, job.margins)

        job.pieces = Lazy(len(games), piece)
        job.pages = Lazy(math.ceil((used + len(games)) / each), page)
        job.lacking = lacking("".join(game.name + game.shelf for game in games))
        job.addresses.add(venue.rules_url)
        if max(len(venue.rules_of(game.id) or "") for game in games) > LONG_LINK:
            job.note("long-url")


def due(which: str, games: Sequence[Listing], venue: Venue) -> Sequence[Listing]:
    """Those of the games that an order's `which` means."""
    if which == "new":
        return venue.printed.unprinted(games, venue.rules_url)
    return venue.printed.last_batch(games) if which == "again" else games


def matching(typed: str, shelf: Iterable[Listing]) -> list[Listing]:
    """The games that have this in a name, or stand at this place. Whole matches come first."""
    key = name_key(typed)
    whole, partial = [], []
    for game in shelf:
        names = [name_key(name) for name in (*game.names(), game.alias)]
        if key and key in (*names, name_key(game.shelf)):
            whole.append(game)
        elif any(key in name for name in names):
            partial.append(game)
    return whole + partial


def _named(typed: Sequence[str], shelf: Sequence[Listing]) -> list[Listing]:
    if not typed:
        return []
    names = Names(shelf)
    ids = {game.id for entry in typed for game in _games_in(entry, names)}
    return [game for game in shelf if game.id in ids]


def _games_in(entry: str, names: Names) -> Iterator[Listing]:
    """Commas part the games, but a name may hold some: the longest run that is a name counts."""
    parts, start = entry.split(","), 0
    while start < len(parts):
        game, first, run = None, parts[start], ""
        end = start + 1
        for at in range(start, len(parts)):
            run += parts[at]
            if found := names.by_id.get(fold(run)) or names.find(run):
                game, end = found, at + 1
            run += ","
            if len(run) > limits.TITLE_LENGTH:
                break
        if game:
            yield game
        elif first.strip():
            raise Invalid("not-on-the-shelf", value=excerpt(first.strip()))
        start = end


def _along_the_shelves(game: Listing) -> tuple[bool, str]:
    """So that the host sticks them on in one walk: A2 before A10, and games with no place last."""
    return not game.shelf, re.sub(r"\d+", lambda digits: digits[0].zfill(9), name_key(game.shelf))


def _words(game: Listing, order: Order, venue: Venue) -> BoxLabel:
    facts = {
        fact: Caption(order.say(f"rules.{fact}"), shown)
        for fact, text in game.facts(order.language).items()
        if (shown := legible(text))
    }
    shelf = facts.pop("shelf", None)
    hint = order.say("print.shelf.needs-wifi") if is_lan(venue.rules_url) else ""
    return BoxLabel(
        # The font may have no letter of a name, and the host must still find its box.
        name=legible(game.title(order.language)) or legible(game.alias) or game.id,
        facts=list(facts.values()),
        shelf=shelf,
        url=venue.rules_of(game.id) or "",
        invitation=Caption(order.say("print.sheet.scan"), hint),
        colour=game.definition.colour if game.definition else GREEN,
    )
