"""What the host has added to the rules."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class House:
    name: str = ""
    shelves: dict[str, str] = field(default_factory=dict)
    rules: dict[str, str] = field(default_factory=dict)
    tools: dict[str, tuple[str, str]] = field(default_factory=dict)
    vaults: tuple[str, ...] = ()
