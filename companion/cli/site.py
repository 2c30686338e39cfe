"""`tableside site`"""

from pathlib import Path

import click

from companion.addresses import web_address
from companion.cli.common import Console, with_console
from companion.errors import Invalid
from companion.rulebook.site import FRONT_DOOR, site_files
from companion.store.database import Database
from companion.store.settings import SettingsStore


@click.command("site")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--rules-url",
    default="",
    metavar="URL",
    help="Where DIR will be served, for its QR codes. Default: wherever a page is opened.",
)
@with_console
def command(console: Console, folder: Path, rules_url: str) -> None:
    """Write the rules as a site for any static host."""
    rules_url = web_address(rules_url)
    with Database.if_kept(console.data) as database:
        files = site_files(console.lang, SettingsStore(database).current, rules_url)
    front = folder / "index.html"
    try:
        # DIR may be the café's own website, whose front page must survive.
        if front.exists() and front.read_bytes() != FRONT_DOOR:
            console.warn("rules.site.index-kept", file=front)
        else:
            files[front.name] = FRONT_DOOR
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise Invalid(
            "cannot-write", file=error.filename or folder, reason=error.strerror
        ) from None
    console.emit({"folder": str(folder), "files": sorted(files)})
    console.say("rules.site.written", folder=folder)
    console.say("rules.site.next")
