"""Tools of the Trade: dealt in secret, and used once in the whole game."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from companion.engine.rules import Seats
from companion.errors import Forbidden, Illegal
from companion.games.the_gang.rules.deal import Shown
from companion.games.the_gang.rules.events import DealTools, ToolCard, UseTool
from companion.games.the_gang.rules.mix import (
    BURNER_PHONE,
    GOGGLES,
    LOCK_PICK,
    NAMED_TOOLS,
    NUMBERS,
    SHOWDOWN_TOOLS,
    SMOKE_GRENADE,
    UNNAMED_TOOLS,
    named,
)
from companion.games.the_gang.rules.state import State, Used


def host_tools(state: State) -> dict[str, ToolCard]:
    """The unnamed tools that the host has copied from the box."""
    cards = zip(UNNAMED_TOOLS, state.options.tool_cards or (), strict=False)
    return {tool: card for tool, card in cards if card.name}


def most_players_with_texts(cards: Sequence[ToolCard]) -> int:
    """How many players `shuffle` can serve with no chance of a tool whose text is unknown."""
    entered = [card for card in cards if card.name]
    return len(NAMED_TOOLS) + len(entered) if all(card.text for card in entered) else 0


def may_deal(state: State) -> bool:
    begun = state.past or state.heist.deal or state.used
    return "tools" in state.mix.modules and not (state.tools or begun)


def shuffle(state: State, secret: str) -> DealTools:
    """Deals the tools. One whose text is unknown is dealt only if there are too few others."""
    rng, players = Random(f"{secret} tools"), state.mix.players
    known = [*NAMED_TOOLS, *host_tools(state)]
    blank = [tool for tool in UNNAMED_TOOLS if tool not in known]
    tools = rng.sample(known + blank[: max(0, players - len(known))], players)
    first, second = rng.sample(NUMBERS, 2)
    called = (first, second) if BURNER_PHONE in tools else None
    return DealTools(tools=tuple(tools), burner_phone=called)


def deal(state: State, event: DealTools) -> State:
    require_tools(state)
    if not may_deal(state):
        raise Illegal("tools-dealt-at-start")
    known = [tool for tool in event.tools if tool]
    if len(event.tools) != state.mix.players or len(set(known)) < len(known):
        raise Illegal("one-tool-each")
    called = event.burner_phone or ()
    if called and (BURNER_PHONE not in known or len(set(called)) < 2):
        raise Illegal("burner-phone-draws-two")
    return replace(state, tools=event.tools, burner_phone=called)


def visible(state: State, seats: Seats) -> tuple[str | None, ...]:
    """The app's deal as these seats know it. The Burner Phone is shown at the start."""
    return tuple(
        tool
        if state.revealed or seat in seats or seat in state.used or tool == BURNER_PHONE
        else None
        for seat, tool in enumerate(state.tools)
    )


def visible_specialists(state: State, seats: Seats) -> tuple[int, ...]:
    holder = state.tools.index(BURNER_PHONE) if BURNER_PHONE in state.tools else None
    return state.burner_phone if state.revealed or holder in seats else ()


def reveal(state: State) -> State:
    if not (state.over and state.tools) or state.revealed:
        raise Illegal("no-tools-to-reveal")
    return replace(state, revealed=True)


def guard(state: State, seat: int, seats: Seats) -> None:
    """Refuses a secret tool to all but its holder, since even a rule's refusal would reveal it."""
    if state.tools and seat not in seats and seat not in state.used:
        raise Forbidden("not-your-tool")


def use(state: State, event: UseTool) -> State:
    heist = state.heist
    if event.seat in state.used:
        raise Illegal("tool-spent")
    state = _spend(state, event.seat, Used(event.tool, heist.number, bool(event.effect_due)))
    if event.tool in (GOGGLES, BURNER_PHONE) and heist.showing:
        raise Illegal("tool-before-showdown", tool=named(event.tool))
    if event.tool in SHOWDOWN_TOOLS and (not heist.deal or event.seat in heist.deal.hands):
        raise Illegal("tool-as-you-show", tool=named(event.tool))
    if event.effect_due and event.tool not in SHOWDOWN_TOOLS:
        raise Illegal("tool-changes-no-card")
    if (event.tool == BURNER_PHONE) != (event.specialist is not None):
        raise Illegal("burner-phone-calls-one")
    if event.specialist is None:
        return state
    if state.burner_phone and event.specialist not in state.burner_phone:
        raise Illegal("specialist-not-drawn")
    return state.with_heist(replace(heist, called=event.specialist))


def announced(state: State) -> dict[int, str]:
    """The tools, by seat, that have been announced for a hand that is still to be shown."""
    waiting = state.heist.deal.waiting if state.heist.deal else []
    return {
        seat: used.tool
        for seat, used in state.used.items()
        if seat in waiting and used.heist == state.heist.number and used.tool in SHOWDOWN_TOOLS
    }


def keep(state: State, seat: int) -> State:
    if seat not in announced(state):
        raise Illegal("no-tool-announced")
    return replace(state, used={other: used for other, used in state.used.items() if other != seat})


def play_with_hand(state: State, seat: int, shown: Shown) -> State:
    """Spends the tool that changes this hand, unless it was spent by announcing it."""
    changes = {LOCK_PICK: shown.lock_pick, SMOKE_GRENADE: shown.smoke_grenade}
    promised = announced(state).get(seat)
    for tool in SHOWDOWN_TOOLS:
        if changes[tool] and tool != promised:
            state = _spend(state, seat, Used(tool, state.heist.number))
    if promised and state.used[seat].effect_due and not changes[promised]:
        raise Illegal("tool-effect-due", tool=named(promised))
    return state


def _spend(state: State, seat: int, used: Used) -> State:
    require_tools(state)
    if seat in state.used:
        raise Illegal("tool-spent")
    if any(other.tool == used.tool for other in state.used.values()):
        raise Illegal("tool-used-by-another")
    if state.tools and state.tools[seat] not in (used.tool, None):
        raise Illegal("tool-not-held")
    return replace(state, used={**state.used, seat: used})


def require_tools(state: State) -> None:
    if "tools" not in state.mix.modules:
        raise Illegal("module-not-in-play", module=named("tools"))
