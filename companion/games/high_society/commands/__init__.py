"""High Society's own commands."""
