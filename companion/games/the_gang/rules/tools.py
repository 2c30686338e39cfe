"""Tools of the Trade: dealt in secret, and used once in the whole game."""

from dataclasses import replace
from random import Random

from companion.engine.rules import Seats
from companion.errors import Forbidden, Illegal
from companion.games.the_gang.rules.events import DealTools, ToolCard, UseTool
from companion.games.the_gang.rules.mix import (
    BURNER_PHONE,
    GOGGLES,
    LOCK_PICK,
    NAMED_TOOLS,
    NUMBERS,
    SMOKE_GRENADE,
    UNNAMED_TOOLS,
    named,
)
from companion.games.the_gang.rules.state import State, Used


def host_tools(state: State) -> dict[str, ToolCard]:
    """The unnamed tools that the host has copied from the box."""
    cards = zip(UNNAMED_TOOLS, state.options.tool_cards or (), strict=False)
    return {tool: card for tool, card in cards if card.name}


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
        tool if state.over or seat in seats or seat in state.used or tool == BURNER_PHONE else None
        for seat, tool in enumerate(state.tools)
    )


def visible_specialists(state: State, seats: Seats) -> tuple[int, ...]:
    holder = state.tools.index(BURNER_PHONE) if BURNER_PHONE in state.tools else None
    return state.burner_phone if state.over or holder in seats else ()


def guard(state: State, seat: int, seats: Seats) -> None:
    """Refuses a secret tool to all but its holder, since even a rule's refusal would reveal it."""
    if state.tools and seat not in seats and seat not in state.used:
        raise Forbidden("not-your-tool")


def use(state: State, event: UseTool) -> State:
    heist = state.heist
    if event.seat in state.used:
        raise Illegal("tool-spent")
    state = spend(state, event.seat, event.tool)
    if event.tool in (GOGGLES, BURNER_PHONE) and heist.showing:
        raise Illegal("tool-before-showdown", tool=named(event.tool))
    if event.tool in (LOCK_PICK, SMOKE_GRENADE) and (
        not heist.deal or event.seat in heist.deal.hands
    ):
        raise Illegal("tool-as-you-show", tool=named(event.tool))
    if (event.tool == BURNER_PHONE) != (event.specialist is not None):
        raise Illegal("burner-phone-calls-one")
    if event.specialist is None:
        return state
    if state.burner_phone and event.specialist not in state.burner_phone:
        raise Illegal("specialist-not-drawn")
    return state.with_heist(replace(heist, called=event.specialist))


def spend(state: State, seat: int, tool: str) -> State:
    """Marks the tool used, unless this seat has announced it in this heist already."""
    require_tools(state)
    used = Used(tool, state.heist.number)
    if state.used.get(seat) == used:
        return state
    if seat in state.used:
        raise Illegal("tool-spent")
    if any(other.tool == tool for other in state.used.values()):
        raise Illegal("tool-used-by-another")
    if state.tools and state.tools[seat] not in (tool, None):
        raise Illegal("tool-not-held")
    return replace(state, used={**state.used, seat: used})


def require_tools(state: State) -> None:
    if "tools" not in state.mix.modules:
        raise Illegal("module-not-in-play", module=named("tools"))
