"""Draws made-up boxed decks on tables, and trains the reader of taught decks on them."""
