"""The `tableside` command. It starts at `group.main`."""
