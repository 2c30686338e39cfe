"""Turns a game's rulebook, written in Markdown, into a page or a static site."""
