"""The print shop, for guests and for the host, and the pictures of cards on every page."""

import io
import zipfile
from functools import cache
from urllib.parse import urlencode

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion import catalog
from companion.errors import Forbidden, Invalid, NotFound
from companion.printing.job import Job
from companion.printing.order import BACKS, PAPERS, Order, Venue, read_offset
from companion.printing.shop import make_job, print_kinds
from companion.store.tables import TableStore
from companion.validation import excerpt, validate
from companion.web.context import cafe, lang
from companion.words import LANGUAGES
from print.svg import to_svg

blueprint = Blueprint("printing", __name__)

PREVIEW_DPI = 96
A_DAY = 24 * 3600
_OPTIONS = ("language", "paper", "backs", "bleed", "save_ink")


@cache
def _card_svg(card: str) -> str:
    return to_svg(catalog.find_card(card)[1].screen_face(card))


@blueprint.get("/cards/<card>.svg")
def card(card: str) -> Response:
    try:
        response = Response(_card_svg(card), mimetype="image/svg+xml")
    except KeyError:
        raise NotFound("no-card-picture", value=excerpt(card)) from None
    response.cache_control.public, response.cache_control.max_age = True, A_DAY
    response.add_etag(weak=True)
    response.make_conditional(request)
    return response


@blueprint.get("/print")
def shop() -> str:
    return _shop("printing/shop.html")


@blueprint.get("/host/print")
def host_shop() -> str:
    return _shop("printing/host_shop.html")


@blueprint.get("/print/<kind>.<any(pdf, zip):form>")
def download(kind: str, form: str) -> Response:
    return _file(_job(kind), form)


@blueprint.post("/host/print/<kind>.<any(pdf, zip):form>")
def host_download(kind: str, form: str) -> Response:
    """Remembers where its codes point, so that the host hears when that address changes."""
    job = _job(kind)
    response = _file(job, form)
    if job.venue.public_url in job.addresses:
        cafe().settings.update(printed_url=job.venue.public_url)
    return response


@blueprint.get("/host/print/<kind>/<int:number>.png", endpoint="host_preview")
@blueprint.get("/ui/print/<kind>/<int:number>.png")
def preview(kind: str, number: int) -> Response:
    from print.pdf import to_png

    pages = _job(kind).pages
    if not 1 <= number <= len(pages):
        raise NotFound("no-such-print-page", pages=len(pages))
    picture = cafe().pictures.run(to_png, pages[number - 1], PREVIEW_DPI)
    return Response(picture, mimetype="image/png")


@blueprint.post("/host/print/offset")
def save_offset() -> ResponseReturnValue:
    try:
        offset = read_offset(request.form.get("right", ""), request.form.get("down", ""))
    except Invalid as refusal:
        page = _shop("printing/host_shop.html", "calibration", refusal.message(lang()))
        return page, refusal.status
    cafe().settings.update(duplex_offset=offset)
    return redirect(url_for(".host_shop", kind="calibration", saved=1), 303)


def _for_host() -> bool:
    """By the address, which the guard has closed: the guests' page is the same for everyone."""
    return str(request.url_rule).startswith("/host/")


def _job(kind: str) -> Job:
    asked = {name: request.values[name] for name in _OPTIONS if name in request.values}
    only = request.values.getlist("only")
    order = validate(Order, {"kind": kind, "language": lang(), **asked, "only": only})
    tables = None
    if _for_host():
        tables = tuple(TableStore(cafe().database).all())
        if ids := request.values.getlist("table"):
            tables = tuple(table for table in tables if str(table.id) in ids)
            if not tables:
                raise NotFound("no-such-table")
            order = order.model_copy(update={"only": (*only, "tents")})
    elif order.kind == "calibration":
        raise Forbidden("host-only")
    venue = Venue(cafe().settings.current, cafe().public_url, cafe().rules_url, tables)
    return make_job(order, venue)


def _file(job: Job, form: str) -> Response:
    content = cafe().pictures.run(job.pdf if form == "pdf" else lambda: _zipped(job))
    name = f"{job.order.kind}-{job.order.paper if form == 'pdf' else 'png'}-{job.order.language}"
    headers = {"Content-Disposition": f'attachment; filename="{name}.{form}"'}
    return Response(content, mimetype=f"application/{form}", headers=headers)


def _zipped(job: Job) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, picture in job.pngs():
            archive.writestr(name, picture)
    return file.getvalue()


def _shop(template: str, kind: str = "", offset_fault: str = "") -> str:
    host = _for_host()
    job = _job(kind or request.args.get("kind", next(iter(print_kinds()))))
    kind = job.order.kind
    kept = [
        pair for pair in request.args.items(multi=True) if pair[0] in (*_OPTIONS, "only", "table")
    ]
    return render_template(
        template,
        host=host,
        job=job,
        order=job.order,
        kinds=[kind for kind in print_kinds() if host or kind != "calibration"],
        choices={"paper": PAPERS, "language": LANGUAGES, "backs": BACKS},
        groups=job.kind.groups if host or kind != "signs" else {},
        tables=TableStore(cafe().database).all() if host and kind == "signs" else [],
        query=urlencode([*kept, ("lang", lang())]),
        offset_fault=offset_fault,
    )
