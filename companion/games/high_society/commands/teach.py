"""`tableside teach`"""

from pathlib import Path

import click

from companion import limits
from companion.cli.common import Console, with_console
from companion.errors import Invalid, Refusal, as_refusal
from companion.files import read_bytes
from companion.games.high_society.decks.readiness import readiness_of
from companion.games.high_society.decks.sets import card_named
from companion.scanning.readers import TaughtDecks
from companion.store.database import Database
from companion.store.decks import DeckStore
from vision.errors import Unreadable

PICTURES = {".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".avif"}


@click.command("teach")
@click.argument("name")
@click.argument("folder", type=click.Path(path_type=Path, readable=False))
@with_console
def command(console: Console, name: str, folder: Path) -> None:
    """Learn a boxed High Society from pictures named by card (item-7.jpg).

    Teaching a name again adds to that deck. back.jpg is a picture to ignore on the table.
    """
    from companion.scanning.cuts import face_from

    faces: dict[str, bytes] = {}
    for file in _pictures_in(folder):
        try:
            if (card := card_named(file.stem)) in faces:
                raise Invalid("card-pictured-twice", card=card)
            faces[card] = face_from(read_bytes(file, limits.PHOTO_BYTES))
        except (Refusal, Unreadable) as error:
            reason = as_refusal(error).message(console.lang)
            raise Invalid("bad-card-picture", file=file.name, reason=reason) from error
    with Database(console.data) as database:
        decks = TaughtDecks(DeckStore(database))
        deck = decks.store.teach(name, faces)
        readiness = readiness_of(deck.cards, decks.misread(deck))

    console.emit({"deck": deck.name, "taught": list(faces), **readiness.answer()})
    console.say("teach-command.done", name=deck.name, count=len(faces), total=len(deck.cards))
    # The ids are what the pictures' files must be called.
    for line in readiness.summary(console.lang), *readiness.advice(console.lang, label=str):
        click.echo(line, err=console.json)


def _pictures_in(folder: Path) -> list[Path]:
    try:
        files = sorted(folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        raise Invalid("no-such-folder", folder=str(folder)) from None
    except OSError as error:
        raise Invalid("cannot-open", file=str(folder), reason=error.strerror) from None
    # macOS leaves a hidden ._item-7.jpg beside each picture on a memory stick.
    pictures = [f for f in files if f.suffix.lower() in PICTURES and not f.name.startswith(".")]
    if not pictures:
        raise Invalid("no-pictures", folder=str(folder))
    return pictures
