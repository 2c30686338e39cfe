"""A table that is acted out and tracked on sightings alone, with no picture drawn."""

import cmath
import math
import random
from dataclasses import replace

from companion.engine.log import Change, Log
from companion.engine.rules import dump
from companion.games.high_society.rules import RULES
from companion.games.high_society.simulation.renderer import view_of
from companion.games.high_society.simulation.simulator import (
    DECK,
    FRAME,
    Keyframe,
    Placement,
    TableSimulator,
)
from companion.games.high_society.tracking.tracker import Tracker
from companion.games.high_society.tracking.unattended import setup_of
from tests.support.records import COLOURS
from vision.look import COVERED, Look
from vision.sighting import Sighting

MARKER = (3 + 3j, 21 + 3j, 21 + 21j, 3 + 21j)
CARD = 63 + 88j
COLUMNS, ROWS = 60, 34


def _on(spot, point):
    """A point of a card, on the table."""
    return spot.at + cmath.rect(spot.size, math.radians(spot.turn)) * (point - CARD / 2)


def _beneath(point, spot):
    offset = (point - spot.at) / cmath.rect(spot.size, math.radians(spot.turn))
    return abs(offset.real) < CARD.real / 2 and abs(offset.imag) < CARD.imag / 2


def _under_arm(point, arm):
    shoulder, hand = arm
    along = min(max(((point - shoulder) / (hand - shoulder)).real, 0), 1.1)
    return abs(point - shoulder - along * (hand - shoulder)) < 55


class Played(TableSimulator):
    """A simulated table with a tracker, which catches up before any property is read."""

    def __init__(self, seats=3, first=0, boxed=False, sees_arms=True, seed=0, tilt=0, **options):
        self.setup = setup_of(COLOURS[:seats], first)
        super().__init__(self.setup, seed=seed)
        self.boxed, self.sees_arms, self.luck = boxed, sees_arms, random.Random(seed)
        self.tracker, self.log = Tracker(self.setup, boxed, **options), Log.begin(RULES, self.setup)
        self.now, self.turned, self.shifted, self.dark = 0.0, 1 + 0j, 0j, False
        self.view = view_of(self.size, (1920, 1080), tilt)[0].tolist()
        self.history = []  # (time, change)
        self.wait(1)

    @property
    def events(self):
        self.film()
        return [dump(step.event) for step in self.log.steps()]

    @property
    def tracked(self):
        self.film()
        return self.log.head.state

    @property
    def question(self):
        self.film()
        asked = self.tracker.question
        return asked and asked.asks.said("en", self.setup)

    @property
    def choices(self):
        return [choice.said("en", self.setup) for choice in self.tracker.question.choices.values()]

    @property
    def notices(self):
        self.film()
        return [notice.said("en", self.setup) for notice in self.tracker.notices]

    def choose(self, label):
        assert self.question
        answer = list(self.tracker.question.choices)[self.choices.index(label)]
        assert self.tracker.answer(self.tracker.question.key, answer)
        self.wait(FRAME)

    def tap(self, *events, op="add", **where):
        self.film()
        self.log = self.log.after(Change(op, tuple(map(RULES.parse, events)), **where))

    def play(self, *events):
        for event in events:
            self.perform(RULES.parse(event))

    def hold(self, seat, values, seconds, size=1.0, spread=12, tremble=0.0, arm=True):
        """A fan of money in a player's hand."""
        hand = self.before(seat, 130, 6)
        for _ in range(round(seconds / FRAME) if tremble else 1):
            at = hand.at + cmath.rect(tremble, self.luck.uniform(0, math.tau))
            fan = tuple(
                (
                    card,
                    Placement(at + 30 * step * cmath.rect(1, math.radians(hand.turn)), turn, size),
                )
                for step, card in enumerate(self.money(seat, values))
                for turn in [hand.turn + spread * (step - len(values) / 2)]
            )
            reach = (self.chairs[seat], at) if arm else None
            self.keyframes.append(
                Keyframe(tuple(self.lying.items()), FRAME if tremble else seconds, reach, fan)
            )

    def bump(self, degrees, shift):
        self.film()
        self.turned *= cmath.rect(1, math.radians(degrees))
        self.shifted += shift

    def unfilmed(self):
        """What was acted since the last look at the game never reaches the tracker."""
        self.now += sum(keyframe.seconds for keyframe in self.keyframes[:-1])
        del self.keyframes[:-1]

    def film(self):
        for keyframe in self.keyframes:
            look = self.look(keyframe)
            for _ in range(keyframe.frames):
                self.now += FRAME
                if change := self.tracker.follow(look, self.now, self.log):
                    self.log = self.log.after(change)
                    self.tracker.entered()
                    self.history.append((self.now, change))
        self.keyframes.clear()

    def look(self, keyframe):
        cards, seen = [*keyframe.cards, *keyframe.held], []
        for index, (card, spot) in enumerate(cards):
            above = [other for _, other in cards[index + 1 :] if abs(other.at - spot.at) < 130]
            arm = keyframe.arm if index < len(keyframe.cards) else None
            marks = tuple(
                tuple(map(self._pixel, corners))
                for points in (MARKER, [CARD - point for point in MARKER])
                for corners in [[_on(spot, point) for point in points]]
                if not any(_beneath(corner, other) for corner in corners for other in above)
                if not (arm and _under_arm(sum(corners) / 4, arm))
            )
            if marks and card != DECK and not self.dark:
                seen.append(self._sighting(card.removeprefix("their "), spot, marks))
        look = Look(tuple(filter(None, seen)), 1920, 1080, bumped=self._bumped())
        if keyframe.arm and self.sees_arms:
            arms = (tuple(map(self._pixel, keyframe.arm)),)
            return replace(look, cells=self._cover(keyframe), columns=COLUMNS, arms=arms)
        return look

    def _bumped(self):
        """As the table top shows it, seen from above."""
        middle = complex(*self._pixel(self.size / 2))
        return self.turned, middle - (960 + 540j) * self.turned

    def _sighting(self, card, spot, marks):
        if not self.boxed:
            x, y = (sum(corner[i] for mark in marks for corner in mark) for i in (0, 1))
            return Sighting(card, x / 4 / len(marks), y / 4 / len(marks), marks=marks)
        outline = tuple(self._pixel(_on(spot, point)) for point in (0, 63, CARD, 88j))
        name = "prestige-1" if card.startswith("prestige") else card
        return None if "money" in card else Sighting(name, *self._pixel(spot.at), outline=outline)

    def _pixel(self, point):
        at = (point - self.size / 2) * self.turned + self.size / 2 + self.shifted
        x, y, depth = (a * at.real + b * at.imag + c for a, b, c in self.view)
        return x / depth, y / depth

    def _cover(self, keyframe):
        cells, (shoulder, hand) = bytearray(COLUMNS * ROWS), keyframe.arm
        arm = [shoulder + (hand - shoulder) * step / 10 for step in range(12)]
        for point in [*arm, *(spot.at for _, spot in keyframe.held)]:
            column, row = (int(along // 32) for along in self._pixel(point))
            for y in range(max(row - 3, 0), min(row + 4, ROWS)):
                for x in range(max(column - 3, 0), min(column + 4, COLUMNS)):
                    cells[y * COLUMNS + x] = COVERED
        return bytes(cells)
