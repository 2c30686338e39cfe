"""`tableside watch`"""

import re
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING

import click

from companion import catalog
from companion.cli.common import Console, with_console
from companion.cli.referee import describe
from companion.engine.record import referee
from companion.errors import Invalid
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.cards import seat_colour
from companion.validation import excerpt

if TYPE_CHECKING:
    from companion.camera.follower import Phrase
    from companion.games.high_society.tracking.unattended import Unattended
    from vision.frames import Frame
    from vision.tabletop.faces import Faces
    from vision.video import KeptFilm, Video


@click.command("watch")
@click.argument("source")
@click.option(
    "--seats",
    metavar="mint,blue,khaki",
    help="The players' colours, clockwise. Without it, each first lays down one money card.",
)
@click.option(
    "--first",
    default="0",
    metavar="SEAT",
    help="Who opens the first auction: a colour, or a seat counted from 0.",
)
@click.option("--deck", metavar="NAME", help="A taught boxed deck that has no stickers.")
@with_console
def command(console: Console, source: str, seats: str | None, first: str, deck: str | None) -> None:
    """Follow High Society in a video file, a kept film, a camera (0, 1…) or a stream's address."""
    from companion.camera.decks import printed
    from companion.games.high_society.tracking.evidence import lacks_money
    from companion.games.high_society.tracking.unattended import Unattended, setup_of
    from vision.watcher import Watcher

    def guessed(asked: "Phrase", chosen: "Phrase") -> None:
        said = [phrase.said(console.lang, game.setup) for phrase in (asked, chosen)]
        console.warn("camera.watch.guessed", question=said[0], answer=said[1])

    def begin(colours: list[str]) -> Unattended:
        setup = setup_of(colours, _seat_number(first, colours))
        return Unattended(
            setup, lacks_money(taught.cards if taught else None, setup), on_guess=guessed
        )

    taught = _taught(console, deck)
    colours = [seat_colour(word) for word in re.split(r"[,，;\s]+", seats or "") if word]
    if colours:
        game = begin(colours)
    with _opened(console, source) as video:
        watcher = Watcher([taught] if taught else printed(catalog.get(RULES.name)))
        frames = _frames(console, video)
        if not colours:
            from companion.games.high_society.tracking.seating import wait_for_seating

            game = begin(wait_for_seating((watcher.look(frame, now), now) for now, frame in frames))
        printer = _MovePrinter(console, game)
        with suppress(KeyboardInterrupt):
            for now, frame in frames:
                game.see(watcher.look(frame, now, game.tracker.discards), now)
                if video.live:
                    printer.print_news()
                    if game.ended:
                        break
    game.finish()
    printer.print_news()
    record = game.record()
    if not record["events"]:
        console.warn("camera.watch.nothing")
    console.emit(record)
    if not console.json:
        click.echo(describe(console, record, referee(record)))


def _opened(console: Console, text: str) -> "AbstractContextManager[Video | KeptFilm]":
    from vision.video import KeptFilm, open_when_allowed

    source: Path | int | str = text if re.match(r"[A-Za-z][A-Za-z0-9+]+://", text) else Path(text)
    if re.fullmatch(r"[0-9]{1,2}", text.strip()):
        source = int(text)
    if isinstance(source, Path) and source.is_dir():
        return nullcontext(KeptFilm(source))
    return open_when_allowed(source, lambda: console.warn("webcam.waiting"))


def _seat_number(typed: str, colours: list[str]) -> int:
    if re.fullmatch(r"-?\d{1,9}", typed.strip()):
        return int(typed)
    if (named := seat_colour(typed)) not in colours:
        raise Invalid("no-such-seat", seat=excerpt(typed), last=len(colours) - 1)
    return colours.index(named)


def _taught(console: Console, name: str | None) -> "Faces | None":
    if name in (None, "printed"):
        return None
    from companion.scanning.readers import TaughtDecks
    from companion.store.database import Database
    from companion.store.decks import DeckStore

    with Database.if_kept(console.data) as database:
        decks = TaughtDecks(DeckStore(database))
        return decks.faces(decks.store.get(str(name)))


def _frames(console: Console, video: "Video | KeptFilm") -> Iterator[tuple[float, "Frame"]]:
    """Ends by saying why, unless a whole file has ended."""
    from vision.prefetch import prefetched

    now = None
    seconds, label = int(video.seconds), console.words("camera.watch.progress")
    hidden = not (seconds and sys.stderr.isatty())
    with click.progressbar(length=seconds, label=label, file=sys.stderr, hidden=hidden) as bar:
        for now, frame in video.frames() if video.live else prefetched(video.frames()):
            if seconds and int(now) > bar.pos:
                bar.update(int(now) - bar.pos)
            yield now, frame
    if video.cut_off:
        console.warn("camera.watch.cut-off", time=timedelta(seconds=round(now or 0)))
    elif video.live:
        console.warn("camera.watch.stopped")


class _MovePrinter:
    """Prints each move and notice once."""

    def __init__(self, console: Console, game: "Unattended") -> None:
        self._console, self._game = console, game
        self._printed: list[Phrase] = []
        self._notices: list[Phrase] = []

    def print_news(self) -> None:
        from companion.games.high_society.tracking.prompts import story

        if self._console.json:
            return
        moves, notices = story(self._game.log), self._game.tracker.notices
        news = [move for at, move in enumerate(moves) if self._printed[at : at + 1] != [move]]
        if moves[: len(self._printed)] != self._printed:
            self._console.say("camera.watch.corrected")
        for phrase in [*news, *(notice for notice in notices if notice not in self._notices)]:
            click.echo(phrase.said(self._console.lang, self._game.setup))
        self._printed, self._notices = moves, notices
