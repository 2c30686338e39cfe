"""Points by category, for any game that has no code of its own."""
