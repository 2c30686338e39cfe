"""The games' rules, as pure functions."""
