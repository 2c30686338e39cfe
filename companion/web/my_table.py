"""The permanent table that a phone sits at.

A link names it with `?table=CODE`, and a cookie keeps it for the ways that no link of ours covers,
such as a code on a shelf card. An empty `?table=` leaves the table.
"""

from flask import Flask, Response, g, request

from companion.store.tables import Table, TableStore
from companion.web.context import cafe

COOKIE = "tableside-table"  # the table's code, a dot, and the game there that was passed over
KEPT_SECONDS = 3 * 60 * 60


def install(app: Flask) -> None:
    app.add_template_global(my_table)
    app.after_request(_keep)


def my_table() -> Table | None:
    code = request.args.get("table", _kept()[0])
    return TableStore(cafe().database).by_code(code) if code else None


def sit_at(table: Table, passing_over: str = "") -> None:
    """`passing_over` is a game there that this guest was shown, and may choose not to join."""
    g.table_cookie = f"{table.code}.{passing_over}"


def passed_over(game_id: str) -> bool:
    return _kept()[1] == game_id


def _kept() -> tuple[str, str]:
    code, _, game_id = request.cookies.get(COOKIE, "").partition(".")
    return code, game_id


def _keep(response: Response) -> Response:
    # A page that refreshes itself in an old tab says nothing of where the phone is.
    if response.mimetype != "text/html" or "X-Live" in request.headers:
        return response
    named = request.args.get("table")
    if named == "":
        response.delete_cookie(COOKIE)
    elif named and response.status_code == 200 and named != _kept()[0] and (table := my_table()):
        sit_at(table)
    if "table_cookie" in g:
        response.set_cookie(COOKIE, g.table_cookie, KEPT_SECONDS, httponly=True, samesite="Lax")
    return response
