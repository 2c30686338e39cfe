"""Adding and changing the permanent tables."""

from typing import Annotated

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue
from pydantic import Field

from companion import qr
from companion.store.tables import MOST_TABLES, TableStore
from companion.validation import Model, Number, validate
from companion.web.context import cafe, public_url_for
from companion.web.host.forms import done, refused_on

blueprint = Blueprint("tables", __name__, url_prefix="/host")


class _Numbered(Model):
    count: Annotated[Number, Field(ge=1, le=MOST_TABLES)]


def _store() -> TableStore:
    return TableStore(cafe().database)


@blueprint.get("/tables")
def tables() -> str:
    return render_template("host/tables.html", tables=_store().all(), most=MOST_TABLES)


@blueprint.get("/tables/<int:table_id>/code.svg")
def table_code(table_id: int) -> Response:
    address = public_url_for("tents.table", code=_store().get(table_id).code)
    return Response(qr.svg(address), mimetype="image/svg+xml")


@blueprint.post("/tables")
@refused_on(tables)
def add_tables() -> ResponseReturnValue:
    if "count" in request.form:
        _store().add_numbered(validate(_Numbered, {"count": request.form["count"]}).count)
    else:
        _store().add(request.form.get("name", ""))
    return done("tables.tables", "tables-added")


@blueprint.post("/tables/<int:table_id>/<any(rename, recode, remove, clear):change>")
@refused_on(tables)
def change_table(table_id: int, change: str) -> ResponseReturnValue:
    store = _store()
    table = store.get(table_id)
    match change:
        case "rename":
            store.rename(table, request.form.get("name", ""))
        case "recode":
            store.replace_code(table)
        case "remove":
            store.remove(table)
        case "clear":
            store.clear(table)
            return done("overview.index", "clear")
    return done("tables.tables", change)
