"""What the score sheet hands the catalog."""

from companion.definition import GameDefinition
from companion.engine.rules import Setup
from companion.games.score_sheet.rules import RULES, options_of


class ScoreSheet(GameDefinition):
    rules = RULES
    on_shelf = False

    def title(self, setup: Setup, lang: str) -> str:
        return options_of(setup).title or self.name(lang)

    def highest_wins(self, setup: Setup) -> bool:
        return options_of(setup).wins == "highest"
