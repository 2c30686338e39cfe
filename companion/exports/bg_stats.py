"""A link that logs a finished game in the BG Stats app.

Its format: https://www.bgstatsapp.com/support/push-plays-to-bg-stats-from-other-apps-or-websites/
"""

import hashlib
import json
from datetime import UTC, datetime
from urllib.parse import quote

from companion.games.base import Json
from companion.store.history import Play
from companion.words import say

_CREATE_PLAY = "https://app.bgstatsapp.com/createPlay.html?data="
_BOARDGAMEGEEK_IDS = {"high-society": 220, "the-gang": 411567}


def play_link(play: Play, cafe_name: str, lang: str) -> str:
    game = play.setup.game
    data = {
        "sourceName": "Tableside",
        # The id itself admits to the game.
        "sourcePlayId": _digest(play.id),
        "playDate": f"{datetime.fromtimestamp(play.updated, UTC):%Y-%m-%d %H:%M:%S}",
        "durationMin": play.minutes,
        **({"location": cafe_name} if cafe_name else {}),
        "game": {
            "name": say(f"game.{game}", "en"),
            "sourceGameId": game,
            "bggId": _BOARDGAMEGEEK_IDS[game],
            "highestWins": True,
            "noPoints": "score" not in play.outcome_of(0),
        },
        "players": [_player(play, seat, name) for seat, name in enumerate(play.names(lang))],
    }
    return _CREATE_PLAY + quote(json.dumps(data, ensure_ascii=False, separators=(",", ":")), "")


def _player(play: Play, seat: int, name: str) -> Json:
    # The app remembers whom an id was matched to, and the next "Mint" is somebody else.
    known = play.players[seat].name and play.names("en").count(name) == 1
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
