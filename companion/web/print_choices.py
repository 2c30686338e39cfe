"""The print shop's choices that go with a person's printer, which their browser keeps."""

from flask import Response, request

from companion.printing.order import BACKS, PAPERS
from companion.web.guards import remember
from companion.words import LANGUAGES

COOKIE = "tableside-print"
# Each with its values, in the order that the form shows them.
CHOICES = {
    "paper": PAPERS,
    "language": LANGUAGES,
    "backs": BACKS,
    "plain": ("1", "0"),
    "square_chips": ("1", "0"),
    "stock": ("0", "1"),
}


def kept_choices() -> dict[str, str]:
    pairs = (pair.partition(":")[::2] for pair in request.cookies.get(COOKIE, "").split("|"))
    return {name: value for name, value in pairs if value in CHOICES.get(name, ())}


def keep_choices(response: Response) -> Response:
    """Adds those of this request to the earlier ones."""
    made = {name: value for name, value in request.args.items() if value in CHOICES.get(name, ())}
    if made:
        pairs = (kept_choices() | made).items()
        remember(response, COOKIE, "|".join(map(":".join, pairs)))
    return response
