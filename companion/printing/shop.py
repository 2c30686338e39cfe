"""Everything that can be printed, and the job for an order."""

from functools import cache

from companion import catalog
from companion.errors import Invalid
from companion.printing.base import PrintKind
from companion.printing.calibration import Calibration
from companion.printing.choice import Choice
from companion.printing.job import Job
from companion.printing.labels import Labels
from companion.printing.order import Order, Venue
from companion.printing.signs import Signs
from companion.validation import excerpt


@cache
def print_kinds() -> dict[str, PrintKind]:
    """By id, with the whole games first."""
    kinds = [
        *(kind for game in catalog.GAMES for kind in game.print_kinds()),
        Signs(),
        Labels(),
        Calibration(),
    ]
    return {kind.id: kind for kind in sorted(kinds, key=lambda kind: not kind.has_backs)}


def make_job(order: Order, venue: Venue) -> Job:
    """Raises Invalid for an unknown kind, preset or piece, or for a sign with no address.

    The job has no pages only where new labels, or the last ones, were asked for and there are none.
    """
    if not (kind := print_kinds().get(order.kind)):
        raise Invalid("bad-value", field="kind", value=excerpt(order.kind))
    if order.have and order.have not in kind.presets:
        presets = ", ".join(kind.presets) or "–"
        raise Invalid("no-such-preset", value=excerpt(order.have), presets=presets)
    job = Job(kind, order, venue)
    choice = Choice(kind, kind.presets[order.preset] if order.preset else order.only)
    kind.add_pages(job, choice)
    choice.check()
    job.groups = choice.groups
    if not job.pages and not isinstance(kind, Labels):
        raise Invalid("no-print-address")
    return job
