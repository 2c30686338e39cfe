"""One order, made up: its pages, its single pictures, and what to know before printing it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from companion.addresses import is_lan, is_loopback
from companion.errors import Forbidden, Invalid
from companion.printing import games, signs
from companion.printing.choice import Choice
from companion.printing.order import GAMES, Order, Venue
from companion.store.tables import Table
from companion.typed import fold
from companion.words import say
from print.calibration import CalibrationWords, calibration
from print.card import Caption
from print.drawing import Picture
from print.ink import spare_ink
from print.lettering import unprintable
from print.sheets import Backs, Layout, Margins, Piece, lay_out, with_bleed
from print.stickers import GuideWords, guide, sticker

DPI = 300
AIDS_A_TABLE = {"duplex": 4, "fold": 2, "none": 4}


@dataclass
class Job:
    order: Order
    venue: Venue
    pages: list[Picture] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    addresses: set[str] = field(default_factory=set)
    """The base URLs that its QR codes point to."""
    _notes: list[str] = field(default_factory=list)

    @property
    def two_sided(self) -> bool:
        kind, backs = self.order.kind, self.order.backs
        return kind == "calibration" or (kind in GAMES and backs == "duplex")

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

        return to_pdf(self.pages, self._title)

    def pngs(self) -> Iterator[tuple[str, bytes]]:
        """File names and pictures for a print service: each face, and each different back once."""
        from print.pdf import to_pngs

        pictures = {piece.name: piece.front for piece in self.pieces}
        if self.order.backs != "none":
            first_with = {piece.back: piece.name for piece in reversed(self.pieces) if piece.back}
            pictures |= {f"back-of-{name}": back for back, name in first_with.items()}
        finished = [with_bleed(p) if self.order.bleed else p for p in pictures.values()]
        return zip((f"{name}.png" for name in pictures), to_pngs(finished, DPI), strict=True)

    def add_pieces(self, pieces: list[Piece], backs: Backs = "none", bleed: bool = False) -> None:
        order = self.order
        pieces = [
            replace(
                piece, front=self._inked(piece.front), back=piece.back and self._inked(piece.back)
            )
            for piece in pieces
        ]
        layout = Layout(order.paper, backs, bleed, self.venue.settings.duplex_offset)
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


def make_job(order: Order, venue: Venue) -> Job:
    """Raises Invalid for a name that is no part of the print, or a sign with no address."""
    job, choice = Job(order, venue), Choice(order.kind, order.only)
    add = {"stickers": _add_stickers, "signs": _add_signs, "calibration": _add_calibration}
    add.get(order.kind, _add_game)(job, choice)
    choice.check()
    if not job.pages:
        raise Invalid("no-print-address")
    return job


def _add_game(job: Job, choice: Choice) -> None:
    order, venue = job.order, job.venue
    if order.kind == "the-gang":
        cards, tokens = list(games.the_gang(order, venue, choice)), games.gang_tokens(order, choice)
    else:
        cards, tokens = list(games.high_society(order, choice)), []
    rules, aid = games.rules_card(order, venue, choice), games.player_aid(order, venue, choice)
    job.add_pieces(cards + rules, order.backs, order.bleed)
    # A chip needs its dark side even when the cards go without backs.
    job.add_pieces(tokens, "duplex" if order.backs == "duplex" else "fold")
    job.add_pieces(aid * AIDS_A_TABLE[order.backs], order.backs)
    if venue.rules_url and (rules or aid):
        job.addresses.add(venue.rules_url)
    elif aid:
        job.note("no-url")


def _add_stickers(job: Job, choice: Choice) -> None:
    job.add_pieces([Piece(card, sticker(card)) for card in games.high_society_cards(choice)])
    if choice.wants("guide"):
        title, steps, face, back = (
            job.order.say(f"print.guide.{key}") for key in ("title", "steps", "face", "back")
        )
        job.add_page("guide", guide(job.order.paper, GuideWords(Caption(title, steps), face, back)))


def _add_signs(job: Job, choice: Choice) -> None:
    order, venue = job.order, job.venue
    shelved = [game for game in GAMES if choice.wants("shelf", f"shelf-{game}")]
    if shelved and venue.rules_url:
        job.add_pieces([signs.shelf(game, order, venue) for game in shelved])
        job.addresses.add(venue.rules_url)
    if venue.tables is not None:
        _add_tents(job, choice, venue.tables)
    elif choice.wants("tents") and order.only:
        raise Forbidden("host-only")


def _add_tents(job: Job, choice: Choice, tables: tuple[Table, ...]) -> None:
    order, venue = job.order, job.venue
    tents = {
        f"tent-{table.id}": (table.label(order.language), f"/t/{table.code}")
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
        job.add_page(name, signs.table_tent(title, venue.public_url + path, order, venue))
    job.addresses.add(venue.public_url)
    if not tables:
        job.note("no-tables")
    if is_lan(venue.public_url) and not venue.settings.wifi_name:
        job.note("no-wifi")


def _add_calibration(job: Job, choice: Choice) -> None:
    order = job.order
    title, steps, right, down, check = (
        order.say(f"print.calibration.{key}")
        for key in ("title", "steps", "right", "down", "check")
    )
    words = CalibrationWords(
        Caption(title, steps), right, down, check, order.say("print.sheet.ruler")
    )
    front, back = calibration(order.paper, job.venue.settings.duplex_offset, words)
    job.add_page("front", front)
    job.add_page("back", back)
