"""A game's mode and modules: which go together, and what they add up to."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

from companion.errors import Invalid
from companion.games.the_gang.rules.cards import DECK
from companion.games.the_gang.rules.deal import HOLDEM, VARIANTS, VOTE_OF_CHANGE, Variant

PLAYERS = range(3, 7)
MODES = ("basic", "advanced", "professional", "master-thief")
POKER_VARIANTS = ("omaha", "stud", "banana-split", "vote-of-change")
DEALERS = ("full-dealer", "round-dealer", "fixed-dealer")
MODULES = ("jokers", *POKER_VARIANTS, "tools", "vaults", *DEALERS)
WITHOUT_FLOP = ("stud", "banana-split", "vote-of-change")

NUMBERS = range(1, 11)  # of the challenges, and of the specialists
QUICK_ACCESS, NOISE_SENSORS, MOTION_DETECTOR, RETINA_SCAN, HASTY_GETAWAY = range(1, 6)
VENTILATION_SHAFT, LASER_TRIPWIRES, BLACKOUT, FINGERPRINT_SCAN, SECURITY_CAMERAS = range(6, 11)
HACKER, COORDINATOR, JACK, CON_ARTIST, MUSCLE = 5, 6, 7, 9, 10

GOGGLES, SMOKE_GRENADE, LOCK_PICK, BURNER_PHONE = NAMED_TOOLS = (
    "night-vision-goggles",
    "smoke-grenade",
    "lock-pick",
    "burner-phone",
)
UNNAMED_TOOLS = tuple(f"tool-{number}" for number in range(5, 11))
TOOLS = NAMED_TOOLS + UNNAMED_TOOLS
SHOWDOWN_TOOLS = (LOCK_PICK, SMOKE_GRENADE)  # which change a hand as it is shown


@dataclass(frozen=True, slots=True)
class Mix:
    players: int
    mode: str = "basic"
    modules: tuple[str, ...] = ()
    specialists_with_tools: bool = False
    skip_first_vote: bool = False

    @property
    def variant(self) -> Variant:
        return next((VARIANTS[name] for name in self.modules if name in VARIANTS), HOLDEM)

    @property
    def dealer(self) -> str | None:
        return next((name for name in self.modules if name in DEALERS), None)

    @property
    def gold_to_win(self) -> int:
        return 5 if "vaults" in self.modules else 3

    @property
    def alarms_to_lose(self) -> int:
        return 2 if self.mode == "master-thief" else 3

    @property
    def specialists_follow_failure(self) -> bool:
        wanted = self.specialists_with_tools or "tools" not in self.modules
        return wanted and self.mode in ("advanced", "professional")

    @property
    def has_quick_access(self) -> bool:
        return self.mode not in ("professional", "master-thief")

    @property
    def challenges(self) -> tuple[int, ...]:
        """The challenges that can be played. Two of them look at a flop."""
        flop = not set(self.modules) & set(WITHOUT_FLOP)
        return tuple(n for n in NUMBERS if flop or n not in (MOTION_DETECTOR, LASER_TRIPWIRES))


def named(card: int | str) -> str:
    """A card or module as a refusal quotes it: its words keep the name at `ID.name`."""
    return f"{card}.name"


def check_mix(mix: Mix) -> None:
    for first, second in combinations(sorted(mix.modules, key=MODULES.index), 2):
        if reason := clash(first, second):
            raise Invalid(reason, first=named(first), second=named(second))
    if (needed := most_cards(mix)) > len(DECK):
        raise Invalid("too-few-cards", players=mix.players, needed=needed, deck=len(DECK))


def clash(first: str, second: str) -> str | None:
    """Why two modules cannot be played together, as an error code."""
    pair = {first, second}
    if pair <= set(POKER_VARIANTS):
        return "two-variants"
    if pair <= set(DEALERS):
        return "two-dealers"
    if pair & set(DEALERS) and pair & set(WITHOUT_FLOP):
        return "dealer-needs-flop"
    return None


@cache
def most_cards(mix: Mix) -> int:
    """The most cards that one heist can take from the deck."""
    # Each pair is (challenges, specialists) in play at once: after a success, after a failure.
    lasting = {"professional": 1, "master-thief": 2}.get(mix.mode, 0)
    loads = [(lasting + (mix.mode in ("advanced", "professional")), 0)]
    loads += [(lasting, 1)] * mix.specialists_follow_failure
    burner = "tools" in mix.modules
    return max(
        _cards_used(mix, challenges, specialists)
        for at_once, helpers in loads
        for challenges, specialists in product(
            combinations(mix.challenges, at_once), combinations(NUMBERS, helpers + burner)
        )
    )


def _cards_used(mix: Mix, challenges: tuple[int, ...], specialists: tuple[int, ...]) -> int:
    variant, full_dealer = mix.variant, mix.dealer == "full-dealer"
    pocket = variant.pocket + (SECURITY_CAMERAS in challenges)
    used = mix.players * (pocket + variant.open + variant.gap) + variant.board
    if variant is VOTE_OF_CHANGE:  # every vote may be a tie of all who point
        used += (4 - mix.skip_first_vote) * min(mix.players, variant.board)
    if mix.dealer and not full_dealer:
        used += 3  # the dealer's discards
    if "jokers" in mix.modules:
        used += 2  # each joker costs one more ordinary card
    if {MOTION_DETECTOR, LASER_TRIPWIRES} & set(challenges):  # a flop sets off only one of them
        used += pocket + 2 * full_dealer
    if CON_ARTIST in specialists and full_dealer:
        used += pocket + variant.board
    return used + (HACKER in specialists)
