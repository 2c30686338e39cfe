"""What the camera has to say, as codes and values. The words come from the catalogues."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.games.base import Setup
from companion.games.high_society.events import Bid, Discard, Pass, Reveal
from companion.games.log import Log
from companion.words import say


@dataclass(frozen=True, slots=True)
class Phrase:
    """The words at `camera.CODE`. The value `seat` gives `{name}`, and `colours` `{order}`."""

    code: str
    values: Mapping[str, object] = field(default_factory=dict)

    def said(self, lang: str, setup: Setup) -> str:
        seat = self.values.get("seat")
        name = setup.players[seat].label(seat, lang) if isinstance(seat, int) else ""
        colours = str(self.values.get("colours", "")).split()
        order = " → ".join(say(f"colour.{colour}", lang) for colour in colours)
        return say(f"camera.{self.code}", lang, name=name, order=order, **self.values)


@dataclass(frozen=True, slots=True)
class Question:
    key: str
    asks: Phrase
    choices: Mapping[str, Phrase]  # by answer, the likeliest first


class Unsure(Exception):
    """The reading cannot go on before this is answered."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.key)
        self.question = question


@dataclass(slots=True)
class Prompts:
    """One reading's notices and open question, and all the answers so far."""

    answers: dict[str, str]
    notices: list[Phrase] = field(default_factory=list)
    question: Question | None = None

    def tell(self, code: str, **values: object) -> None:
        if (notice := Phrase(f"notice.{code}", values)) not in self.notices:
            self.notices.append(notice)

    def need(self, question: Question) -> str:
        if self.answers.get(question.key) not in question.choices:
            raise Unsure(question)
        return self.answers[question.key]

    def wonder(self, question: Question) -> None:
        """For a question that the game need not wait for."""
        if question.key not in self.answers:
            self.question = self.question or question


def story(log: Log, last: int = 0) -> list[Phrase]:
    """A line for each move so far and each lot that was taken, or only the `last` few."""
    lines = []
    for step in log.steps()[-last:]:
        assert step.before
        event, state = step.event, step.state
        if isinstance(event, Reveal | Discard):
            lines.append(Phrase(f"story.{event.type}", event.model_dump()))
        elif isinstance(event, Bid):
            lines.append(Phrase("story.bid", {"seat": event.seat, "amount": state.high_bid}))
        elif isinstance(event, Pass):
            lines.append(Phrase("story.pass", {"seat": event.seat}))
        for auction in state.auctions[len(step.before.state.auctions) :]:
            lines.append(Phrase("story.taken", {"seat": auction.taker, "card": auction.card}))
    return lines[-last:]
