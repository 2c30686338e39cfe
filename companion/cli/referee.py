"""`tableside referee`"""

from pathlib import Path

import click

from companion.cli.common import Console, Json, documents, with_console
from companion.games.record import read_record, referee


@click.command("referee")
@click.argument("file", type=click.Path(path_type=Path, readable=False, allow_dash=True))
@with_console
def command(console: Console, file: Path) -> None:
    """Replay a game record (.json), or one a line (.jsonl)."""
    console.each(documents(file), referee, lambda raw, result: describe(console, raw, result))


def describe(console: Console, raw: object, result: Json) -> str:
    """A record's result, for people."""
    setup = read_record(raw).setup
    names = [player.label(seat, console.lang) for seat, player in enumerate(setup.players)]
    winners = ", ".join(names[seat] for seat in result["winners"])
    verdict = "unfinished" if not result["over"] else "won" if winners else "lost"
    lines = [console.words(f"referee.{verdict}", game=setup.game, winners=winners)]
    if setup.game == "high-society":
        for name, player in zip(names, result["players"], strict=True):
            key = "out" if player["eliminated"] else "unknown" if player["money"] is None else "in"
            lines.append("  " + console.words(f"referee.player-{key}", name=name, **player))
    return "\n".join(lines)
