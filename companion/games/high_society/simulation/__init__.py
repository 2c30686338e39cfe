"""Drawn photos and films of a game, for the demos and the tests."""
