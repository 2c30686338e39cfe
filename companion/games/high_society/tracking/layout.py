"""Where things belong on this table, learnt from play: the lots' stage, and each seat's places."""

from dataclasses import dataclass, field

from companion.games.high_society.rules.state import State
from companion.games.high_society.tracking.stays import Stay
from companion.games.high_society.tracking.table import Table

# Marker widths
RIM = 2.5
OUTSKIRTS = 7.0
STAGE = 7.0
OWN_SPACE = 12.0
BESIDE = 8.0
PILE = 4.5


@dataclass(slots=True)
class Layout:
    table: Table
    stages: dict[str, Stay] = field(default_factory=dict)  # where each lot lay for its auction
    fronts: dict[int, Stay] = field(default_factory=dict)  # where each seat last laid money

    def margin(self, stay: Stay) -> float:
        """From the picture's edge."""
        (width, height), at = self.table.size, stay.origin.at
        return min(at.real, at.imag, width - at.real, height - at.imag) / stay.origin.size

    def on_the_outskirts(self, stay: Stay) -> bool:
        return self.margin(stay) < min(OUTSKIRTS, min(self.table.size) / 5 / stay.origin.size)

    def on_stage(self, stay: Stay) -> bool:
        return any(stay.origin.distance(lot.origin) < STAGE for lot in self.stages.values())

    def distances(self, stay: Stay, state: State) -> list[float]:
        """To each seat's winnings or money. A seat whose place is unknown is out of reach."""
        places = [[self.fronts[s]] if s in self.fronts else [] for s in range(len(state.seats))]
        for other, owner in self._winnings(stay, state):
            places[owner].append(other)
        return [min(map(stay.distance, own), default=OWN_SPACE) for own in places]

    def taker(self, stay: Stay, state: State) -> int | None:
        """The seat that a lot plainly lies with."""
        distances = self.distances(stay, state)
        nearest, second = sorted(distances)[:2]
        return distances.index(nearest) if nearest < min(second, 2 * OWN_SPACE) / 2 else None

    def in_a_pile(self, stay: Stay, state: State) -> bool:
        return any(stay.distance(other) < PILE for other, _ in self._winnings(stay, state))

    def _winnings(self, stay: Stay, state: State) -> list[tuple[Stay, int]]:
        """The lots that lay with their owners when `stay` began."""
        owners = {card: seat for seat, player in enumerate(state.seats) for card in player.cards}
        return [
            (other, owners[other.card])
            for other in self.table.stays
            if other.card in owners and other.card != stay.card and other.lay_at(stay.since)
            if not self.on_stage(other)
        ]
