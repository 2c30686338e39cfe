"""The `tableside` command."""


def main() -> None:
    """The entry point. Scripts that earlier releases installed import it from here."""
    # Imported late because the games' own commands import this package.
    from companion.cli import group

    group.main()
