"""What the camera has to say, as codes and values."""

from dataclasses import dataclass, field

from companion.camera.follower import Phrase, Question
from companion.engine.log import Log
from companion.games.high_society.rules.events import Bid, Discard, Pass, Reveal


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


def yes_or_no(likelier: str) -> dict[str, Phrase]:
    return {answer: Phrase(f"choice.{answer}") for answer in (likelier, "yes", "no")}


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
