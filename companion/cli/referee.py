"""`tableside referee`"""

from pathlib import Path

import click

from companion import catalog
from companion.cli.common import Console, Json, documents, with_console
from companion.engine.record import read_record, referee


@click.command("referee")
@click.argument("file", type=click.Path(path_type=Path, readable=False, allow_dash=True))
@with_console
def command(console: Console, file: Path) -> None:
    """Replay a game record (.json), an array of them, or one a line (.jsonl)."""
    console.each(documents(file), referee, lambda raw, result: describe(console, raw, result))


def describe(console: Console, raw: object, result: Json) -> str:
    """A record's result, for people."""
    setup = read_record(raw).setup
    names = [player.label(seat, console.lang) for seat, player in enumerate(setup.players)]
    winners = ", ".join(names[seat] for seat in result["winners"])
    verdict = "unfinished" if not result["over"] else "won" if winners else "lost"
    game = catalog.get(setup.game)
    heading = console.words(
        f"referee.{verdict}", title=game.title(setup, console.lang), winners=winners
    )
    players = zip(names, result["players"], strict=True)
    lines = (game.player_line(name, outcome, console.lang) for name, outcome in players)
    return "\n  ".join([heading, *filter(None, lines)])
