"""The Gang, by John Cooper and Kory Heath."""

from companion.games.the_gang.rules import TheGang

RULES = TheGang()
