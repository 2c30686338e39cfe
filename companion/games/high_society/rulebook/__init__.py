"""High Society's rules page and lesson."""

from companion.games.high_society.rulebook import example, lesson
from companion.games.high_society.rules import cards
from companion.games.high_society.rules.scoring import score
from companion.rulebook.book import Rulebook

RULEBOOK = Rulebook(
    figures="high_society/rulebook.html",
    lesson_figures="high_society/lesson.html",
    helpers={
        "cards": cards,
        "colours": cards.COLOURS,
        "example": example,
        "lesson": lesson,
        "score_of": score,
    },
    assets=tuple(
        f"high_society/rulebook/{name}" for name in ("figures.css", "auction.js", "figures.js")
    ),
    lesson_assets=("high_society/rulebook/figures.css", "high_society/rulebook/lesson.css"),
    cards=cards.LOTS,
)
