"""A short drawn film, followed by the real tracker, for visitors who have no cards."""

from dataclasses import dataclass
from functools import cache

from companion import catalog
from companion.camera.decks import printed
from companion.engine.rules import Json
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.events import Bid, Event, Pass, Reveal
from companion.games.high_society.simulation.renderer import FilmRenderer, plain_face
from companion.games.high_society.simulation.simulator import FRAME, TableSimulator
from companion.games.high_society.tracking.outlines import outlines
from companion.games.high_society.tracking.prompts import story
from companion.games.high_society.tracking.unattended import Unattended, setup_of
from companion.words import LANGUAGES
from vision.frames import Frame
from vision.photo import jpeg, shrunk
from vision.watcher import Watcher

TABLE, PICTURE, SHOWN_SIDE = 640 + 560j, (1040, 910), 720
SEATS = ("mint", "blue", "orange")
EVENTS: tuple[Event, ...] = (
    Reveal(card="item-7"),
    Bid(seat=0, cards=(4,)),
    Bid(seat=1, cards=(8,)),
    Pass(seat=2),
    Bid(seat=0, cards=(2, 6)),
    Pass(seat=1),
    Reveal(card="fake"),
    Bid(seat=0, cards=(1,)),
    Bid(seat=1, cards=(3,)),
    Pass(seat=2),
)


@dataclass(frozen=True, slots=True)
class Sample:
    pictures: list[bytes]
    # By language, for each frame: its picture's number, the outlines, and the moves so far.
    frames: dict[str, list[Json]]


@cache
def sample() -> Sample:
    setup = setup_of(SEATS, 0)
    simulator = TableSimulator(setup, TABLE)
    simulator.wait(0.6)
    for event in EVENTS:
        simulator.perform(event)
    renderer, game = FilmRenderer(TABLE, PICTURE, face=plain_face), Unattended(setup)
    watcher = Watcher(printed(catalog.get(RULES.name))[:1])
    film, now = Sample([], {lang: [] for lang in LANGUAGES}), 0.0
    for number, keyframe in enumerate(simulator.keyframes):
        frame = Frame.of_pixels(renderer.draw(keyframe))
        film.pictures.append(jpeg(shrunk(frame.colour, SHOWN_SIDE), 72))
        for _ in range(keyframe.frames):
            game.see(watcher.look(frame, now := now + FRAME), now)
            for lang, frames in film.frames.items():
                moves = [line.said(lang, setup) for line in story(game.log)]
                cards = outlines(game.tracker.table, lang)
                frames.append({"picture": number, "cards": cards, "moves": moves})
    return film
