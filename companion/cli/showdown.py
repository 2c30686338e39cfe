"""`tableside showdown`"""

from pathlib import Path

import click

from companion.cli.common import Console, documents, with_console
from companion.games.the_gang.reasons import reasons
from companion.games.the_gang.typed import read_showdown
from companion.games.the_gang.verdict import judge


@click.command("showdown")
@click.argument("file", type=click.Path(path_type=Path, readable=False, allow_dash=True))
@with_console
def command(console: Console, file: Path) -> None:
    """Judge a showdown of The Gang (.json), or one a line (.jsonl)."""
    console.each(
        documents(file),
        lambda raw: judge(read_showdown(raw).deal()).as_json(),
        lambda raw, _: describe(console, raw),
    )


def describe(console: Console, raw: object) -> str:
    """The hands in chip order, and why the heist failed."""
    showdown = read_showdown(raw)
    verdict, names = judge(showdown.deal()), showdown.names(console.lang)
    lines = [
        console.words(
            "gang.line",
            chip=verdict.deal.chips[seat],
            name=names[seat],
            category=verdict.hands[seat].category.id,
            cards=" ".join(verdict.hands[seat].cards),
        )
        for seat in verdict.deal.order
    ]
    title = console.words("gang.success" if verdict.success else "gang.failure")
    return "\n  ".join([title, *lines, *reasons(verdict, names, console.lang)])
