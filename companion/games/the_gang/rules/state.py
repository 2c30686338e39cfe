"""Where a game of The Gang stands, and how one heist leads to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from companion.games.the_gang.rules.deal import Deal
from companion.games.the_gang.rules.events import Chip, Options, VaultCard
from companion.games.the_gang.rules.mix import FINGERPRINT_SCAN, RETINA_SCAN, SECURITY_CAMERAS, Mix
from companion.games.the_gang.rules.verdict import Verdict

SCANS = {"retina_scan": RETINA_SCAN, "fingerprint_scan": FINGERPRINT_SCAN}


@dataclass(frozen=True, slots=True)
class Due:
    """The cards that must be turned before a heist can start."""

    challenges: int = 0
    specialist: bool = False
    vault: bool = False

    def __bool__(self) -> bool:
        return bool(self.challenges or self.specialist or self.vault)


@dataclass(frozen=True, slots=True)
class Heist:
    number: int
    dealer: int
    due: Due = Due()
    begun: bool = False  # anything has happened since the last heist ended
    challenges: tuple[int, ...] = ()
    specialist: int | None = None
    called: int | None = None  # the specialist whom the Burner Phone called
    dark_chip: Chip | None = None
    deal: Deal | None = None  # from the red chips on
    # Once it is over. A heist that the table judged by itself has no verdict.
    verdict: Verdict | None = None
    success: bool = False
    gold: int = 0
    alarms: int = 0

    @property
    def specialists(self) -> set[int]:
        return {number for number in (self.specialist, self.called) if number}

    @property
    def scans(self) -> list[str]:
        return [scan for scan, challenge in SCANS.items() if challenge in self.challenges]

    @property
    def showing(self) -> bool:
        return self.deal is not None and bool(self.deal.hands)

    def pocket(self, mix: Mix) -> int:
        return mix.variant.pocket + (SECURITY_CAMERAS in self.challenges)


@dataclass(frozen=True, slots=True)
class Used:
    tool: str
    heist: int
    effect_due: bool = False


@dataclass(frozen=True, slots=True)
class State:
    mix: Mix
    options: Options
    heist: Heist  # the one being played; once the game is over, the one that never came
    past: tuple[Heist, ...] = ()
    lasting: int | None = None  # Professional's challenge for the whole game
    challenges_seen: tuple[int, ...] = ()
    specialists_seen: tuple[int, ...] = ()
    vaults_seen: tuple[VaultCard, ...] = ()
    # Secret, and only where the app dealt the tools.
    tools: tuple[str | None, ...] = ()
    burner_phone: tuple[int, ...] = ()
    used: Mapping[int, Used] = field(default_factory=dict)  # by seat
    revealed: bool = False

    @property
    def gold(self) -> int:
        return sum(heist.gold for heist in self.past)

    @property
    def alarms(self) -> int:
        return sum(heist.alarms for heist in self.past)

    @property
    def lost(self) -> bool:
        return self.alarms >= self.mix.alarms_to_lose

    @property
    def won(self) -> bool:
        return self.gold >= self.mix.gold_to_win and not self.lost

    @property
    def over(self) -> bool:
        return self.won or self.lost

    def with_heist(self, heist: Heist) -> "State":
        return replace(self, heist=heist)


def begin(mix: Mix, options: Options, dealer: int) -> State:
    due = Due(challenges={"professional": 1, "master-thief": 2}.get(mix.mode, 0))
    return State(
        mix,
        options,
        Heist(1, dealer, due),
        challenges_seen=options.challenges_seen or (),
        specialists_seen=options.specialists_seen or (),
    )


def close_heist(state: State, success: bool, verdict: Verdict | None = None) -> State:
    """Moves the gold or the alarm, and says what the next heist needs."""
    mix = state.mix
    gold, alarms = int(success), int(not success)
    done = replace(state.heist, verdict=verdict, success=success, gold=gold, alarms=alarms)
    if mix.mode == "master-thief":
        kept, challenges = [max(done.challenges)], 1
    else:
        kept = [state.lasting] if state.lasting else []
        challenges = int(success and mix.mode != "basic")
    due = Due(
        challenges,
        specialist=not success and mix.specialists_follow_failure,
        vault=success and "vaults" in mix.modules,
    )
    # A round-by-round dealer has passed the chip on after rounds 2, 3 and 4.
    dealer = (done.dealer + (3 if mix.dealer == "round-dealer" else 1)) % mix.players
    heist = Heist(done.number + 1, dealer, due, challenges=tuple(kept))
    return replace(state, past=(*state.past, done), heist=heist)
