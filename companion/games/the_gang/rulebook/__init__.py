"""The Gang's rules page and lesson."""

from companion.games.the_gang.rulebook import examples, lesson
from companion.games.the_gang.rules import mix
from companion.games.the_gang.rules.hands import best_hand
from companion.games.the_gang.settings import GangSettings
from companion.rulebook.book import Rulebook
from companion.words import card_name, say
from print.the_gang import emblems

RULEBOOK = Rulebook(
    figures="the_gang/rulebook.html",
    lesson_figures="the_gang/lesson.html",
    helpers={
        "best_hand": best_hand,
        "card_name": card_name,
        "emblems": emblems,
        "examples": examples,
        "gang_mix": mix,
        "lesson": lesson,
        "say": say,
        "GangSettings": GangSettings,
    },
    assets=("the_gang/rulebook/figures.css",),
    lesson_assets=("the_gang/rulebook/figures.css", "the_gang/rulebook/lesson.css"),
    modes=mix.MODES,
    modules=mix.MODULES,
)
