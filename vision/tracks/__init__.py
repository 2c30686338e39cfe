"""Follows sightings over time, as cards that are laid, moved and lifted.

It knows cards, arms and cameras, but no game, and imports no image library.
"""
