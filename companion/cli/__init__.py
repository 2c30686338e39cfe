"""The `tableside` command."""

from companion.cli.group import main as main
