"""Ready PDFs of each game, for a reader of the static site who has no print shop."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from companion.definition import GameDefinition
from companion.printing.base import PrintKind
from companion.printing.order import PAPERS, Order, Venue
from companion.printing.shop import make_job, print_kinds
from companion.store.settings import Settings


@dataclass(frozen=True)
class Kit:
    order: Order
    sheets: int
    pdf: bytes

    @property
    def name(self) -> str:
        order = self.order
        return f"{order.kind}-{order.have}-{order.backs}-{order.paper}-{order.language}.pdf"

    @property
    def megabytes(self) -> float:
        return max(0.1, round(len(self.pdf) / 1e6, 1))


def print_of(game: GameDefinition) -> PrintKind | None:
    kind = print_kinds().get(game.id)
    return kind if kind and kind.presets else None


def kits(kind: PrintKind, lang: str, house: Settings, rules_url: str) -> Iterator[Kit]:
    """Of each preset, for a two-sided printer and for a one-sided one, on each paper."""
    # The saved offset is that of the café's printer.
    venue = Venue(house.model_copy(update={"duplex_offset": (0, 0)}), rules_url=rules_url)
    for have, groups in kind.presets.items():
        # Only a whole game has cards whose backs are worth the glue.
        for backs, paper in product(("duplex", "none" if groups else "fold"), PAPERS):
            choices = {"have": have, "backs": backs, "paper": paper, "language": lang}
            order = Order.model_validate(
                {"kind": kind.id, "plain": True, "square_chips": True, **choices}
            )
            job = make_job(order, venue)
            yield Kit(order, job.sheets, job.pdf())
