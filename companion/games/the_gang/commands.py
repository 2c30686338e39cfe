"""`tableside showdown`"""

from pathlib import Path

import click

from companion.cli.common import Console, documents, with_console
from companion.games.the_gang.rules.reasons import reasons
from companion.games.the_gang.rules.schemas import read_showdown
from companion.games.the_gang.rules.verdict import judge


@click.command("showdown")
@click.argument("file", type=click.Path(path_type=Path, readable=False, allow_dash=True))
@with_console
def showdown(console: Console, file: Path) -> None:
    """Judge a showdown of The Gang (.json), or one a line (.jsonl)."""
    console.each(
        documents(file),
        lambda raw: judge(read_showdown(raw).deal()).as_json(),
        lambda raw, _: describe(console, raw),
    )


def describe(console: Console, raw: object) -> str:
    """The hands in chip order, and why the heist failed."""
    table = read_showdown(raw)
    verdict, names = judge(table.deal()), table.names(console.lang)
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
