"""Reads taught decks in a photo or a frame."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from vision.photo import Pixels
from vision.sighting import UNNAMED, Quad, Sighting
from vision.taught import BACK
from vision.taught.gallery import Gallery
from vision.taught.search import Search


@dataclass(frozen=True)
class TaughtReader:
    """Several decks are read as one, for finding the cards is most of the work."""

    galleries: Sequence[Gallery]
    copies: Sequence[str] = ()  # cards that may share one face, and are then counted

    def read(self, pixels: Pixels, known: Sequence[Quad] = ()) -> list[Sighting]:
        """A card that is there but like no taught one is `UNNAMED`. A taught back is left out.

        So is whatever lies within the outline of a card that is `known` already.
        """
        sightings = Search(pixels, self.galleries, self.copies, known).sightings()
        return self._each_once([seen for seen in sightings if seen.card != BACK])

    def _each_once(self, sightings: list[Sighting]) -> list[Sighting]:
        """Copies of one face are counted. Any other card that shows twice is asked about."""
        named: list[Sighting] = []
        for seen in sorted(sightings, key=lambda seen: (not seen.sure, -seen.confidence)):
            taken = {other.card for other in named} - {UNNAMED}
            if seen.card in taken:
                free = [card for card in self.copies if card not in taken]
                counted = seen.card in self.copies and free
                seen = replace(seen, card=free[0]) if counted else replace(seen, sure=False)
            named.append(seen)
        return named
