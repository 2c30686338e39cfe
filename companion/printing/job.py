"""A print job: its pages, its single pictures, and warnings to read before printing."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from companion.addresses import is_lan, is_loopback
from companion.printing.base import PrintKind
from companion.printing.order import Order, Venue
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
    pages: list[Picture] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    addresses: set[str] = field(default_factory=set)
    """The base URLs that its QR codes point to."""
    tents: int = 0
    _notes: list[str] = field(default_factory=list)

    @property
    def two_sided(self) -> bool:
        duplex = self.kind.has_backs and self.order.backs == "duplex"
        return duplex or self.kind.id == "calibration"

    def warnings(self, lang: str) -> list[dict[str, str]]:
        found: list[tuple[str, dict[str, str]]] = [
            ("loopback" if is_loopback(url) else "lan", {"url": url})
            for url in sorted(self.addresses)
            if is_lan(url)
        ]
        found += [(note, {}) for note in self._notes]
        if letters := unprintable(self.pages):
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

        pictures = {piece.name: piece.front for piece in self.pieces}
        if self.order.backs != "none":
            first_with = {piece.back: piece.name for piece in reversed(self.pieces) if piece.back}
            pictures |= {f"back-of-{name}": back for back, name in first_with.items()}
        finished = [with_bleed(p) if self.order.bleed else p for p in pictures.values()]
        drawn = while_wanted(to_pngs(finished, DPI))
        return zip((f"{name}.png" for name in pictures), drawn, strict=True)

    def add_pieces(self, pieces: list[Piece], backs: Backs = "none", bleed: bool = False) -> None:
        order = self.order
        pieces = [
            replace(
                piece, front=self._inked(piece.front), back=piece.back and self._inked(piece.back)
            )
            for piece in pieces
        ]
        layout = SheetLayout(order.paper, backs, bleed, self.venue.settings.duplex_offset)
        words = Margins(self._title, order.say("print.sheet.ruler"), order.say("print.sheet.fold"))
        self.pieces += pieces
        self.pages += lay_out(pieces, layout, words)

    def add_page(self, name: str, page: Picture) -> None:
        self.pages.append(self._inked(page))
        self.pieces.append(Piece(name, self.pages[-1]))

    def note(self, code: str) -> None:
        self._notes.append(code)

    def _inked(self, picture: Picture) -> Picture:
        return spare_ink(picture) if self.order.save_ink else picture

    @property
    def _title(self) -> str:
        return f"Tableside · {self.order.say(f'print.kind.{self.order.kind}')}"
