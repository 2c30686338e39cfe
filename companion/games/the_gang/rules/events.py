"""What can happen in The Gang, and a game's options."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from companion.games.the_gang.rules.mix import MODES, MODULES, TOOLS, UNNAMED_TOOLS
from companion.games.the_gang.rules.schemas import Gaps, Guesses, HandInput, LenientModel, Row
from companion.validation import Folded, Number, clean_text, look_up

MOST_SEEN = 40  # of the cards from earlier games that a rematch remembers


def _one_of(names: tuple[str, ...], code: str) -> BeforeValidator:
    return BeforeValidator(lambda value: look_up(value, {name: name for name in names}, code))


def _text(value: object) -> object:
    return clean_text(value) if isinstance(value, str) else value


Mode = Annotated[str, _one_of(MODES, "unknown-mode")]
Module = Annotated[str, _one_of(MODULES, "unknown-module")]
Tool = Annotated[str, _one_of(TOOLS, "unknown-tool")]
CardNumber = Annotated[Number, Field(ge=1, le=10)]
Seen = Annotated[tuple[CardNumber, ...], Field(max_length=MOST_SEEN)]
Text = Annotated[str, Field(max_length=1000), BeforeValidator(_text)]


class Chip(LenientModel):
    colour: Annotated[Literal["yellow", "orange"], Folded]
    stars: Annotated[Number, Field(ge=1, le=6)]


class VaultCard(LenientModel):
    chip: Chip | None = None


class ToolCard(LenientModel):
    name: Text = ""
    text: Text = ""


class Options(LenientModel):
    mode: Mode = "basic"
    modules: Annotated[tuple[Module, ...], Field(max_length=len(MODULES))] = ()
    specialists_with_tools: bool = False
    skip_first_vote: bool = False
    # What the host copied from the box, kept here so that a record stands alone.
    tool_cards: Annotated[tuple[ToolCard, ...], Field(max_length=len(UNNAMED_TOOLS))] | None = None
    vault_cards: Annotated[tuple[VaultCard, ...], Field(max_length=5)] | None = None
    # The stacks carry on from one game to the next.
    challenges_seen: Seen | None = None
    specialists_seen: Seen | None = None


class Draw(LenientModel):
    """Cards turned before a heist. A live move that names none asks the app to draw."""

    type: Literal["draw"] = "draw"
    challenges: Annotated[tuple[CardNumber, ...], Field(max_length=2)] | None = None
    specialist: CardNumber | None = None
    vault: VaultCard | None = None


class DealTools(LenientModel):
    """The app's secret deal: a tool for each seat, with null where the reader may not know it."""

    type: Literal["deal-tools"] = "deal-tools"
    tools: Annotated[tuple[Tool | None, ...], Field(max_length=6)] = ()
    burner_phone: tuple[CardNumber, CardNumber] | None = None


class UseTool(LenientModel):
    type: Literal["use-tool"] = "use-tool"
    seat: Number
    tool: Tool
    specialist: CardNumber | None = None  # whom the Burner Phone calls
    effect_due: bool | None = None  # the seat's hand must then bring the tool's change


class KeepTool(LenientModel):
    """Takes back a Lock Pick or Smoke Grenade that was announced, before its hand is shown."""

    type: Literal["keep-tool"] = "keep-tool"
    seat: Number


class RevealTools(LenientModel):
    """After the game, the table chooses to see the tools that were not used."""

    type: Literal["reveal-tools"] = "reveal-tools"


class RefuseDealer(LenientModel):
    type: Literal["refuse-dealer"] = "refuse-dealer"


class Chips(LenientModel):
    """Each seat's red chip."""

    type: Literal["chips"] = "chips"
    stars: Annotated[tuple[Number, ...], Field(max_length=20)]


class Guess(Guesses):
    type: Literal["guess"] = "guess"


class SeatHand(HandInput):
    seat: Number


class Show(Guesses):
    """The next hands in chip order: one, some or all. The first brings the face-up cards."""

    type: Literal["show"] = "show"
    board: Row | None = None
    gaps: Gaps | None = None
    hands: Annotated[tuple[SeatHand, ...], Field(max_length=20)]


class Outcome(LenientModel):
    """The table judged the heist by itself."""

    type: Literal["outcome"] = "outcome"
    success: bool


class Payout(LenientModel):
    """What the last heist gave, where a tool changed that."""

    type: Literal["payout"] = "payout"
    gold: Annotated[Number, Field(ge=0, le=5)]
    alarms: Annotated[Number, Field(ge=0, le=3)]


Event = (
    Draw
    | DealTools
    | UseTool
    | KeepTool
    | RevealTools
    | RefuseDealer
    | Chips
    | Guess
    | Show
    | Outcome
    | Payout
)
