"""Tips on a table page, each shown when its rule first matters. A phone may turn them off."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from flask import Blueprint, request

blueprint = Blueprint("coach", __name__)


@dataclass(frozen=True)
class Tip:
    key: str  # of its words
    anchor: str  # of the rule on the rules page
    values: Mapping[str, object] = field(default_factory=dict)


@blueprint.app_template_global()
def tips_cookie(game: str) -> str:
    """static/coach.js sets it. Each game has its own, since a guest may know only one."""
    return f"tableside-tips-{game}"


@blueprint.app_template_global()
def wants_tips(game: str) -> bool:
    return request.cookies.get(tips_cookie(game)) != "off"
