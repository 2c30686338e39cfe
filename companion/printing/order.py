"""What someone wants printed, and for which café."""

import contextlib
import unicodedata
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from companion import limits
from companion.errors import Invalid
from companion.shelf.listing import Listing, built_in
from companion.store.labels import PrintedLabels
from companion.store.settings import Settings
from companion.store.tables import Table
from companion.validation import Folded, Model
from companion.words import say
from print.calibration import MOST_OFFSET
from print.labels import STOCK_LABELS

PAPERS = ("a4", "letter")
BACKS = ("duplex", "fold", "none")
WHICH = ("new", "again", "all")


def _place_on_stock(typed: object) -> int:
    with contextlib.suppress(ValueError):
        if 1 <= (number := int(str(typed))) <= STOCK_LABELS:
            return number
    raise Invalid("bad-label-start", most=STOCK_LABELS)


class Order(Model):
    kind: Annotated[str, Folded]
    language: Annotated[Literal["en", "ko"], Folded] = "en"
    paper: Annotated[Literal["a4", "letter"], Folded] = "a4"
    backs: Annotated[Literal["duplex", "fold", "none"], Folded] = "duplex"
    bleed: bool = False
    save_ink: bool = False
    plain: bool = False
    """Cards with no markers."""
    square_chips: bool = False
    have: Annotated[str, Folded] = ""
    """What the person has: one of the kind's presets. With none, every piece is printed."""
    blanks: bool = False
    """Adds to a preset the cards that are still to be written on."""
    only: Annotated[tuple[str, ...], Field(max_length=2 * limits.SHELF_GAMES)] = ()
    """Cards, groups of them or games, as typed. They take the place of a preset."""
    which: Annotated[Literal["new", "again", "all"], Folded] = "all"
    """Of the labels: those that are new or changed, those that last were, or all."""
    stock: bool = False
    start: Annotated[int, BeforeValidator(_place_on_stock)] = 1
    """The first free label on the first sheet of stock."""

    @property
    def preset(self) -> str:
        return "" if self.only else self.have

    def say(self, key: str, /, **values: object) -> str:
        return say(key, self.language, **values)


@dataclass(frozen=True)
class Venue:
    """An address is empty where none is known."""

    settings: Settings = field(default_factory=Settings, hash=False)
    public_url: str = ""
    rules_url: str = ""
    tables: tuple[Table, ...] | None = None
    """None for a guest: a tent opens its table's games and may show the Wi-Fi password."""
    shelf: tuple[Listing, ...] = field(default_factory=built_in)
    printed: PrintedLabels = field(default_factory=PrintedLabels, hash=False)

    def rules_of(self, game: str) -> str | None:
        return f"{self.rules_url}/rules/{game}" if self.rules_url else None


def read_offset(right: str, down: str) -> tuple[float, float]:
    """Millimetres as typed: `+1.5`, `-0,5`, `2 mm`, or nothing."""

    def millimetres(typed: str) -> float:
        text = unicodedata.normalize("NFKC", typed).lower().replace("−", "-").replace(",", ".")
        with contextlib.suppress(ValueError):
            number = float(text.replace(" ", "").removesuffix("mm") or 0)
            if abs(number) <= MOST_OFFSET:
                return number
        raise Invalid("bad-offset", most=MOST_OFFSET)

    return millimetres(right), millimetres(down)
