"""High Society's rules page."""

from companion.games.high_society.rulebook import example
from companion.games.high_society.rules import cards
from companion.games.high_society.rules.scoring import score
from companion.rulebook.book import Rulebook

RULEBOOK = Rulebook(
    figures="high_society/rulebook.html",
    helpers={"colours": cards.COLOURS, "example": example, "cards": cards, "score_of": score},
    assets=tuple(
        f"high_society/rulebook/{name}" for name in ("figures.css", "auction.js", "figures.js")
    ),
    cards=cards.LOTS,
)
