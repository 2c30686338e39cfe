"""`tableside site`"""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import click

from companion.addresses import web_address
from companion.cli.common import Console, with_console
from companion.errors import Invalid
from companion.scanning.box_pictures import shown_deck
from companion.store.database import Database
from companion.store.decks import Deck, DeckStore
from companion.store.settings import Settings, SettingsStore
from companion.store.shelf import ShelfStore


@click.command("site")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--rules-url",
    default="",
    metavar="URL",
    help="Where DIR will be served, for its QR codes. Default: wherever a page is opened.",
)
@click.option(
    "--box-pictures",
    is_flag=True,
    help="Publish the taught box's pictures, which are its publisher's art, in place of ours.",
)
@click.option("--no-pdfs", is_flag=True, help="Leave out the games to print, for a small site.")
@with_console
def command(
    console: Console, folder: Path, rules_url: str, box_pictures: bool, no_pdfs: bool
) -> None:
    """Write the rules of the whole shelf as a site for any static host."""
    from companion.rulebook.site import PublishedBox, Site
    from companion.web.templating import bare_app

    rules_url = web_address(rules_url)
    with Database.if_kept(console.data) as database:
        house = SettingsStore(database).current
        box = PublishedBox(*_shown_box(DeckStore(database), house)) if box_pictures else None
        shelf = ShelfStore(database)
        site = Site(bare_app().jinja_env, console.lang, house, shelf, rules_url, box, not no_pdfs)
        try:
            for path in site.leftovers(folder):
                path.unlink()
            names = _write(console, site.files(), folder)
        except OSError as error:
            file = error.filename or folder
            raise Invalid("cannot-write", file=file, reason=error.strerror) from None
    console.emit({"folder": str(folder), "files": sorted(names)})
    console.say("rules.site.written", folder=folder)
    console.say("rules.site.next")


def _write(console: Console, files: Iterable[tuple[str, bytes]], folder: Path) -> list[str]:
    from companion.rulebook.site import FRONT_DOOR

    front, names = folder / "index.html", []
    # DIR may be the café's own website, whose front page must survive.
    if front.exists() and front.read_bytes() != FRONT_DOOR:
        console.warn("rules.site.index-kept", file=front)
    else:
        files = chain(files, [(front.name, FRONT_DOOR)])
    for name, content in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
        names.append(name)
    return names


def _shown_box(store: DeckStore, house: Settings) -> tuple[Deck, dict[str, bytes]]:
    if not (deck := shown_deck(store.all(), house.shown_deck)):
        raise Invalid("no-box-pictures")
    return deck, store.pictures(deck)
