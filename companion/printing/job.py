"""A print job: its pages, its single pictures, and warnings to read before printing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from companion.addresses import is_lan, is_loopback
from companion.printing.base import PrintKind
from companion.printing.order import Order, Venue
from companion.shelf.listing import Listing
from companion.words import say
from companion.workers import while_wanted
from print.drawing import Picture
from print.ink import spare_ink
from print.lettering import unprintable
from print.sheets import Backs, Margins, Piece, SheetLayout, lay_out, with_bleed

DPI = 300


@dataclass
class Job:
    kind: PrintKind
    order: Order
    venue: Venue
    pages: Sequence[Picture] = ()
    pieces: Sequence[Piece] = ()
    addresses: set[str] = field(default_factory=set)
    """The base URLs that its QR codes point to."""
    groups: set[str] = field(default_factory=set)
    """Those of which it has a piece."""
    tents: int = 0
    labelled: Sequence[Listing] = ()
    lacking: set[str] | None = None
    """The characters that the font lacks, where that is known without drawing the pages."""
    _notes: list[str] = field(default_factory=list)

    @property
    def two_sided(self) -> bool:
        duplex = self.kind.has_backs and self.order.backs == "duplex"
        return duplex or self.kind.id == "calibration"

    @property
    def sheets(self) -> int:
        return len(self.pages) // 2 if self.two_sided else len(self.pages)

    def heeds(self, option: str) -> bool:
        """Whether one of the kind's own options makes a difference to these pieces."""
        if option == "blanks" and not self.order.preset:
            return False
        return not self.groups.isdisjoint(self.kind.options.get(option, ()))

    @property
    def margins(self) -> Margins:
        order = self.order
        return Margins(self._title, order.say("print.sheet.ruler"), order.say("print.sheet.fold"))

    def warnings(self, lang: str) -> list[dict[str, str]]:
        found: list[tuple[str, dict[str, str]]] = [
            ("loopback" if is_loopback(url) else "lan", {"url": url})
            for url in sorted(self.addresses)
            if is_lan(url)
        ]
        found += [(note, {}) for note in self._notes]
        if letters := unprintable(self.pages) if self.lacking is None else self.lacking:
            found.append(("glyphs", {"letters": " ".join(sorted(letters))}))
        return [
            {"code": code, "message": say(f"print.warning.{code}", lang, **values)}
            for code, values in found
        ]

    def pdf(self) -> bytes:
        from print.pdf import to_pdf

        return to_pdf(while_wanted(self.pages), self._title)

    def pngs(self) -> Iterator[tuple[str, bytes]]:
        """File names and pictures for a print service: each face, and each different back once."""
        from print.pdf import to_pngs

        pieces = list(while_wanted(self.pieces))
        pictures = {piece.name: piece.front for piece in pieces}
        if self.order.backs != "none":
            first_with = {piece.back: piece.name for piece in reversed(pieces) if piece.back}
            pictures |= {f"back-of-{name}": back for back, name in first_with.items()}
        finished = [with_bleed(p) if self.order.bleed else p for p in pictures.values()]
        drawn = while_wanted(to_pngs(finished, DPI))
        return zip((f"{name}.png" for name in pictures), drawn, strict=True)

    def add_pieces(self, pieces: list[Piece], backs: Backs = "none", bleed: bool = False) -> None:
        order = self.order
        pieces = [
            replace(
                piece, front=self.inked(piece.front), back=piece.back and self.inked(piece.back)
            )
            for piece in pieces
        ]
        layout = SheetLayout(order.paper, backs, bleed, self.venue.settings.duplex_offset)
        self.pieces = [*self.pieces, *pieces]
        self.pages = [*self.pages, *lay_out(pieces, layout, self.margins)]

    def add_page(self, name: str, page: Picture) -> None:
        self.pages = [*self.pages, self.inked(page)]
        self.pieces = [*self.pieces, Piece(name, self.pages[-1])]

    def note(self, code: str) -> None:
        self._notes.append(code)

    def inked(self, picture: Picture) -> Picture:
        return spare_ink(picture) if self.order.save_ink else picture

    @property
    def _title(self) -> str:
        return f"Tableside · {self.order.say(f'print.kind.{self.order.kind}')}"
