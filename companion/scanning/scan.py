"""Reads one photo for whichever decks were asked for."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from companion import catalog
from companion.definition import GameDefinition
from companion.scanning.readers import TaughtDecks
from companion.store.decks import Deck, DeckStore
from companion.validation import fold
from vision.sighting import UNNAMED, Quad, Sighting
from vision.taught import BACK

if TYPE_CHECKING:
    from vision.photo import Photo, Pixels

PLAYING_SIDE = 2560


@dataclass(frozen=True, slots=True)
class Wanted:
    """What to look for."""

    printed: bool = False
    plain: tuple[GameDefinition, ...] = ()  # whose unmarked prints are known by their pictures
    playing: bool = False
    taught: tuple[Deck, ...] = ()
    links: bool = True


def wanted(store: DeckStore, deck: str | None = None, game: str | None = None) -> Wanted:
    """One deck by name, or else every deck that a game is played with, or else everything."""
    if deck and fold(deck) == "playing":
        return Wanted(playing=True, links=False)
    if deck and fold(deck) != "printed":
        return Wanted(taught=(store.get(deck),))
    games = [catalog.get(game)] if game and not deck else catalog.GAMES
    sets = {each: cards for each in games if (cards := each.cards())}
    boxed = not deck and any(cards.box for cards in sets.values())
    return Wanted(
        printed=True,
        plain=tuple(each for each, cards in sets.items() if not cards.are_playing_cards),
        playing=any(cards.are_playing_cards for cards in sets.values()),
        taught=tuple(store.all()) if boxed else (),
    )


@dataclass(frozen=True, slots=True)
class Scan:
    photo: "Photo"
    sightings: tuple[Sighting, ...]  # in `photo.pixels`, which may be smaller than the photo
    links: tuple[str, ...]
    unnamed: tuple[Sighting, ...] = ()  # cards that are there, but are none of a taught deck's

    def answer(self) -> dict[str, Any]:
        """As `tableside scan` and the API give it, in pixels of the upright photo."""
        return {
            "cards": [self.placed(seen) for seen in self.sightings if seen.sure],
            "unsure": [self.placed(seen) for seen in self.sightings if not seen.sure],
            "unnamed": [self.placed(seen) for seen in self.unnamed],
            "links": list(self.links),
            "width": self.photo.width,
            "height": self.photo.height,
        }

    def placed(self, seen: Sighting) -> dict[str, Any]:
        scale = self.photo.scale

        def corners(quad: Quad) -> list[list[int]]:
            return [[round(x * scale), round(y * scale)] for x, y in quad]

        return {
            "id": seen.card or None,
            "x": round(seen.x * scale),
            "y": round(seen.y * scale),
            "confidence": round(float(seen.confidence), 3),
            "outline": seen.outline and corners(seen.outline),
            "marks": [corners(mark) for mark in seen.marks],
            "alternatives": list(seen.alternatives),
            "alternative_scores": [round(score, 3) for score in seen.alternative_scores],
        }


def scan_photo(data: bytes, wish: Wanted, decks: TaughtDecks) -> Scan:
    """Each reader is imported only when it is wanted, so that a command starts quickly."""
    from vision.photo import open_photo

    photo = open_photo(data)
    sightings: list[Sighting] = []
    codes: dict[str, Quad] = {}
    if wish.printed:
        from vision.markers import read_markers

        sightings += read_markers(photo.pixels)
    boxes = decks.reader(*wish.taught) if wish.taught else None
    if wish.plain:
        from companion.scanning.plain import read_plain

        boxed = read_plain(photo.pixels, wish.plain, sightings, boxes)
    else:
        boxed = boxes.read(photo.pixels) if boxes else []
    sightings += _unmarked([seen for seen in boxed if seen.card != UNNAMED], sightings)
    if wish.links:
        from vision.qr import read_codes

        codes = read_codes(photo.pixels)
    if wish.playing:
        sightings += _playing(photo.pixels, sightings, list(codes.values()))
    unnamed = _unmarked([seen for seen in boxed if seen.card == UNNAMED], sightings)
    faces = tuple(seen for seen in sightings if seen.card != BACK)
    return Scan(photo, faces, tuple(codes), tuple(unnamed))


def _unmarked(boxed: list[Sighting], known: list[Sighting]) -> list[Sighting]:
    """A marker, a sticker or a playing card's index overrules the picture round it."""
    from vision.shapes import covers, middle

    marks = [middle(mark) for seen in known for mark in seen.marks]
    return [
        seen for seen in boxed if seen.outline and not any(covers(seen.outline, at) for at in marks)
    ]


def _playing(pixels: "Pixels", known: list[Sighting], codes: list[Quad]) -> list[Sighting]:
    """Our own playing cards have indices too, and a boxed card or a code may seem to."""
    from vision.markers import card_around
    from vision.photo import shrunk
    from vision.playing.reader import read_playing
    from vision.shapes import covers, middle, scaled

    small = shrunk(pixels, PLAYING_SIDE)
    found = [scaled(seen, max(pixels.shape) / max(small.shape)) for seen in read_playing(small)]
    taken = codes + [seen.outline for seen in known if seen.outline]
    taken += [card_around(mark) for seen in known for mark in seen.marks]

    def is_taken(seen: Sighting) -> bool:
        indices = [middle(mark) for mark in seen.marks] or [(seen.x, seen.y)]
        return all(any(covers(card, index) for card in taken) for index in indices)

    return [seen for seen in found if not is_taken(seen)]
