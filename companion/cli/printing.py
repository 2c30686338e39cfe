"""`tableside print`"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from companion.addresses import DEFAULT_PORT, Listening, reachable_host, web_address
from companion.cli.common import Console, with_console
from companion.errors import Invalid
from companion.printing.job import Job
from companion.printing.labels import Labels
from companion.printing.order import BACKS, PAPERS, Order, Venue, read_offset
from companion.printing.shop import make_job, print_kinds
from companion.store.database import Database
from companion.store.labels import LabelStore
from companion.store.settings import SettingsStore
from companion.store.shelf import ShelfStore
from companion.store.tables import TableStore
from companion.validation import validate

_PATH = click.Path(path_type=Path, readable=False)
_PRESETS = sorted({preset for kind in print_kinds().values() for preset in kind.presets})


@click.command("print")
@click.argument("kind", type=click.Choice(list(print_kinds()), case_sensitive=False))
@click.option("-o", "--output", type=_PATH, metavar="FILE.pdf", help="Default: KIND.pdf.")
@click.option("--png", type=_PATH, metavar="DIR", help="Write each face as DIR/CARD.png instead.")
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False), default="a4")
@click.option(
    "--backs",
    type=click.Choice(BACKS, case_sensitive=False),
    help="Where the cards' backs go. Default: duplex; with --png, none.",
)
@click.option("--plain", is_flag=True, help="Cards with no markers, which the camera reads too.")
@click.option(
    "--have",
    type=click.Choice(_PRESETS, case_sensitive=False),
    help="What you have of a game: prints the rest, with no blank cards. Default: every piece.",
)
@click.option("--blanks", is_flag=True, help="With --have: the cards to write on as well.")
@click.option("--square-chips", is_flag=True, help="Chips and tokens that straight cuts part.")
@click.option("--bleed", is_flag=True, help="3 mm to spare around each card, for a print service.")
@click.option("--save-ink", is_flag=True, help="Line drawings in place of full colour.")
@click.option(
    "--only",
    multiple=True,
    metavar="NAMES",
    help="Cards or groups to print, with commas between: item-7,money-mint or As,tokens. "
    "For labels, games by name or ID.",
)
@click.option("--new", is_flag=True, help="Labels: only those that are new or have changed.")
@click.option("--again", is_flag=True, help="Labels: the last new ones once more.")
@click.option("--stock", is_flag=True, help="Labels: on A4 label sheets, 21 of 63.5 x 38.1 mm.")
@click.option("--start", metavar="N", help="With --stock: the first free label of a used sheet.")
@click.option(
    "--offset",
    nargs=2,
    metavar="RIGHT DOWN",
    help="Millimetres to move duplex backs, from `print calibration`. Default: the host's.",
)
@click.option("--public-url", default="", metavar="URL", help="Where guests reach Tableside.")
@click.option("--rules-url", default="", metavar="URL", help="Default: the public URL.")
@with_console
def command(
    console: Console,
    output: Path | None,
    png: Path | None,
    backs: str | None,
    have: str | None,
    offset: tuple[str, str] | None,
    public_url: str,
    rules_url: str,
    **options: Any,
) -> None:
    """Write sheets to print: a game, stickers for a box, signs, or labels for the shelf."""

    options = _with_label_flags(**options, have=have or "")
    backs = backs or ("none" if png else "duplex")
    order = validate(Order, {**options, "backs": backs, "language": console.lang})
    _check_game_flags(order)
    if png and not output and not order.only and not order.have:
        # By default only cards: pieces of other sizes must be named with --only.
        cards = (group for group, singles in print_kinds()[order.kind].groups.items() if singles)
        order = order.model_copy(update={"only": tuple(cards)})
    venue = _venue(console.data, order, web_address(public_url), web_address(rules_url))
    if offset:
        moved = venue.settings.model_copy(update={"duplex_offset": read_offset(*offset)})
        venue = replace(venue, settings=moved)
    job = make_job(order, venue)
    if not job.pages:
        console.say(f"labels.none-{order.which}")
        console.emit({"pages": 0, "labels": 0, "warnings": []})
        return
    try:
        answer = _write_pngs(console, job, png) if png else {}
        if output or not png:
            answer |= _write_pdf(console, job, output or Path(f"{order.kind}.pdf"))
    except OSError as error:
        target = error.filename or png or output
        raise Invalid("cannot-write", file=target, reason=error.strerror) from None
    if job.labelled:
        with Database.if_kept(console.data) as database:
            LabelStore(database).mark_printed(job.labelled, venue.rules_url)
        answer["labels"] = len(job.labelled)
    warnings = job.warnings(console.lang)
    for warning in warnings:
        click.echo(warning["message"], err=True)
    console.emit({**answer, "warnings": warnings})


def _with_label_flags(
    new: bool, again: bool, stock: bool, start: str | None, **options: Any
) -> dict[str, Any]:
    """The order's fields. A flag that would do nothing is refused, since it may waste a sheet."""
    flags = {"--new": new, "--again": again, "--stock": stock, "--start": start}
    if options["kind"] != Labels.id and (given := [flag for flag in flags if flags[flag]]):
        raise Invalid("labels-only", flag=given[0])
    if new and again:
        raise Invalid("new-or-again")
    if start and not stock:
        raise Invalid("start-needs-stock")
    if stock and options["paper"] != "a4":
        raise Invalid("stock-is-a4")
    which = "new" if new else "again" if again else "all"
    return {**options, "which": which, "stock": stock, "start": start or 1}


def _check_game_flags(order: Order) -> None:
    """Refused in the same way, where the kind has nothing that they change."""
    kind = print_kinds()[order.kind]
    if name := kind.idle_option(order):
        raise Invalid("not-for-this-print", flag=f"--{name.replace('_', '-')}", kind=kind.id)
    if order.have and not kind.presets:
        raise Invalid("not-for-this-print", flag="--have", kind=kind.id)
    if order.have and order.only:
        raise Invalid("have-or-only")


def _venue(data: Path, order: Order, public_url: str, rules_url: str) -> Venue:
    """An address given here outranks every saved one, and is not remembered."""
    with Database.if_kept(data) as database:
        settings = SettingsStore(database).current
        rules_url = rules_url or public_url or settings.rules_url
        public_url = public_url or settings.public_url
        # A deck outlives a LAN address, so only what is useless without one guesses it.
        if not public_url and print_kinds()[order.kind].needs_address:
            host = reachable_host(Listening(), settings.lan_address)
            public_url = "" if host == "127.0.0.1" else f"http://{host}:{DEFAULT_PORT}"
        tables, shelf = tuple(TableStore(database).all()), tuple(ShelfStore(database).all())
        printed = LabelStore(database).printed()
        return Venue(settings, public_url, rules_url or public_url, tables, shelf, printed)


def _write_pdf(console: Console, job: Job, file: Path) -> dict[str, object]:
    content = job.pdf()
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
    console.say("print.done.pdf", file=file, pages=len(job.pages))
    if job.two_sided and job.order.kind != "calibration":
        console.say("print.done.duplex", sheets=job.sheets)
    return {"file": str(file), "pages": len(job.pages), "sheets": job.sheets}


def _write_pngs(console: Console, job: Job, folder: Path) -> dict[str, object]:
    folder.mkdir(parents=True, exist_ok=True)
    names = []
    for name, content in job.pngs():
        (folder / name).write_bytes(content)
        names.append(name)
    console.say("print.done.png", folder=folder, count=len(names))
    return {"folder": str(folder), "files": names}
