"""Scoring the end of a game, from photos or taps."""

from dataclasses import asdict
from typing import Any

from flask import Blueprint, Response, render_template, request, url_for

from companion import limits
from companion.engine.record import read_record, replay
from companion.engine.rules import Json, Setup
from companion.errors import NotFound
from companion.games.high_society.card_set import card_name
from companion.games.high_society.grouping import group_hand, group_table, runs_off_the_edge
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.cards import (
    CARDS,
    COLOURS,
    ITEMS,
    LOTS,
    MONEY,
    PRESTIGE,
    RED,
    seat_colour,
)
from companion.games.high_society.rules.view import HighSocietyView, open_view
from companion.games.high_society.simulation.sample_photo import sample_photo
from companion.store.games import Game
from companion.web.box_pictures import shown_pictures
from companion.web.context import cafe, game_of, json_body, lang, my_seats, seat_names
from companion.web.scan import scan_upload
from companion.web.uploads import accepts

blueprint = Blueprint("tally", __name__)


@blueprint.post("/ui/photo/piles")
@accepts(limits.PHOTO_BYTES)
def piles() -> Json:
    """Whose each card in the photo is.

    `?player=` is whose cards were photographed, unless it was the whole table. `?seated=` gives
    each colour that is known to play, and `?fixed` says that there are no others.
    """
    seated = [seat_colour(colour) for colour in request.args.getlist("seated")]
    player = seat_colour(request.args["player"]) if "player" in request.args else None
    scan, fixed = scan_upload(game=RULES.name), "fixed" in request.args
    if player:
        grouping = group_hand(scan.sightings, scan.unnamed, player, fixed)
    else:
        grouping = group_table(scan.sightings, scan.unnamed, seated, fixed)
    height, width = scan.photo.pixels.shape[:2]
    return {
        "piles": [
            {
                "owner": pile.owner,
                "cards": [{**scan.placed(seen), "sure": seen.sure} for seen in pile.cards],
            }
            for pile in grouping.piles
        ],
        "colours": grouping.colours,
        "cut_off": runs_off_the_edge(grouping.piles, width, height),
    }


@blueprint.get("/g/<game_id>/score")
def of_game(game_id: str) -> str:
    game = game_of(RULES.name, game_id)
    players = [
        {"name": name, "colour": player.colour}
        for name, player in zip(seat_names(game), game.setup.players, strict=True)
    ]
    return _tally_page(game_id=game_id, players=players, standing=_standing(game))


@blueprint.get("/ui/games/<game_id>/standing")
def standing(game_id: str) -> Json:
    return _standing(game_of(RULES.name, game_id))


def _standing(game: Game) -> Json:
    """What this phone may see of the game. A sheet starts only from what was tracked to the end."""
    view: HighSocietyView = game.log.rules.view(game.log.head.state, my_seats(game))
    ended = view.phase in ("count", "over")
    return {
        "version": game.log.version,
        "holdings": [
            {"cards": seat.cards, "money": seat.money} if ended else {"cards": [], "money": None}
            for seat in view.seats
        ],
        "recorded": [seat.cards for seat in view.seats] if view.auctions and not ended else None,
        "lots": len(view.auctions),
        "result": _result(game.setup, view),
    }


def _result(setup: Setup, view: HighSocietyView) -> str | None:
    if not view.outcome:
        return None
    names = [player.label(seat, lang()) for seat, player in enumerate(setup.players)]
    return render_template("high_society/result.html", setup=setup, view=view, names=names)


@blueprint.get("/score")
def quick() -> str:
    return _tally_page()


@blueprint.get("/try/photo")
def demo() -> str:
    return _tally_page(sample=url_for(".sample"))


@blueprint.post("/ui/try/result")
def demo_result() -> Json:
    """The result of a record, which is not stored."""
    record = read_record(json_body())
    if record.rules is not RULES:
        raise NotFound("not-found")
    return {"result": _result(record.setup, open_view(replay(record)))}


@blueprint.get("/try/photo.jpg")
def sample() -> Response:
    photo = cafe().previews.run(sample_photo)
    return Response(photo, mimetype="image/jpeg", headers={"Cache-Control": "max-age=3600"})


def _tally_page(**given: Any) -> str:
    pictures = {} if "sample" in given else shown_pictures()  # the sample shows our own cards
    game = {
        "lots": LOTS,
        "items": ITEMS,
        "prestige": PRESTIGE,
        "red": sorted(RED),
        "money": MONEY,
        "colours": COLOURS,
        "fewest": RULES.seats[0],
        "names": {card: card_name(card, lang()) for card in CARDS},
        "pictures": {card: asdict(picture) for card, picture in pictures.items()},
    }
    taught = bool(cafe().taught_decks.store.all())
    return render_template(
        "high_society/tally.html", start={"game": game, **given}, taught=taught, **given
    )
