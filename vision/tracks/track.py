"""One card in one place on the table, and the evidence for its name."""

import math
from dataclasses import dataclass, field

from vision.sighting import Sighting
from vision.tracks.pose import Pose

CARRIED = 3.0  # seconds from leaving one place to arriving at the next
CONFIDENT = 0.7
UNLISTED = 9.0  # the surprise of a name that a sighting does not even list


@dataclass(eq=False, slots=True)
class Track:
    pose: Pose
    origin: Pose  # where it came to rest; a nudge changes only `pose`
    since: float
    seen: float
    unwatched: bool = False  # it arrived while the camera saw nothing
    name: str = ""  # the likeliest
    alias: str = ""  # what the game calls it, where several cards share its name
    printed: bool = False  # it has a marker, or one of our own faces
    faint: bool = True  # no sighting has been confident of its name
    sightings: int = 0
    hiding: int = 0  # of the latest sightings, in which something unread stuck out from under it
    believed: bool = False  # it has lain still on the table
    doubtful: bool = False  # it may be in somebody's hand
    arm: complex | None = None  # the shoulder of the arm that laid it
    trembled: int = 0  # how often it moved before it was believed
    uncovered: float | None = None  # since when no arm has touched it
    disturbed: bool = False  # something has passed over it since it was seen
    surfaced: float = 0  # when it last came to lie on top
    missed: float | None = None  # since when its spot has shown without it
    left: float | None = None
    left_unwatched: bool = False
    under: "Track | None" = None
    came_from: "Track | None" = None
    went_to: "Track | None" = None
    _support: dict[str, float] = field(default_factory=dict)

    @property
    def card(self) -> str:
        return self.alias or self.name

    def surprises(self) -> dict[str, float]:
        """By name, how much less likely it is than the likeliest, as a negative logarithm.

        Sightings of one card err together, so they are averaged and not added up.
        """
        return {name: self.surprise(name) for name in self._support}

    def surprise(self, name: str) -> float:
        return (self._support[self.name] - self._support.get(name, 0)) / self.sightings

    def confirm(self, name: str) -> None:
        """It was read so in the place that it was carried to."""
        if name != self.name:
            self._support[name] = self._support[self.name] + self.sightings * UNLISTED / 2
            self.name, self.alias = name, ""

    def has_just_left(self, time: float, or_is_hidden: bool = False) -> bool:
        """For a place that is not known yet. An arm may hide that it has."""
        if not self.believed or self.went_to:
            return False
        return or_is_hidden and not self.under if self.left is None else time - self.left < CARRIED

    def weigh(self, seen: Sighting) -> None:
        names = (seen.card, *seen.alternatives)
        for name, share in zip(names, (seen.confidence, *seen.alternative_scores), strict=False):
            support = UNLISTED + math.log(max(share, math.exp(-UNLISTED)))
            self._support[name] = self._support.get(name, 0) + support
        self.sightings += 1
        self.faint &= seen.confidence < CONFIDENT
        self.printed |= seen.printed or bool(seen.marks)
        if (name := max(self._support, key=self._support.__getitem__)) != self.name:
            self.name, self.alias = name, ""

    def may_be(self, name: str) -> bool:
        return name in self._support

    def distance(self, other: "Track") -> float:
        return self.pose.distance(other.pose)

    def lay_at(self, time: float) -> bool:
        return self.since <= time and (self.left is None or self.left > time)

    @property
    def first(self) -> "Track":
        """Where the card lay before it was carried about."""
        return self.came_from.first if self.came_from else self
