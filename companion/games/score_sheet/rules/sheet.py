"""A score sheet's state. Nothing on it is secret, so it is also every phone's view."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from companion.games.score_sheet.rules.events import as_number


@dataclass(frozen=True, slots=True)
class Sheet:
    players: int
    lowest_wins: bool
    categories: tuple[str, ...] = ()
    cells: Mapping[tuple[int, int], Decimal] = field(default_factory=dict)  # by category and seat
    finished: bool = False

    def points(self, category: int, seat: int) -> int | float | None:
        cell = self.cells.get((category, seat))
        return None if cell is None else as_number(cell)

    @property
    def totals(self) -> list[int | float]:
        sums = [Decimal()] * self.players
        for (_, seat), points in self.cells.items():
            sums[seat] += points
        return [as_number(total) for total in sums]

    @property
    def ranking(self) -> list[int]:
        """The seats, best first."""
        return sorted(
            range(self.players), key=self.totals.__getitem__, reverse=not self.lowest_wins
        )

    @property
    def winners(self) -> list[int]:
        """Players who tie share the win."""
        totals = self.totals
        best = min(totals) if self.lowest_wins else max(totals)
        return [seat for seat, total in enumerate(totals) if self.finished and total == best]

    @property
    def empty_cells(self) -> list[tuple[int, int]]:
        every = ((c, seat) for c in range(len(self.categories)) for seat in range(self.players))
        return [cell for cell in every if cell not in self.cells]
