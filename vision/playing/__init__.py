"""Reads ordinary playing cards from a photograph."""
