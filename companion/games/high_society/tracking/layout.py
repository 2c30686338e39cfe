"""Where things belong on this table, learnt from play: the lots' stage, and each seat's places."""

from dataclasses import dataclass, field

from companion.games.high_society.rules.cards import LOTS
from companion.games.high_society.rules.state import State
from companion.games.high_society.tracking import costs
from vision.tracks.table import Table
from vision.tracks.track import Track

# Card widths
RIM = 0.9
OUTSKIRTS = 2.0
STAGE = 2.0
OWN_SPACE = 3.5
BESIDE = 2.3
PILE = 1.3
HEAP = 0.8
NEW_PILE = 2.3  # as likely as a lot this far from its taker's others: one whose place is unknown


def was_carried_off(track: Track) -> bool:
    """Further than a player moves their own cards about."""
    return bool(track.came_from and track.distance(track.came_from) > OWN_SPACE)


@dataclass(slots=True)
class Layout:
    table: Table
    stages: dict[str, Track] = field(default_factory=dict)  # where each lot lay for its auction
    fronts: dict[int, dict[str, Track]] = field(default_factory=dict)  # each seat's bid, by lot
    bank: set[Track] = field(default_factory=set)  # spent money that was put away face up

    def front(self, seat: int) -> Track | None:
        """Where that seat last laid money."""
        return next(reversed(self.fronts.get(seat, {}).values()), None)

    def margin(self, track: Track) -> float:
        """From the picture's edge."""
        (width, height), at = self.table.size, track.origin.at
        return min(at.real, at.imag, width - at.real, height - at.imag) / track.origin.size

    def on_the_outskirts(self, track: Track) -> bool:
        return self.margin(track) < min(OUTSKIRTS, min(self.table.size) / 6 / track.origin.size)

    def on_stage(self, track: Track) -> bool:
        return any(track.origin.distance(lot.origin) < STAGE for lot in self.stages.values())

    def in_the_bank(self, track: Track) -> bool:
        return any(track.origin.distance(spent.origin) < HEAP for spent in self.bank)

    def away(self, lot: Track, state: State) -> list[float]:
        """The cost of each seat as the owner of a lot that lies there, against the nearest."""
        piles: list[list[float]] = [[] for _ in state.seats]
        for other, owner in self._winnings(lot, state):
            piles[owner].append(lot.distance(other))
        distances = []
        for seat, pile in enumerate(piles):
            bids = [lot.distance(bid) for bid in self.fronts.get(seat, {}).values()]
            # Winnings lie nearer to their owner than bids do, and are kept together.
            by_bids = max(min(bids) - BESIDE / 2, PILE) + bool(pile) * PILE if bids else None
            known = [*pile, *filter(None, [by_bids])]
            distances.append(min(known, default=NEW_PILE))
        nearest = min(distances)
        return [min(costs.EACH_WIDTH_AWAY * (own - nearest), costs.ELSEWHERE) for own in distances]

    def in_a_pile(self, lot: Track, state: State) -> bool:
        return any(lot.distance(other) < PILE for other, _ in self._winnings(lot, state))

    def _winnings(self, lot: Track, state: State) -> list[tuple[Track, int]]:
        """Where lots lay with their owners when `lot` came, or had lain until theft took them."""
        owners = {card: seat for seat, player in enumerate(state.seats) for card in player.cards}
        lost = {each.card: each.taker for each in state.auctions if each.card not in owners}
        found = []
        for other in self.table.tracks:
            if other.card in LOTS and other.card != lot.card and other.since <= lot.since:
                if other.card in owners and other.lay_at(lot.since) and not self.on_stage(other):
                    found.append((other, owners[other.card]))
                elif other.card in lost and other.came_from is self.stages.get(other.card, other):
                    found.append((other, lost[other.card]))
        return found
