"""The tips that a table of The Gang needs now. Their words are `gang.tip`."""

from collections.abc import Iterator, Sequence

from companion.games.the_gang.rules.deal import HOLDEM
from companion.games.the_gang.rules.guide import dark_chips
from companion.games.the_gang.rules.history import ROUNDS
from companion.games.the_gang.rules.mix import Mix
from companion.games.the_gang.rules.state import Heist
from companion.games.the_gang.rules.view import GangView
from companion.web.coach import Tip

MOST = 2


def tips(view: GangView) -> list[Tip]:
    if view.over:
        return []
    return [*_tool_used(view), *(_showdown(view) if view.heist.deal else _rounds(view))][:MOST]


def _tip(name: str, anchor: str, **values: object) -> Tip:
    return Tip(f"gang.tip.{name}", anchor, values)


def _tool_used(view: GangView) -> Iterator[Tip]:
    used = view.tools.used.values() if view.tools else ()
    if min((use.heist for use in used), default=None) == view.heist.number:
        yield _tip("tool-used", "tools")


def _showdown(view: GangView) -> Iterator[Tip]:
    if any(heist.deal for heist in view.past):
        return
    yield _tip("showdown", "showdown")
    # The face-up cards go in with the first hand, but in Stud with every hand.
    if "jokers" in view.mix.modules and (view.mix.variant.open or not view.heist.showing):
        yield _tip("stack", "jokers-board")


def _rounds(view: GangView) -> list[Tip]:
    """Each tip comes in one heist. One that finds no room waits for the next where it applies."""
    given: set[str] = set()
    for at, heist in enumerate((*view.past, view.heist)):
        due = [*_score(view.mix, view.past[:at]), *_in_play(view.mix, heist)]
        fresh = [tip for tip in due if tip.key not in given][:MOST]
        given.update(tip.key for tip in fresh)
    return fresh


def _score(mix: Mix, past: Sequence[Heist]) -> Iterator[Tip]:
    gold, alarms = sum(heist.gold for heist in past), sum(heist.alarms for heist in past)
    if alarms == mix.alarms_to_lose - 1:
        yield _tip("last-alarm", "end")
    elif alarms and past[-1].alarms:
        yield _tip("alarm", "end", alarms=mix.alarms_to_lose)
    if gold == mix.gold_to_win - 1:
        yield _tip("last-bar", "end")


def _in_play(mix: Mix, heist: Heist) -> Iterator[Tip]:
    """What lasts one heist comes before what will still be there in the next."""
    if heist.number == 1:
        yield _tip("chips", "chips", stars=mix.players)
    if any(dark_chips(mix, heist, number) for number in ROUNDS):
        yield _tip("dark-chip", "dark-chips")
    if heist.specialists or heist.due.specialist:
        yield _tip("specialist", "specialists")
    if heist.challenges or heist.due.challenges:
        yield _tip("challenge", "challenges")
    if "jokers" in mix.modules:
        yield _tip("jokers", "jokers")
    if mix.variant is not HOLDEM:
        yield _tip(mix.variant.id, mix.variant.id)
    if mix.dealer:
        yield _tip("dealer", mix.dealer)
    if "tools" in mix.modules:
        yield _tip("tools", "tools")
