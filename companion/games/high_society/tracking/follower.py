"""The auction tracker as the shared camera code uses it."""

from companion.camera.follower import Filming, Phrase
from companion.engine.log import Log
from companion.engine.rules import Json, Setup
from companion.games.high_society.tracking.evidence import lacks_money
from companion.games.high_society.tracking.outlines import outlines
from companion.games.high_society.tracking.prompts import story
from companion.games.high_society.tracking.seating import seating
from companion.games.high_society.tracking.tracker import Tracker


class AuctionFollower(Tracker):
    def __init__(self, setup: Setup, filming: Filming) -> None:
        self._lots_only = lacks_money(filming.readable, setup)
        counts_money = not (self._lots_only or filming.photo)
        super().__init__(
            setup,
            self._lots_only,
            filming.photo,
            counts_money=counts_money,
            after_a_game=filming.after_a_game,
        )

    @property
    def state(self) -> str:
        return "blind" if self.table.blind else "lots-only" if self._lots_only else "following"

    def seating(self) -> tuple[str, ...] | None:
        return seating(self.table)

    def preview(self, lang: str) -> Json:
        return {"size": self.table.size, "cards": outlines(self.table, lang)}

    def moves(self, log: Log, last: int) -> list[Phrase]:
        return story(log, last)
