"""Scoring the end of a game, from photos or taps."""

from dataclasses import asdict
from typing import Any

from flask import Blueprint, Response, render_template, request, url_for

from companion.engine.rules import Json
from companion.games.high_society.card_set import CARDS, card_name
from companion.games.high_society.grouping import group_hand, group_table, runs_off_the_edge
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.cards import (
    COLOURS,
    ITEMS,
    LOTS,
    MONEY,
    PRESTIGE,
    RED,
    seat_colour,
)
from companion.games.high_society.simulation.sample_photo import sample_photo
from companion.web.box_pictures import shown_pictures
from companion.web.context import cafe, game_of, lang, my_seats, seat_names
from companion.web.scan import scan_upload

blueprint = Blueprint("tally", __name__)


@blueprint.post("/ui/photo/piles")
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
    """The tally page, filled in with what this phone may see of the tracked game."""
    game = game_of(RULES.name, game_id)
    view = game.log.rules.view(game.log.head.state, my_seats(game))
    players = [
        {"name": name, "colour": player.colour, "cards": seat.cards, "money": seat.money}
        for name, player, seat in zip(seat_names(game), game.setup.players, view.seats, strict=True)
    ]
    if not (view.auctions or game.over):  # a table that tracked nothing has not kept all its money
        players = [{**player, "money": None} for player in players]
    return _tally_page(game_id=game_id, version=game.log.version, players=players)


@blueprint.get("/score")
def quick() -> str:
    return _tally_page()


@blueprint.get("/try/photo")
def demo() -> str:
    return _tally_page(sample=url_for(".sample"))


@blueprint.get("/try/photo.jpg")
def sample() -> Response:
    photo = cafe().pictures.run(sample_photo)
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
