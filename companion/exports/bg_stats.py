"""A link that logs a finished game in the BG Stats app.

Its format: https://www.bgstatsapp.com/support/push-plays-to-bg-stats-from-other-apps-or-websites/
"""

import hashlib
import json
from datetime import UTC, datetime
from urllib.parse import quote

from companion.engine.rules import Json
from companion.store.history import Play

_CREATE_PLAY = "https://app.bgstatsapp.com/createPlay.html?data="


def play_link(play: Play, cafe_name: str, lang: str) -> str:
    data = {
        "sourceName": "Tableside",
        # The id itself admits to the game.
        "sourcePlayId": _digest(play.id),
        "playDate": f"{datetime.fromtimestamp(play.updated, UTC):%Y-%m-%d %H:%M:%S}",
        "durationMin": play.minutes,
        **({"location": cafe_name} if cafe_name else {}),
        "game": _game(play),
        "players": [_player(play, seat, name) for seat, name in enumerate(play.labels(lang))],
    }
    return _CREATE_PLAY + quote(json.dumps(data, ensure_ascii=False, separators=(",", ":")), "")


def _game(play: Play) -> Json:
    game, title = play.definition, play.title("en")
    # The app remembers which game an id was matched to, and a tool off the shelf serves many.
    served = title if title != game.name("en") else play.id
    return {
        "name": title,
        "sourceGameId": game.id if game.on_shelf else f"{game.id}-{_digest(served)}",
        **({"bggId": game.bgg_id} if game.bgg_id else {}),
        "highestWins": game.highest_wins(play.setup),
        "noPoints": "score" not in play.outcome_of(0),
    }


def _player(play: Play, seat: int, name: str) -> Json:
    # The app remembers whom an id was matched to, and the next "Mint" is somebody else.
    known = play.players[seat].name and play.labels("en").count(name) == 1
    outcome = play.outcome_of(seat)
    return {
        "name": name,
        "sourcePlayerId": _digest(name if known else f"{play.id}/{seat}"),
        "startPlayer": seat == play.setup.first,
        "winner": seat in play.winners,
        **({"score": outcome["score"]} if "score" in outcome else {}),
    }


def _digest(text: str) -> str:
    """Short, for the whole link has to fit a QR code."""
    return hashlib.sha256(text.encode()).hexdigest()[:10]
