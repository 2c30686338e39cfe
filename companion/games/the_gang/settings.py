"""The expansion's cards that the host copies from the box."""

from typing import Annotated, Literal

from pydantic import Field

from companion.validation import Model, Name, Number, Paragraphs


class Tool(Model):
    """One of the six tools that our source does not name. Blank until the host enters it."""

    name: Name = ""
    text: Annotated[Paragraphs, Field(max_length=400)] = ""


class Vault(Model):
    """The chip that a vault card turns dark. No stars: not entered yet."""

    colour: Literal["yellow", "orange"] = "yellow"
    stars: Annotated[Number, Field(ge=0, le=6)] = 0


class GangSettings(Model):
    tools: tuple[Tool, ...] = Field(
        default_factory=lambda: (Tool(),) * 6, min_length=6, max_length=6
    )
    vaults: tuple[Vault, ...] = Field(
        default_factory=lambda: (Vault(),) * 5, min_length=5, max_length=5
    )
