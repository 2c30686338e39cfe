"""The cards of one showdown, and what makes them impossible."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from companion.errors import Invalid
from companion.games.the_gang.rules.cards import JOKER, RANKS, SUITLESS_JACK, Card, Place
from companion.games.the_gang.rules.hands import fives

LARGEST_STACK = 3


@dataclass(frozen=True, slots=True)
class Variant:
    """How many cards go where: in a pocket, on the board, before a seat, between two seats."""

    id: str
    pocket: int = 2
    board: int = 0
    open: int = 0
    gap: int = 0

    @property
    def usable(self) -> int:
        """How many face-up places one player may use in the last round."""
        return self.board + self.open + 2 * self.gap


HOLDEM = Variant("holdem", board=5)
OMAHA = Variant("omaha", pocket=4, board=5)
STUD = Variant("stud", pocket=3, open=4)
BANANA_SPLIT = Variant("banana-split", gap=3)
VOTE_OF_CHANGE = Variant("vote-of-change", board=5)
VARIANTS = {variant.id: variant for variant in (HOLDEM, OMAHA, STUD, BANANA_SPLIT, VOTE_OF_CHANGE)}


@dataclass(frozen=True, slots=True)
class Shown:
    """What one player turns over, and what they do to it."""

    pocket: tuple[Card, ...]
    open: tuple[Place, ...] = ()
    lock_pick: Mapping[Card, int] = field(default_factory=dict)
    smoke_grenade: Mapping[Card, str] = field(default_factory=dict)
    muscle: bool = False
    extra_card: bool = False
    left_out: bool = False

    def changed(self, card: Card) -> Card:
        rank = RANKS[(RANKS.index(card[0]) + self.lock_pick.get(card, 0)) % len(RANKS)]
        return rank + self.smoke_grenade.get(card, card[1])

    @property
    def after_tools(self) -> tuple[Card, ...]:
        return tuple(map(self.changed, self.pocket))


@dataclass(frozen=True, slots=True)
class Deal:
    """A showdown, whole or so far: `hands` holds the seats that have shown."""

    variant: Variant
    chips: tuple[int, ...]
    hands: Mapping[int, Shown] = field(default_factory=dict)
    board: tuple[Place, ...] = ()
    gaps: tuple[tuple[Place, ...], ...] = ()  # gaps[i] lies between seat i and the next seat
    retina_scan: str | None = None  # the rank that the crew named
    fingerprint_scan: str | None = None  # the category

    @property
    def order(self) -> list[int]:
        """The seats by red chip, from one star up."""
        return sorted(range(len(self.chips)), key=self.chips.__getitem__)

    @property
    def waiting(self) -> list[int]:
        return [seat for seat in self.order if seat not in self.hands]

    def rows(self, seat: int) -> list[tuple[Place, ...]]:
        """The rows of face-up cards that this seat may use, each in the order it was dealt."""
        if self.gaps:
            return [self.gaps[seat - 1], self.gaps[seat]]
        return [self.board or self.hands[seat].open]

    def places(self, seat: int) -> list[Place]:
        return [place for row in self.rows(seat) for place in row]

    def face_up(self) -> Iterator[Place]:
        for row in (self.board, *self.gaps, *(shown.open for shown in self.hands.values())):
            yield from row

    def cards(self) -> list[Card]:
        pockets = (shown.pocket for shown in self.hands.values())
        return [card for cards in (*self.face_up(), *pockets) for card in cards]


def check_chips(chips: Sequence[int]) -> None:
    for chip, holders in Counter(chips).items():
        if not 1 <= chip <= len(chips):
            raise Invalid("no-such-chip", chip=chip, players=len(chips))
        if holders > 1:
            raise Invalid("chip-twice", chip=chip)


def check(deal: Deal) -> None:
    """Refuse what cannot lie on a real table."""
    check_chips(deal.chips)
    _check_rows(deal)
    check_cards(deal.cards())
    for seat, shown in deal.hands.items():
        _check_hand(deal, seat, shown)
    for effect in ("muscle", "extra_card", "left_out"):
        if sum(getattr(shown, effect) for shown in deal.hands.values()) > 1:
            raise Invalid("effect-twice", effect=effect)


def _check_rows(deal: Deal) -> None:
    variant = deal.variant
    if len(deal.board) != variant.board:
        raise Invalid("board-size", wanted=variant.board, found=len(deal.board))
    gaps = len(deal.chips) if variant.gap else 0
    if len(deal.gaps) != gaps:
        raise Invalid("gap-count", wanted=gaps, found=len(deal.gaps))
    for seat, gap in enumerate(deal.gaps):
        if len(gap) != variant.gap:
            raise Invalid("gap-size", player=seat + 1, wanted=variant.gap, found=len(gap))
    check_places(deal.face_up())


def check_places(places: Iterable[Place]) -> None:
    for place in places:
        if not 1 <= len(place) <= LARGEST_STACK:
            raise Invalid("stack-size", found=len(place))
        if SUITLESS_JACK in place:
            raise Invalid("jack-face-up")


def check_cards(cards: Iterable[Card]) -> None:
    for card, copies in Counter(cards).items():
        if card == JOKER:
            raise Invalid("joker-in-showdown")
        if copies > 1:
            raise Invalid("playing-card-twice", card=card)


def _check_hand(deal: Deal, seat: int, shown: Shown) -> None:
    player, dealt = seat + 1, deal.variant.pocket + shown.extra_card
    # One more than the variant deals is Security Cameras.
    if len(shown.pocket) not in (dealt, dealt + 1):
        raise Invalid("pocket-size", player=player, wanted=dealt, found=len(shown.pocket))
    if len(shown.open) != deal.variant.open:
        raise Invalid("open-size", player=player, wanted=deal.variant.open, found=len(shown.open))
    for card in (*shown.lock_pick, *shown.smoke_grenade):
        if card not in shown.pocket:
            raise Invalid("tool-card-not-held", player=player, card=card)
    if len(shown.lock_pick) > 1 or any(abs(step) != 1 for step in shown.lock_pick.values()):
        raise Invalid("lock-pick-step")
    if len(shown.smoke_grenade) > 2:
        raise Invalid("smoke-grenade-size")
    for card in shown.lock_pick:
        picked = shown.changed(card)
        hands = fives(shown.after_tools, deal.places(seat), omaha=deal.variant is OMAHA)
        if any(all(other[0] == picked[0] for other in five) for five in hands):
            raise Invalid("five-of-a-kind", card=card)
