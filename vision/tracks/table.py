"""What lies where, and since when."""

from collections import deque
from collections.abc import Container

from vision.look import CLEAR, COVERED, MOVING, Look
from vision.sighting import Sighting
from vision.tracks.hands import like_a_hand, off_the_table
from vision.tracks.matching import NUDGED, SAME_SPOT, lies_as, matched
from vision.tracks.pose import Pose, pose_of
from vision.tracks.reaches import Reach, reaches_in
from vision.tracks.track import CARRIED, Track

# Seconds
STILL = 0.35  # before a card is believed
STILL_KNOWN = 0.15  # the same for one that lay elsewhere a moment ago, or was seen to settle
STILL_AFTER_TREMBLING = 1.05  # a hand is steady for a moment now and then
GONE = 0.35
HELD = 6.0  # under an arm for this long, it is in that hand
BLIND = 3.0
RETURNING = 1.3  # what shows this soon after a blind spell came during it
TOGETHER = 0.3

# Card widths
STEADY = 0.03  # beyond the jitter of the cards that lie
OVERLAPPING = 1.2

NEARLY = 4.0  # the surprise of a name that a card may well have
MOST_TRACKS = 3000  # several games' worth; older ones are dropped


class Table:
    def __init__(self, names: Container[str]) -> None:
        """Cards of other names are left out."""
        self.tracks: list[Track] = []  # the believed ones
        self.now = 0.0
        self.size = 1, 1
        self.revision = 0  # grows with everything that may change what the tracks mean
        self.watched: float | None = None  # when the table last showed
        self.reaches: deque[Reach] = deque(maxlen=10 * MOST_TRACKS)
        self._names = names
        self._open: list[Track] = []  # those that a sighting may still belong to
        self._back = -RETURNING  # when the table showed again after a blind spell
        self._bumped: tuple[complex, complex] | None = None
        self._jitter = STEADY

    @property
    def showing(self) -> list[Track]:
        return [track for track in self._open if track.believed and track.seen == self.now]

    @property
    def blind(self) -> bool:
        return self.watched is not None and self.now - self.watched > BLIND

    def blink(self) -> None:
        """Whatever the next look shows may have lain there for long."""
        self.watched = float("-inf")

    def see(self, look: Look, now: float) -> None:
        sightings = [seen for seen in look.cards if seen.card in self._names]
        lying = [t for t in self._open if t.believed and t.left is None and not t.under]
        self.now, self.size = now, (look.width, look.height)
        # With the light off or a coat over the lens, nothing has left.
        if not sightings and ((len(lying) > 2 and not look.settled) or CLEAR not in look.cells):
            return
        if self.blind:
            self._back = now
            for track in self._open:
                track.disturbed = True
        watched, self.watched = self.watched or 0, now
        self._follow_camera(look.bumped)
        self.reaches += reaches_in(look, now)
        matches = matched(sightings, self._open, now, self._jitter)
        returned = {n for n, track in matches.items() if track.believed and track.seen < watched}
        for number in sorted(range(len(sightings)), key=returned.__contains__):
            if number in returned:
                self._forget_double(matches[number])
            seen = sightings[number]
            self._sighted(matches.get(number) or self._begun(seen), seen, look)
        for track in [t for t in self._open if not t.believed and t.seen == now]:
            if self._has_lain(track, look):
                self._believe(track, look.settled)
        for track in self._open:
            if track.seen != now and track.left is None:
                self._unseen(track, look)
        self._open = [t for t in self._open if t.believed or now - t.seen < CARRIED]

    def close_before(self, time: float) -> None:
        """What left before `time` is not expected back: the same spot again is a new track."""
        self._open = [track for track in self._open if track.left is None or track.left >= time]

    def _follow_camera(self, bumped: tuple[complex, complex]) -> None:
        before, self._bumped = self._bumped or bumped, bumped
        if before != bumped:
            turn = bumped[0] / before[0]
            moved = turn, bumped[1] - before[1] * turn
            for track in {*self.tracks, *self._open}:
                track.pose, track.origin = track.pose.carried(*moved), track.origin.carried(*moved)

    def _begun(self, seen: Sighting) -> Track:
        pose, now = pose_of(seen), self.now
        self._open.append(track := Track(pose, pose, now, now, now - self._back < RETURNING))
        return track

    def _sighted(self, track: Track, seen: Sighting, look: Look) -> None:
        pose, name = pose_of(seen), track.name
        track.weigh(seen)
        track.hiding = track.hiding + 1 if seen in look.hiding else max(track.hiding - 1, 0)
        if track.believed:
            if track.left is not None or track.under:
                track.surfaced = self.now if track.under else track.surfaced
                _unlink(track.went_to)
                track.left, track.under, track.left_unwatched = None, None, False
                self.revision += 1
            elif not track.disturbed:
                self._jitter += (min(track.pose.distance(pose), SAME_SPOT) - self._jitter) / 4
            if track.name != name:
                self._link(track)
        elif track.origin.distance(pose) > STEADY + 2 * self._jitter:
            track.origin, track.since, track.uncovered = pose, self.now, None
            track.trembled += 1
        track.pose, track.seen, track.missed, track.disturbed = pose, self.now, None, False
        if not track.believed:
            if any(state in (MOVING, COVERED) for state in _states(pose, look)):
                track.uncovered = None
                track.doubtful |= self.now - track.since > HELD and not look.settled
            elif track.uncovered is None:
                track.uncovered = self.now

    def _has_lain(self, track: Track, look: Look) -> bool:
        wait = STILL_KNOWN if look.settled or self._earlier_place(track) else STILL
        wait = min(wait + 0.1 * track.trembled, STILL_AFTER_TREMBLING)
        if track.uncovered is None:
            return False
        if self.now - (track.since if look.settled else track.uncovered) < wait:
            return False
        plane = [t.pose for t in self._open if t.believed and t.left is None and not t.doubtful]
        return look.settled or not off_the_table(track.pose, plane, max(self.size))

    def _believe(self, track: Track, settled: bool) -> None:
        companions = [
            other.pose
            for other in self._open
            if abs(other.since - track.since) < TOGETHER and track.distance(other) < 3 * NUDGED
            if not (before := other.came_from or self._earlier_place(other)) or before.doubtful
        ]
        track.doubtful |= not (settled or track.unwatched) and like_a_hand(companions)
        track.believed, track.origin, track.surfaced = True, track.pose, track.since
        hands = {
            abs(track.pose.offset(reach.hand)): reach.shoulder
            for reach in list(self.reaches)[-40:]
            if track.since - 1 < reach.time
        }
        track.arm = hands[min(hands)] if hands and min(hands) < NUDGED else None
        self.tracks = [*self.tracks[-MOST_TRACKS:], track]
        self._link(track)

    def _link(self, track: Track) -> None:
        """To where the card lay before, by the name that it now has."""
        _unlink(track)
        if before := self._earlier_place(track):
            track.came_from, before.went_to, before.under = before, track, None
            before.confirm(track.name)
            track.unwatched &= before.seen < self._back
            if before.left is None:
                before.left, before.left_unwatched = track.since, before.seen < self._back
        self.revision += 1

    def _earlier_place(self, track: Track) -> Track | None:
        """By its name, or by one that it nearly had. One that shows meanwhile is another card."""
        earlier = [
            other
            for other in self._open
            if other.seen < track.since and other.has_just_left(track.since, or_is_hidden=True)
            if other.name == track.name or (other.left and other.surprise(track.name) < NEARLY)
        ]
        return max(earlier, key=lambda other: (other.name == track.name, other.seen), default=None)

    def _forget_double(self, track: Track) -> None:
        """One that showed in its very place, and went with no hand near, was this one misread."""
        for other in self._open:
            since_hidden = track.seen < other.since and other.seen < self.now and other.left is None
            if since_hidden and not other.disturbed and lies_as(other, track.pose, self._jitter):
                _unlink(other)
                self._open = [each for each in self._open if each is not other]
                self.tracks = [each for each in self.tracks if each is not other]
                self.revision += 1

    def _unseen(self, track: Track, look: Look) -> None:
        if track.under and track.under.left is None:
            return
        track.under = None
        if any(state != CLEAR for state in _states(track.pose, look)):
            track.disturbed = True
        elif not track.believed:
            track.uncovered = None
        elif track.missed is None:
            track.missed = self.now
        elif self.now - track.missed >= GONE:
            track.under = next((top for top in self._open if self._buries(top, track)), None)
            if not track.under:
                track.left, track.left_unwatched = track.missed, track.seen < self._back
            track.missed = None
            self.revision += 1

    def _buries(self, top: Track, track: Track) -> bool:
        """Whether `top` came to lie on that spot in the same reach that hid `track`."""
        assert track.missed is not None
        arrived = max(top.since, top.surfaced)
        in_time = track.seen - TOGETHER < arrived < track.missed + GONE + TOGETHER
        other = top.left is None and top.name != track.name and top.since > track.since
        return in_time and other and top.distance(track) < OVERLAPPING


def _states(pose: Pose, look: Look) -> list[int]:
    """Of the places by which a card shows."""
    parts = [] if look.settled else [sum(complex(*at) for at in quad) / 4 for quad in pose.parts]
    return [look.at(at.real, at.imag) for at in parts or [pose.at]]


def _unlink(track: Track | None) -> None:
    if track and track.came_from:
        track.came_from.went_to = None
        track.came_from = None
