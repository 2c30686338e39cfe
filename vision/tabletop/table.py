"""The cards on a watched table, and whether each lies there or is in a hand."""

from collections.abc import Sequence

import numpy as np

from vision.arms import Arms
from vision.look import CLEAR, COVERED, MOVING, RESTED_ON
from vision.motion import Texture, grown, solid
from vision.photo import Pixels
from vision.pixels import Array
from vision.sighting import Sighting
from vision.tabletop.attention import (
    ALONE,
    BESIDE_A_CARD,
    BUSY,
    SETTLING,
    Attention,
    Moment,
    islands,
)
from vision.tabletop.cards import SURE, Card
from vision.tabletop.decks import Decks
from vision.tabletop.grid import Grid
from vision.tabletop.job import Job
from vision.tabletop.plane import WELL_KNOWN
from vision.tabletop.reader import Reader
from vision.tabletop.search import PICTURE, WHOLE
from vision.taught import BACK

# Seconds
AGAIN = 0.3  # between readings of a card that is in doubt
PROVEN = 0.7  # of perfect stillness, for a card that is where hands hold theirs
OFF_THE_PLANE = 3.0  # of lying still, after which it is the plane that is wrong

ALL = 0.9  # as good as
MOST_READINGS = 4
HOPELESS = 0.2  # the confidence of a card whose numeral does not show
LEVEL = 0.06  # the misfit that a lying card may have on a well-known plane
STEADY = 0.25  # of what counts as unmoved: no hand holds a card so still
RESTLESS = 1.5  # readings in vain
TOUCH = 4  # cells


class Table:
    def __init__(self, grid: Grid, decks: Decks, arms: Arms, first: Moment) -> None:
        self.reader, self._grid, self._arms = Reader(grid, decks), grid, arms
        self._decks = decks
        self._attention, self._now = Attention(arms, first), first.now
        self._cards: list[Card] = []

    def notice(self, texture: Texture) -> tuple[Pixels, Pixels]:
        """Takes in what changed. Gives where the known cards still show, and what is unread."""
        self._attention.notice(texture)
        stale = self._attention.stale
        # A card whose marker is blurred for a moment is still there, and must not become table.
        marked = [card for card in self._cards if not (card.family or card.held)]
        return grown(self._cells(self._showing() + marked)) > stale, stale & texture.printed

    def catch_up(self, moment: Moment) -> None:
        self._now = moment.now
        lying = self._cells([card for card in self._showing() if not card.held])
        due, done = self._attention.sort(moment, lying)
        for card in self._cards:
            card.lose(done)
            if not (card.family or card.cells.any()):  # only its marker is known to have gone
                self._attention.mark_as_unread(card.body > (done | self._attention.bare))
            if self._is_in_doubt(card):
                due |= card.cells if card.family else card.body  # a marker alone is too small
        for wanted in islands(due):
            if self._is_an_arm(wanted, moment):
                continue
            if np.count_nonzero(wanted) >= (
                BESIDE_A_CARD if (grown(wanted) & lying).any() else ALONE
            ):
                done |= self._read(moment, wanted)
            else:
                done |= wanted & (moment.still_for > SETTLING)
        self._attention.mark_as_read(moment.texture, done)
        self._cards = [card for card in self._cards if card.cells.any()]
        for card in self._cards:
            if (
                card.held
                and card.shows(self._attention.stale)
                and self._lies(card, moment.still_for)
            ):
                card.held = False
                if (card.share > WHOLE or not card.family) and not self._is_among_hands(card):
                    self.reader.plane.learn(card.sample)

    @property
    def is_settled(self) -> bool:
        """Nothing is left to read or to decide, for as long as the picture stays as it is."""
        waiting = any(
            card.held or (card.readings < MOST_READINGS and self._is_unclear(card))
            for card in self._cards
        )
        return not (waiting or self._attention.stale.any() or self._arms.cover.any())

    def sightings(self) -> tuple[Sighting, ...]:
        return tuple(card.sighting for card in self._showing() if card.sighting.card != BACK)

    def hiding(self) -> tuple[Sighting, ...]:
        return tuple(card.sighting for card in self._showing() if card.hides)

    def states(self) -> Pixels:
        """For each cell. At a card's middle stands the state of the part of it that shows."""
        states, showing = self._arms.rested_on * np.uint8(RESTED_ON), self._showing()
        states[self._attention.stale], states[self._arms.cover] = MOVING, COVERED
        hidden = {card: np.sort(states[card.cells]) for card in self._cards if card not in showing}
        read = (states == MOVING) & (self._attention.failures > 0.5)  # if only in vain
        states[read] = np.where(self._arms.rested_on[read], RESTED_ON, CLEAR)
        for card, own in hidden.items():
            states[self._middle(card)] = own[len(own) * 3 // 5]
        for card in sorted(showing, key=lambda card: not card.held):
            states[self._middle(card)] = COVERED if card.held else CLEAR
        return states

    def _showing(self) -> list[Card]:
        stale = self._attention.stale
        return [c for c in self._cards if (c.level or not c.held) and c.shows(stale)]

    def _cells(self, cards: Sequence[Card]) -> Pixels:
        cells = np.zeros_like(self._attention.stale)
        for card in cards:
            cells |= card.body
        return cells

    def _is_an_arm(self, cells: Pixels, moment: Moment) -> bool:
        """An arm has an outline, and a card that it touches has print all over."""
        if self._arms.cover[cells].mean() < ALL:
            return False
        return bool(np.count_nonzero(solid(moment.texture.boldly_printed) & cells) < ALONE)

    def _is_in_doubt(self, card: Card) -> bool:
        """Whether reading it again may tell its name, that it lies still, or what lies under it."""
        if (
            card.readings >= MOST_READINGS
            or self._now - card.read < AGAIN * card.readings
            or not card.level
        ):
            return False
        unproven = self._now - card.found > PROVEN > card.read - card.found
        return (unproven if card.held else self._is_unclear(card)) and card.shows(
            self._attention.stale
        )

    def _is_unclear(self, card: Card) -> bool:
        unsure = HOPELESS < card.sighting.confidence < SURE
        return unsure or card.hides or (card.crowded and card.readings == 1)

    def _read(self, moment: Moment, wanted: Pixels) -> Pixels:
        """Gives the cells that this settles."""
        attention, stale = self._attention, self._attention.stale
        expected = [card for card in self._cards if self._takes_part(card, wanted)]
        others = [card for card in self._cards if card not in expected and card.shows(stale)]
        moving = moment.still_for == 0
        arms = (self._arms.cover | grown(moving)) > wanted
        around = grown(wanted, 3) & ~(moving | attention.bare | self._arms.cover) | wanted
        hands = np.pad(attention.busy[2:-2, 2:-2] > BUSY / 2, 2, constant_values=True)
        job = Job(
            moment,
            around,
            wanted & stale,
            attention.bare,
            arms,
            expected,
            others,
            self._arms.cover,
            hands,
            float(np.median(attention.failures[wanted])),
        )
        found = self.reader.read(job, self._is_strange(wanted))
        explained = np.zeros_like(wanted)
        for card, old in found.items():
            self._take_in(card, old)
            twin = card.family and card.family.numerals
            card.crowded = bool(twin and card.share < ALL and (grown(card.cells, 2) & arms).any())
            busy = attention.busy[card.cells].sum() > BUSY * np.count_nonzero(card.cells)
            steady = card.read - card.found >= PROVEN
            if not card.held or (card.level and (steady or not busy)):
                explained |= card.body
            card.cells = card.cells & moment.texture.printed
            card.extent = int(np.count_nonzero(card.cells))
        settled, failed = attention.after_reading(wanted, explained)
        kept = (card for card in self._cards if card not in found.values())
        # A corner with no numeral is no news of a card whose other corner showed one.
        legible = [card for card in others if card.sighting.sure]
        new = [c for c in found if c.sighting.sure or not any(c.lies_as(o, 8) for o in legible)]
        self._cards = [c for c in kept if not any(_was(each, c, c in others) for each in new)]
        for card in self._cards:
            card.lose(settled & stale)
            if card in expected:
                card.readings, card.read = card.readings + 1, moment.now
                if not (card.cells & (failed | arms)).any():
                    card.lose(card.cells)
        self._cards += new
        return settled

    def _takes_part(self, card: Card, wanted: Pixels) -> bool:
        """Whether its print is in these cells, or they are a part of it that was covered."""
        if np.count_nonzero(card.cells & wanted) > min(card.extent / 5, 6):
            return True
        # Money looks so much like the money that it falls on, that little of that seems changed.
        changed = card.cells & self._attention.stale
        if not card.markers and np.count_nonzero(changed & grown(wanted, 2)) > BESIDE_A_CARD:
            return True
        if not (WHOLE / 2 < card.share < ALL and (card.body & grown(wanted, 2)).any()):
            return False
        return bool(self._grid.within(card.corners)[wanted].mean() > 0.5)

    def _is_strange(self, wanted: Pixels) -> bool:
        """Whether a card there may be of another size, slant or style than is known so far."""
        plane, attention = self.reader.plane, self._attention
        if wanted.sum() < 2 * ALONE:
            return False
        if max(self._arms.cover[wanted].mean(), attention.busy[wanted].mean()) > BUSY:
            return False
        return not plane or bool(np.median(attention.failures[wanted]).round() == 1)

    def _take_in(self, card: Card, old: Card | None) -> None:
        card.found = card.read = self._now
        card.readings = old.readings + 1 if old else 1
        if old and (old.names[old.face] == card.names[card.face] or not old.sighting.sure):
            card.held = old.held
            if card.lies_as(old, STEADY if card.family else 2):
                card.found = old.found
        if len(plane := self.reader.plane) > 1:
            slack = LEVEL * (1 if len(plane) >= WELL_KNOWN else 2) + card.sample.error
            card.level = plane.misfit(card.sample) < slack
        self._decks.has_faces |= card.share > WHOLE and not card.markers

    def _lies(self, card: Card, still_for: Array) -> bool:
        """No arm touches it, or it stays put while the hand moves."""
        near = grown(self._grid.within(card.corners), 2)
        hand = np.count_nonzero(near & self._arms.cover)
        among_hands = self._is_among_hands(card)
        if not card.level:
            return not (hand or among_hands) and np.median(still_for[card.cells]) > OFF_THE_PLANE
        if self._is_under_a_lying_one(card):
            return True
        # A hand that came to rest together with the card may be holding it.
        since = min(np.median(still_for[card.cells]) - 0.1, AGAIN)
        stirring = grown(near, 4) & self._arms.cover & (still_for < since)
        if hand > TOUCH > np.count_nonzero(stirring):
            return False
        if not among_hands:
            return True
        # Only a large part of a card, on a known plane, shows that it is level.
        if self.reader.plane and (card.share > 2 * PICTURE or not card.family):
            return card.read - card.found >= PROVEN
        return not hand and np.median(still_for[card.cells]) > OFF_THE_PLANE

    def _is_under_a_lying_one(self, card: Card) -> bool:
        hidden = self._grid.within(card.corners) > grown(card.cells)
        tops = np.any([top.cells for top in self._showing() if top.family and not top.held], axis=0)
        over = (tops & hidden) > self._attention.stale
        return bool(card.family and np.count_nonzero(over) > max(hidden.sum() / 2, TOUCH))

    def _is_among_hands(self, card: Card) -> bool:
        """At the picture's edge, or where things come and go without being read."""
        cells = grown(self._grid.within(card.corners), 2)
        if not cells.any() or cells[[0, -1]].any() or cells[:, [0, -1]].any():
            return True
        restless = (self._attention.failures[cells] > RESTLESS).mean() > 0.2
        return bool(restless or self._attention.busy[cells].mean() > BUSY / 2)

    def _middle(self, card: Card) -> tuple[int, int]:
        return self._grid.cell(card.corners.mean(axis=0))


def _was(new: Card, old: Card, still_shows: bool) -> bool:
    """One that still shows elsewhere is a copy, or another table's."""
    if new.sighting.card != old.sighting.card:
        return False
    return new.lies_as(old, 8) or (
        new.is_one_of_a_kind and (new.lies_as(old, 40) or not still_shows)
    )
