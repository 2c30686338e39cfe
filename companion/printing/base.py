"""A kind of print: one tab of the print shop, and one KIND of `tableside print`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING

from companion.store.settings import Settings
from companion.validation import fold
from companion.words import say

if TYPE_CHECKING:
    from companion.printing.choice import Choice
    from companion.printing.job import Job
    from companion.printing.order import Order


class PrintKind(ABC):
    """Its words are at `print.kind.ID` and `shop.about.ID`, and a preset's at
    `shop.have.PRESET` and `shop.gives.ID.PRESET`.
    """

    id: str
    # The groups that `--only` can name, each with the cards in it that can be reprinted singly.
    groups: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    # What a person may have, the likeliest first, each with the groups or pieces left to print.
    presets: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    # The order's fields that only some kinds heed, each with the groups that it changes.
    options: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    has_backs = False
    has_art = True  # which "save ink" turns into line drawings
    host_only = False
    needs_address = False  # it is useless without its QR codes

    @abstractmethod
    def add_pages(self, job: "Job", choice: "Choice") -> None: ...

    def idle_option(self, order: "Order") -> str:
        """The first option that the order sets, though this kind has nothing that it changes."""
        asked = (name for name in ("plain", "square_chips", "blanks") if getattr(order, name))
        return next((name for name in asked if name not in self.options), "")

    def piece_id(self, typed: str) -> str:
        """The piece or group that a person means by this. It may raise Invalid."""
        return fold(typed)

    def group_label(self, group: str, lang: str) -> str:
        return say(f"shop.group.{group}", lang)

    def card_label(self, card: str, settings: Settings, lang: str) -> str:
        """Where this is empty, the shop shows the card's picture instead."""
        return ""
