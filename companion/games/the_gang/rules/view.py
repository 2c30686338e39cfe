"""Who may see what. The only secrets are the tools that the app dealt."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.engine.rules import Seats
from companion.games.the_gang.rules import draws, tools
from companion.games.the_gang.rules import mix as cards
from companion.games.the_gang.rules.events import ToolCard, VaultCard
from companion.games.the_gang.rules.guide import Guide, chip_colour, guide
from companion.games.the_gang.rules.history import ROUNDS, Standing, standings
from companion.games.the_gang.rules.mix import Mix
from companion.games.the_gang.rules.state import Heist, State, Used
from companion.games.the_gang.rules.verdict import Verdict, judge

_CHANGE_POCKETS = (cards.HACKER, cards.COORDINATOR, cards.JACK, cards.CON_ARTIST)


@dataclass(frozen=True, slots=True)
class ToolsView:
    may_deal: bool
    has_texts: bool  # for every tool that the app might deal
    dealt: tuple[str | None, ...]  # by seat; None where it is secret
    own: tuple[int, ...]  # the seats whose tool this phone may look at and play
    burner_phone: tuple[int, ...]
    used: Mapping[int, Used]
    announced: Mapping[int, str]
    revealed: bool
    cards: Mapping[str, ToolCard]


@dataclass(frozen=True, slots=True)
class GangView:
    mix: Mix
    gold: int
    alarms: int
    over: bool
    won: bool
    heist: Heist
    lasting: int | None
    guide: Guide
    so_far: Verdict | None  # on the hands shown in this heist
    past: tuple[Heist, ...]
    standings: tuple[Standing, ...]  # of the last heist
    challenge_stack: draws.Stack
    specialist_stack: draws.Stack
    vault_stack: tuple[VaultCard, ...]
    tools: ToolsView | None


def view(state: State, seats: Seats) -> GangView:
    heist = state.heist
    return GangView(
        state.mix,
        state.gold,
        state.alarms,
        state.over,
        state.won,
        heist,
        state.lasting,
        guide(state.mix, heist),
        judge(heist.deal) if heist.deal and heist.showing else None,
        state.past,
        tuple(known_standings(state.past[-1])) if state.past else (),
        draws.challenge_stack(state),
        draws.specialist_stack(state),
        tuple(draws.vault_stack(state)),
        _tools(state, seats) if "tools" in state.mix.modules else None,
    )


def _tools(state: State, seats: Seats) -> ToolsView:
    return ToolsView(
        tools.may_deal(state),
        state.mix.players <= tools.most_players_with_texts(state.options.tool_cards or ()),
        tools.visible(state, seats),
        tuple(seat for seat in sorted(seats) if state.tools and seat not in state.used),
        tools.visible_specialists(state, seats),
        state.used,
        tools.announced(state),
        state.revealed,
        tools.host_tools(state),
    )


def known_standings(heist: Heist) -> list[Standing]:
    """The rounds that had chips, and whose pockets were the ones shown at the end."""
    if heist.verdict is None:
        return []
    deal, first = heist.verdict.deal, ROUNDS[0]
    court = any(card[0] in "JQK" for place in deal.board[:3] for card in place)
    if (cards.MOTION_DETECTOR if court else cards.LASER_TRIPWIRES) in heist.challenges:
        first = ROUNDS[1]
    # Nobody says in which round a called specialist came, or an extra card.
    if heist.called in _CHANGE_POCKETS or any(hand.extra_card for hand in deal.hands.values()):
        first = ROUNDS[-1]
    return [
        standing
        for standing in standings(heist.verdict)
        if standing.round >= first and chip_colour(heist, standing.round)
    ]
