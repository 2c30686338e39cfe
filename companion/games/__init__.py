"""A folder a game. docs/architecture.md says what goes into one."""
