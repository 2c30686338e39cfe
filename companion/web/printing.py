"""The print shop, for guests and for the host, and the pictures of cards on every page."""

import io
import zipfile
from dataclasses import replace
from functools import cache, lru_cache
from urllib.parse import urlencode

from flask import Blueprint, Response, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion import catalog
from companion.errors import Forbidden, Invalid, NotFound
from companion.printing.job import Job
from companion.printing.label_counter import label_counter
from companion.printing.labels import Labels, due
from companion.printing.order import Order, Venue, read_offset
from companion.printing.shop import make_job, print_kinds
from companion.shelf.listing import built_in
from companion.store.labels import LabelStore
from companion.store.tables import TableStore
from companion.validation import excerpt, fold, validate
from companion.web.context import cafe, lang
from companion.web.print_choices import CHOICES, keep_choices, kept_choices
from print.svg import to_svg

blueprint = Blueprint("printing", __name__)

PREVIEW_DPI = 96
PREVIEWS_KEPT = 100  # of about 200 KB each
A_DAY = 24 * 3600
DOWNLOAD_COOKIE = "tableside-download"
_OPTIONS = tuple(name for name in Order.model_fields if name not in ("kind", "only"))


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
def shop() -> Response:
    return _shop("printing/shop.html")


@blueprint.get("/host/print")
def host_shop() -> Response:
    return _shop("printing/host_shop.html")


@blueprint.get("/print/<kind>.<any(pdf, zip):form>")
def download(kind: str, form: str) -> Response:
    return _file(form, *_asked(kind))[1]


@blueprint.post("/host/print/<kind>.<any(pdf, zip):form>")
def host_download(kind: str, form: str) -> Response:
    job, response = _file(form, *_asked(kind))
    _remember_codes(job)
    if job.labelled:
        _remember_labels(job)
    return response


def _remember_codes(job: Job) -> None:
    """So that the host hears when their address changes, until every tent has been replaced."""
    settings, url = cafe().settings, job.venue.public_url
    if url in job.addresses and not settings.current.printed_url:
        settings.update(printed_url=url, tents_due=True)
    if job.tents:
        settings.update(tents_due=False)
        if job.tents >= len(TableStore(cafe().database).all()):
            settings.update(printed_url=url)


def _remember_labels(job: Job) -> None:
    """Where no tent was ever printed, replacing the last old label ends the host's warning."""
    labels, settings, venue = LabelStore(cafe().database), cafe().settings, job.venue
    labels.mark_printed(job.labelled, venue.rules_url)
    before, after = (each.addresses(venue.shelf) for each in (venue.printed, labels.printed()))
    if settings.current.tents_due and settings.current.printed_url in before.keys() - after.keys():
        settings.update(printed_url=venue.public_url)


@blueprint.get("/host/print/<kind>/<int:number>.png", endpoint="host_preview")
@blueprint.get("/ui/print/<kind>/<int:number>.png")
def preview(kind: str, number: int) -> Response:
    order, venue = _asked(kind)
    # A kept preview of labels would keep a copy of the whole shelf with it.
    draw = _preview if order.kind == Labels.id else _kept_preview
    response = Response(draw(order, venue, number), mimetype="image/png")
    # The host's may show the Wi-Fi password, so a browser does not keep those.
    if not _for_host():
        response.cache_control.no_cache = True
        response.add_etag()
        response.make_conditional(request)
    return response


def _preview(order: Order, venue: Venue, number: int) -> bytes:
    def draw() -> bytes:
        from print.pdf import to_png

        pages = make_job(order, venue).pages
        if not 1 <= number <= len(pages):
            raise NotFound("no-such-print-page", pages=len(pages))
        return to_png(pages[number - 1], PREVIEW_DPI)

    return cafe().previews.run(draw)


_kept_preview = lru_cache(maxsize=PREVIEWS_KEPT)(_preview)


@blueprint.post("/host/print/offset")
def save_offset() -> ResponseReturnValue:
    try:
        offset = read_offset(request.form.get("right", ""), request.form.get("down", ""))
    except Invalid as refusal:
        page = _shop("printing/host_shop.html", "calibration", refusal.message(lang()))
        return page, refusal.status
    cafe().settings.update(duplex_offset=offset)
    saved = url_for(".host_shop", kind="calibration", saved=1)
    return keep_choices(make_response(redirect(saved, 303)))


def _for_host() -> bool:
    """By the address, which the guard has closed: the guests' page is the same for everyone."""
    return str(request.url_rule).startswith("/host/")


def _asked(kind: str, **defaults: str) -> tuple[Order, Venue]:
    asked = {name: request.values[name] for name in _OPTIONS if name in request.values}
    only = request.values.getlist("only")
    order = validate(Order, {"kind": kind, "language": lang(), **defaults, **asked, "only": only})
    tables = None
    if _for_host():
        tables = tuple(TableStore(cafe().database).all())
        if ids := request.values.getlist("table"):
            tables = tuple(table for table in tables if str(table.id) in ids)
            if not tables:
                raise NotFound("no-such-table")
            order = order.model_copy(update={"only": (*only, "tents")})
    elif order.kind in print_kinds() and print_kinds()[order.kind].host_only:
        raise Forbidden("host-only")
    venue = Venue(cafe().settings.current, cafe().public_url, cafe().rules_url, tables)
    if order.kind == Labels.id:
        return _for_labels(order, venue)
    return order, replace(venue, shelf=tuple(cafe().shelf.get(game.id) for game in built_in()))


def _for_labels(order: Order, venue: Venue) -> tuple[Order, Venue]:
    """Once the new labels are downloaded, the same form gives the same labels again."""
    printed = LabelStore(cafe().database).printed()
    venue = replace(venue, shelf=tuple(cafe().shelf.all()), printed=printed)
    choices = () if order.only else (order.which, "again")
    which = next((each for each in choices if due(each, venue.shelf, venue)), "all")
    return order.model_copy(update={"which": which}), venue


def _file(form: str, order: Order, venue: Venue) -> tuple[Job, Response]:
    def make() -> tuple[Job, bytes]:
        job = make_job(order, venue)
        if name := job.kind.idle_option(order):
            raise Invalid("not-for-this-print", flag=name, kind=order.kind)
        return job, job.pdf() if form == "pdf" else _zipped(job)

    job, content = cafe().downloads.run(make)
    paper = "a4" if job.labelled and order.stock else order.paper
    name = f"{order.kind}-{paper if form == 'pdf' else 'png'}-{order.language}"
    headers = {"Content-Disposition": f'attachment; filename="{name}.{form}"'}
    response = Response(content, mimetype=f"application/{form}", headers=headers)
    if (ticket := request.values.get("ticket", "")[:20]).isdecimal():
        # For download.js, which sees nothing else of the answer.
        response.set_cookie(DOWNLOAD_COOKIE, ticket, max_age=60, samesite="Lax")
    return job, response


def _zipped(job: Job) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, picture in job.pngs():
            archive.writestr(name, picture)
    return file.getvalue()


def _shop(template: str, kind: str = "", offset_fault: str = "") -> Response:
    host = _for_host()
    kind = kind or request.args.get("kind", next(iter(print_kinds())))
    job = make_job(*_asked(kind, **_preselected(kind) | kept_choices()))
    kind = job.order.kind
    shown = job.order.model_dump(include=set(_OPTIONS), exclude_defaults=True)
    named = [pair for pair in request.args.items(multi=True) if pair[0] in ("only", "table")]
    labels = label_counter(job, request.args.get("search", "")) if job.labelled else None
    page = render_template(
        template,
        host=host,
        job=job,
        order=job.order,
        kinds=[kind.id for kind in print_kinds().values() if host or not kind.host_only],
        choices=CHOICES,
        groups=job.kind.groups if host or kind != "signs" else {},
        tables=TableStore(cafe().database).all() if host and kind == "signs" else [],
        query=urlencode(
            [*{**shown, "language": job.order.language, "lang": lang()}.items(), *named]
        ),
        labels=labels,
        offset_fault=offset_fault,
    )
    return keep_choices(make_response(page))


def _preselected(kind: str) -> dict[str, str]:
    """What suits most people. A file's own address keeps the defaults that it always had."""
    found = print_kinds().get(fold(kind))
    have = next(iter(found.presets), "") if found else ""
    return {"which": "new", "plain": "1", "square_chips": "1", "have": have}
