"""Finds the command, and loads only that one."""

import io
import sys
from importlib import import_module

import click

_MODULES = {
    "serve": "serve",
    "referee": "referee",
    "showdown": "showdown",
    "scan": "scan",
    "teach": "teach",
    "watch": "watch",
    "print": "printing",
    "site": "site",
    "doctor": "doctor",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = import_module(f"companion.cli.{_MODULES[cmd_name]}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, _command_first(args))


def _command_first(args: list[str]) -> list[str]:
    """The shared options may stand before the command, and no command means `serve`."""
    at = 0
    while at < len(args) and args[at].partition("=")[0] in ("--data", "--lang", "--json"):
        at += 2 if args[at] in ("--data", "--lang") else 1
    word = args[at] if at < len(args) else "-"
    if word in ("--help", "-h", "--version"):
        return [word]
    return ["serve", *args] if word.startswith("-") else [word, *args[:at], *args[at + 1 :]]


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tableside")
def tableside() -> None:
    """An unofficial table companion for High Society and The Gang.

    With no command, it serves the app. Every command takes --data DIR and --lang ko|en.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a character shows a question mark instead of failing.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    tableside(prog_name="tableside")
