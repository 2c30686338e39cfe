"""High Society, by Reiner Knizia."""

from companion.games.high_society.rules import HighSociety

RULES = HighSociety()
