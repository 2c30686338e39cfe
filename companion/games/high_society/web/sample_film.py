"""The demo in which the real tracker follows a drawn film."""

from typing import TYPE_CHECKING

from flask import Blueprint, Response, abort, render_template, url_for

from companion.engine.rules import Json
from companion.web.context import cafe, lang

if TYPE_CHECKING:
    from companion.games.high_society.simulation.sample_film import Sample

blueprint = Blueprint("sample_film", __name__)


def _sample() -> "Sample":
    from companion.games.high_society.simulation.sample_film import sample

    return sample() if sample.cache_info().currsize else cafe().previews.run(sample)


@blueprint.get("/try/film")
def page() -> str:
    return render_template("high_society/sample_film.html")


@blueprint.post("/ui/try/film")
def frames() -> Json:
    from companion.games.high_society.simulation.sample_film import PICTURE

    film = _sample()
    pictures = [url_for("sample_film.picture", number=n) for n in range(len(film.pictures))]
    return {"size": PICTURE, "pictures": pictures, "frames": film.frames[lang()]}


@blueprint.get("/ui/try/film/<int:number>.jpg")
def picture(number: int) -> Response:
    if number >= len(pictures := _sample().pictures):
        abort(404)
    return Response(
        pictures[number], mimetype="image/jpeg", headers={"Cache-Control": "max-age=3600"}
    )
