"""Every failure as words: JSON for programs and scripts, a page for people."""

from flask import Flask, current_app, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from companion import limits
from companion.errors import Invalid, Refusal, ServerError, TooLarge, as_refusal, explain
from companion.web.context import lang
from vision.errors import Unreadable


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(Unreadable, _refused)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _fault)


def _refused(error: Refusal | Unreadable, status: int | None = None) -> ResponseReturnValue:
    refusal = as_refusal(error)
    status = status or refusal.status
    wants_json = "application/json" in request.headers.get("Accept", "")
    if wants_json or request.path.startswith(("/api/", "/ui/")):
        current = {"version": refusal.details["version"]} if "version" in refusal.details else {}
        return {**explain(refusal, lang()), **current}, status
    return render_template("refused.html", message=refusal.message(lang())), status


def _http_error(error: HTTPException) -> ResponseReturnValue:
    if error.code == 413:
        megabytes = max(1, (request.max_content_length or 0) // limits.MB)
        return _refused(TooLarge("too-large", megabytes=megabytes))
    code = {404: "not-found", 405: "wrong-method"}.get(error.code or 0, "bad-request")
    return _refused(Invalid(code), error.code)


def _fault(error: Exception) -> ResponseReturnValue:
    if current_app.testing:
        raise error
    current_app.logger.error("A request to %s failed", request.url_rule, exc_info=error)
    return _refused(ServerError("server-fault"))
