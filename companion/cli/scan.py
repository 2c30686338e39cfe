"""`tableside scan`"""

from pathlib import Path

import click

from companion import catalog, limits
from companion.cli.common import Console, Json, with_console
from companion.errors import Invalid, Refusal
from companion.files import read_bytes
from companion.scanning.readers import TaughtDecks
from companion.scanning.scan import Scan, scan_photo, wanted
from companion.store.database import Database
from companion.store.decks import BUILT_IN, DeckStore


@click.command("scan")
@click.argument("photos", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@click.option(
    "--deck",
    metavar="printed|playing|NAME",
    help="Our own cards and stickers, ordinary playing cards, or a taught deck. Default: all.",
)
@click.option(
    "--annotate",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Also write each photo there, with what was read drawn on it.",
)
@with_console
def command(
    console: Console, photos: tuple[Path, ...], deck: str | None, annotate: Path | None
) -> None:
    """Read the cards and QR codes in photos."""

    # The built-in decks need nothing from the data folder, so its faults do not stop them.
    with Database(None) if deck in BUILT_IN else Database.if_kept(console.data) as database:
        decks = TaughtDecks(DeckStore(database))
        try:
            wish = wanted(decks.store, deck)
        except Refusal as refusal:
            for _ in photos if console.json else photos[:1]:
                console.refuse(refusal)
            return
        occupied = {photo.resolve() for photo in photos} if annotate else set()

        def answer(photo: Path) -> Json:
            scan = scan_photo(read_bytes(photo, limits.PHOTO_BYTES), wish, decks)
            result = {"file": str(photo), **scan.answer()}
            if annotate:
                result["annotated"] = str(_draw(scan, annotate, photo.stem, occupied))
            return result

        console.each(photos, answer, lambda _, result: describe(console, result))


def _draw(scan: Scan, folder: Path, stem: str, occupied: set[Path]) -> Path:
    """Never over one of the photos, nor over the drawing of another with the same name."""
    from vision.annotate import annotated
    from vision.photo import jpeg

    file, number = folder / f"{stem}.jpg", 1
    while file.resolve() in occupied:
        file = folder / f"{stem}-{(number := number + 1)}.jpg"
    occupied.add(file.resolve())
    try:
        folder.mkdir(parents=True, exist_ok=True)
        file.write_bytes(jpeg(annotated(scan.photo.pixels, scan.sightings + scan.unnamed)))
    except OSError as error:
        raise Invalid("cannot-write", file=str(file), reason=error.strerror) from None
    return file


def describe(console: Console, result: Json) -> str:
    def names(cards: list[Json]) -> str:
        return ", ".join(catalog.card_name(card["id"], console.lang) for card in cards)

    lines = [
        console.words(f"scan-command.{kind}", count=len(result[kind]), names=names(result[kind]))
        for kind in ("cards", "unsure")
        if result[kind]
    ]
    if result["unnamed"]:
        lines.append(console.words("scan-command.unnamed", count=len(result["unnamed"])))
    for link in result["links"]:
        # A stranger's code must not steer the terminal.
        text = "".join(letter if letter.isprintable() else " " for letter in link)
        lines.append(console.words("scan-command.link", text=text))
    if not lines:
        lines.append(console.words("scan-command.nothing", game=catalog.boxed_edition().game))
    return "\n  ".join([result["file"], *lines])
