"""The cards of High Society."""
