"""What lies where, and since when. It knows cards, arms and cameras, but no rules."""

from companion.games.high_society.rules.cards import LOTS, money_card
from companion.games.high_society.tracking.bumps import bump
from companion.games.high_society.tracking.hands import like_a_hand, off_the_table
from companion.games.high_society.tracking.stays import Pose, Stay, pose_of
from vision.look import CLEAR, COVERED, MOVING, Look

# Seconds
STILL = 0.35  # before a card is believed
STILL_MOVED = 0.15  # the same for a lot that lay elsewhere a moment ago
STILL_AFTER_TREMBLING = 1.05  # a hand is steady for a moment now and then
GONE = 0.35
CARRIED = 3.0  # from leaving one place to arriving at the next
FORGOTTEN = 3.0  # a card that was never believed
HELD = 6.0  # under an arm for this long, it is in that hand
BLIND = 3.0
RETURNING = 1.3  # what shows this soon after a blind spell came during it
TOGETHER = 0.3

# Marker widths
STEADY = 0.1
SAME_SPOT = 0.3
NUDGED = 5.0
OVERLAPPING = 4.0

MOST_STAYS = 3000  # several games' worth; older ones are dropped


class Table:
    def __init__(self) -> None:
        self.stays: list[Stay] = []  # the believed ones
        self.now = 0.0
        self.size = 1, 1
        self.revision = 0  # grows with everything that may change the reading
        self.watched: float | None = None  # when the table last showed
        self._open: list[Stay] = []  # those that a sighting may still belong to
        self._back = -RETURNING  # when the table showed again after a blind spell

    @property
    def showing(self) -> list[Stay]:
        return [stay for stay in self._open if stay.believed and stay.seen == self.now]

    @property
    def blind(self) -> bool:
        return self.watched is not None and self.now - self.watched > BLIND

    def blink(self) -> None:
        """Whatever the next look shows may have lain there for long."""
        self.watched = float("-inf")

    def see(self, look: Look, now: float) -> None:
        sightings = [
            (seen.card, pose_of(seen))
            for seen in look.cards
            if seen.sure and (seen.card in LOTS or money_card(seen.card))
        ]
        lying = [s for s in self._open if s.believed and s.left is None and not s.under]
        self.now, self.size = now, (look.width, look.height)
        # With the light off or a coat over the lens, nothing has left.
        if not sightings and (len(lying) > 2 or CLEAR not in look.cells):
            return
        if self.blind:
            self._back = now
        self.watched = now
        self._follow_camera(lying, sightings)
        for card, pose in sightings:
            self._sighted(card, pose, look)
        self._believe([s for s in self._open if not s.believed and s.seen == now])
        for stay in self._open:
            if stay.seen != now and stay.left is None:
                self._unseen(stay, look)
        self._open = [s for s in self._open if s.believed or now - s.seen < FORGOTTEN]

    def _follow_camera(self, lying: list[Stay], sightings: list[tuple[str, Pose]]) -> None:
        poses = dict(sightings)
        again = [stay for stay in lying if stay.card in poses]
        # A bid, or a few lots that lie together, may be pushed as one too.
        if all(stay.money for stay in again):
            return
        if len(again) < len(lying) and all(s.distance(again[0]) < 2 * NUDGED for s in again):
            return
        if moved := bump([(stay.pose, poses[stay.card]) for stay in again]):
            for stay in {*self.stays, *self._open}:
                stay.pose, stay.origin = stay.pose.carried(*moved), stay.origin.carried(*moved)

    def _sighted(self, card: str, pose: Pose, look: Look) -> None:
        own = [s for s in self._open if s.card == card and s.seen != self.now and _fits(s, pose)]
        if stay := min(own, key=lambda stay: stay.pose.distance(pose), default=None):
            if stay.believed and (stay.left is not None or stay.under):
                stay.surfaced = self.now if stay.under else stay.surfaced
                stay.left = stay.under = stay.went_to = None
                stay.left_unwatched = False
                self.revision += 1
            elif not stay.believed and stay.origin.shift(pose) > STEADY:
                stay.origin, stay.since, stay.uncovered = pose, self.now, None
                stay.trembled += 1
            stay.pose, stay.seen, stay.missed = pose, self.now, None
        else:
            stay = Stay(card, pose, pose, self.now, self.now, self.now - self._back < RETURNING)
            self._open.append(stay)
        if not stay.believed:
            if any(look.at(mark.real, mark.imag) in (MOVING, COVERED) for mark in pose.marks):
                stay.uncovered = None
                stay.doubtful |= self.now - stay.since > HELD
            elif stay.uncovered is None:
                stay.uncovered = self.now

    def _believe(self, waiting: list[Stay]) -> None:
        for stay in waiting:
            before = self._earlier_place(stay)
            wait = STILL_MOVED if before and not stay.money else STILL
            wait = min(wait + 0.1 * stay.trembled, STILL_AFTER_TREMBLING)
            if stay.uncovered is None or self.now - stay.uncovered < wait:
                continue
            plane = [s.pose for s in self._open if s.believed and s.left is None and not s.doubtful]
            if stay.money and off_the_table(stay.pose, plane, max(self.size)):
                continue
            stay.doubtful |= like_a_hand(self._companions(stay))
            stay.origin = stay.pose
            stay.unwatched &= not before or before.seen < self._back
            stay.believed, stay.surfaced, stay.came_from = True, stay.since, before
            if before:
                before.went_to, before.under = stay, None
                if before.left is None:
                    before.left, before.left_unwatched = stay.since, before.seen < self._back
            self.stays = [*self.stays[-MOST_STAYS:], stay]
            self.revision += 1

    def _companions(self, stay: Stay) -> list[Stay]:
        """The money of its colour that came with it, but for a bid that was only pushed here."""
        return [
            other
            for other in self._open
            if other.money and stay.money and other.money[0] == stay.money[0]
            if abs(other.since - stay.since) < TOGETHER and stay.distance(other) < 3 * NUDGED
            if not (before := other.came_from or self._earlier_place(other)) or before.doubtful
        ]

    def _earlier_place(self, stay: Stay) -> Stay | None:
        """Where this very card lay before. One that shows at the same time is another table's."""
        earlier = [
            other
            for other in self._open
            if other.card == stay.card and other.believed and other.seen < stay.since
            if not other.went_to and (other.left is None or stay.since - other.left < CARRIED)
        ]
        return max(earlier, key=lambda other: other.seen, default=None)

    def _unseen(self, stay: Stay, look: Look) -> None:
        if stay.under and stay.under.left is None:
            return
        stay.under = None
        if any(look.at(mark.real, mark.imag) != CLEAR for mark in stay.pose.marks):
            return
        if not stay.believed:
            stay.uncovered = None
        elif stay.missed is None:
            stay.missed = self.now
        elif self.now - stay.missed >= GONE:
            stay.under = next((s for s in self._open if self._buries(s, stay)), None)
            if not stay.under:
                stay.left, stay.left_unwatched = stay.missed, stay.seen < self._back
            stay.missed = None
            self.revision += 1

    def _buries(self, top: Stay, stay: Stay) -> bool:
        """Whether `top` came to lie on that spot in the same reach that hid `stay`."""
        assert stay.missed is not None
        arrived = max(top.since, top.surfaced)
        return (
            top.seen == self.now
            and top.card != stay.card
            and stay.seen - TOGETHER < arrived < stay.missed + TOGETHER
            and bool(top.money) == bool(stay.money)
            and top.distance(stay) < OVERLAPPING
        )

    def close_before(self, time: float) -> None:
        """What left before `time` is not expected back: the same spot again is a new stay."""
        self._open = [stay for stay in self._open if stay.left is None or stay.left >= time]


def _fits(stay: Stay, pose: Pose) -> bool:
    """A card that was missed is the same stay only on the very spot: then it was merely hidden."""
    if stay.left is not None:
        return stay.pose.shift(pose) < SAME_SPOT
    return stay.origin.distance(pose) < NUDGED
