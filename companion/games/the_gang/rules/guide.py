"""What the table does in one heist, step by step, for its exact mix. The words are `gang.step`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from companion.games.the_gang.rules import mix as cards
from companion.games.the_gang.rules.deal import BANANA_SPLIT, STUD, VOTE_OF_CHANGE
from companion.games.the_gang.rules.history import CHIP_COLOURS, ROUNDS
from companion.games.the_gang.rules.mix import Mix
from companion.games.the_gang.rules.state import SCANS, Heist

# These act whenever the crew likes. The other specialists act as soon as the pockets are dealt.
_ANY_TIME = (1, 2, 4)


@dataclass(frozen=True, slots=True)
class Instruction:
    key: str
    seat: int | None = None  # who does it, where the app knows
    values: Mapping[str, int | str] = field(default_factory=dict)
    card: str | None = None  # the words of the card that asks for it, such as "challenge.3"


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    steps: tuple[Instruction, ...]
    colour: str | None  # of its chips, unless they are out
    dark: frozenset[int]  # by their stars


@dataclass(frozen=True, slots=True)
class Guide:
    set_out: tuple[Instruction, ...]  # before the first heist
    hand: tuple[Instruction, ...]  # how one is made
    rounds: tuple[Round, ...]
    showdown: tuple[Instruction, ...]


def guide(mix: Mix, heist: Heist) -> Guide:
    rounds = tuple(
        Round(n, tuple(_steps(mix, heist, n)), chip_colour(heist, n), dark_chips(mix, heist, n))
        for n in ROUNDS
    )
    return Guide(tuple(_set_out(mix)), tuple(_hand(mix)), rounds, tuple(_showdown(mix, heist)))


def chip_colour(heist: Heist, number: int) -> str | None:
    return None if _chips_taken_out_by(heist, number) else CHIP_COLOURS[number]


def _chips_taken_out_by(heist: Heist, number: int) -> int | None:
    challenge = {1: cards.QUICK_ACCESS, 3: cards.HASTY_GETAWAY}.get(number)
    return challenge if challenge in heist.challenges else None


def dark_chips(mix: Mix, heist: Heist, number: int) -> frozenset[int]:
    colour = chip_colour(heist, number)
    if colour in (None, "red"):
        return frozenset()
    by_challenge = {cards.NOISE_SENSORS: 1, cards.VENTILATION_SHAFT: mix.players}
    dark = {stars for challenge, stars in by_challenge.items() if challenge in heist.challenges}
    if heist.dark_chip and heist.dark_chip.colour == colour:
        dark.add(heist.dark_chip.stars)
    return frozenset(stars for stars in dark if stars <= mix.players)


def _set_out(mix: Mix) -> Iterator[Instruction]:
    yield Instruction("out-deck-with-jokers" if "jokers" in mix.modules else "out-deck")
    yield Instruction("out-chips", values={"stars": mix.players})
    yield Instruction("out-gold", values={"n": mix.gold_to_win})
    yield Instruction("out-alarms", values={"n": mix.alarms_to_lose})
    if mix.mode != "basic":
        yield Instruction("out-challenges")
    if mix.specialists_follow_failure or "tools" in mix.modules:
        yield Instruction("out-specialists")
    for module in ("tools", "vaults"):
        if module in mix.modules:
            yield Instruction(f"out-{module}")
    if mix.dealer:
        yield Instruction("out-dealer-chip")


def _hand(mix: Mix) -> Iterator[Instruction]:
    yield Instruction(f"hand-{mix.variant.id}")
    if "jokers" in mix.modules:
        yield Instruction("hand-stacks")


def _steps(mix: Mix, heist: Heist, number: int) -> Iterator[Instruction]:
    if cards.BLACKOUT in heist.challenges and number > 1 and chip_colour(heist, number - 1):
        colour = CHIP_COLOURS[number - 1]
        yield Instruction("blackout", values={"colour": colour}, card=f"challenge.{cards.BLACKOUT}")
    if number == 1:
        yield from _pockets(mix, heist)
    yield from _face_up(mix, heist, number)
    if number == 1:
        yield from _specialists(mix, heist)
    if number == 2:
        yield from _redraws(mix, heist)
    if challenge := _chips_taken_out_by(heist, number):
        yield Instruction(
            "no-chips", None, {"colour": CHIP_COLOURS[number]}, f"challenge.{challenge}"
        )


def _pockets(mix: Mix, heist: Heist) -> Iterator[Instruction]:
    pocket = heist.pocket(mix)
    cameras = f"challenge.{cards.SECURITY_CAMERAS}" if pocket > mix.variant.pocket else None
    if mix.dealer:
        yield Instruction("dealer-chip", heist.dealer)
    key = "pockets-with-jokers" if "jokers" in mix.modules else "pockets"
    yield Instruction(key, values={"n": pocket}, card=cameras)
    if mix.dealer == "full-dealer":
        yield Instruction("dealer-hand", heist.dealer, {"n": pocket + mix.variant.board})


def _face_up(mix: Mix, heist: Heist, number: int) -> Iterator[Instruction]:
    if mix.variant is STUD:
        yield Instruction("stud")
    elif mix.variant is VOTE_OF_CHANGE:
        if number == 1:
            yield Instruction("whole-board")
        if number > 1 or not mix.skip_first_vote:
            yield Instruction("vote")
    elif number > 1:
        yield from (
            [Instruction("gaps")] if mix.variant is BANANA_SPLIT else _board(mix, heist, number)
        )


def _board(mix: Mix, heist: Heist, number: int) -> Iterator[Instruction]:
    laid = 3 if number == 2 else 1
    if mix.dealer is None:
        yield Instruction("board", values={"n": laid})
    elif mix.dealer == "full-dealer":
        yield Instruction("dealer-lays", heist.dealer, {"n": laid})
    else:
        moves = mix.dealer == "round-dealer"
        dealer = (heist.dealer + (number - 2) * moves) % mix.players
        yield Instruction("dealer-draws", dealer, {"drawn": laid + 1, "n": laid})
        if moves:
            yield Instruction("dealer-passes", (dealer + 1) % mix.players)


def _specialists(mix: Mix, heist: Heist) -> Iterator[Instruction]:
    if number := heist.specialist:
        key = "specialist-any-time" if number in _ANY_TIME else "specialist"
        yield Instruction(key, card=f"specialist.{number}")
    if cards.CON_ARTIST in heist.specialists and mix.dealer == "full-dealer":
        held = heist.pocket(mix) + mix.variant.board
        yield Instruction(
            "dealer-redraws", heist.dealer, {"n": held}, f"specialist.{cards.CON_ARTIST}"
        )


def _redraws(mix: Mix, heist: Heist) -> Iterator[Instruction]:
    redraws = {
        cards.MOTION_DETECTOR: ("court", 1),
        cards.LASER_TRIPWIRES: ("no-court", mix.players),
    }
    for challenge, (key, stars) in redraws.items():
        if challenge in heist.challenges:
            key = f"redraw-{key}" if chip_colour(heist, 1) else "no-redraw"
            yield Instruction(key, values={"stars": stars}, card=f"challenge.{challenge}")


def _showdown(mix: Mix, heist: Heist) -> Iterator[Instruction]:
    yield Instruction("show")
    yield from _hand(mix)
    if "tools" in mix.modules:
        yield Instruction("tools")
    for scan in heist.scans:
        yield Instruction(scan, card=f"challenge.{SCANS[scan]}")
