"""What every command shares: --data, --lang, --json, and how a refusal ends it."""

import functools
import json
import locale
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import click
from platformdirs import user_data_path

from companion import json_input
from companion.errors import Refusal, ServerError, as_refusal, explain
from companion.files import read_all
from companion.words import LANGUAGES, say
from vision.errors import Unreadable

T = TypeVar("T")
Json = dict[str, Any]


@dataclass(slots=True)
class Console:
    data: Path
    lang: str
    json: bool
    status: int = 0

    def words(self, key: str, /, **values: object) -> str:
        return say(key, self.lang, **values)

    def say(self, key: str, /, **values: object) -> None:
        """For people. With --json it goes to standard error, which programs do not read."""
        click.echo(self.words(key, **values), err=self.json)

    def warn(self, key: str, /, **values: object) -> None:
        click.echo(self.words(key, **values), err=True)

    def emit(self, answer: Json) -> None:
        """One line of --json output. It is ASCII, whatever the console's encoding."""
        if self.json:
            click.echo(json.dumps(answer))

    def refuse(self, error: Refusal | Unreadable, about: str = "") -> None:
        self.status = 1 if isinstance(error, ServerError) else 2
        self.emit(explain(error, self.lang))
        if not self.json:
            click.echo(f"{about}: " * bool(about) + as_refusal(error).message(self.lang), err=True)

    def each(
        self,
        inputs: Iterable[T | Refusal],
        answer: Callable[[T], Json],
        describe: Callable[[T, Json], str],
    ) -> None:
        """One answer for each input. A refused input does not stop the others."""
        for item in inputs:
            try:
                if isinstance(item, Refusal):
                    raise item
                result = answer(item)
            except (Refusal, Unreadable) as error:
                self.refuse(error, str(item) if isinstance(item, Path) else "")
            else:
                click.echo(json.dumps(result) if self.json else describe(item, result))


def documents(file: Path) -> Iterator[Any | Refusal]:
    """The JSON documents in a file, or on standard input for `-`."""
    if str(file) == "-":
        return json_input.documents(read_all(sys.stdin.buffer))
    return json_input.read_documents(file)


def system_language() -> str:
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    try:
        name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    except ValueError:
        return "en"
    return (
        "ko" if name.lower().startswith(("ko_", "ko.", "ko-", "korean")) or name == "ko" else "en"
    )


def with_console(function: Callable[..., None]) -> Callable[..., None]:
    """Adds the shared options, and passes a Console as the first argument."""

    @click.option(
        "--data",
        type=click.Path(path_type=Path),
        envvar="TABLESIDE_DATA",
        metavar="DIR",
        help="The data folder. Default: your user's.",
    )
    @click.option(
        "--lang",
        type=click.Choice(LANGUAGES, case_sensitive=False),
        help="Default: the system's language.",
    )
    @click.option("--json", "as_json", is_flag=True, help="One JSON object a line, for programs.")
    @functools.wraps(function)
    def command(data: Path | None, lang: str | None, as_json: bool, **options: Any) -> None:
        folder = data or user_data_path("tableside", appauthor=False)
        console = Console(folder, lang or system_language(), as_json)
        try:
            function(console, **options)
        except (Refusal, Unreadable) as error:
            console.refuse(error)
        sys.exit(console.status)

    return command
