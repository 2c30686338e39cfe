"""Whether V is a jack or a queen in each game's deck.

It is no move, so it stays out of the log. After a restart, the phones that heard it still know.
"""

import threading

from flask import current_app

from vision.playing.letters import Court

MOST_GAMES = 1000

_lock = threading.Lock()


def rank_in(game_id: str) -> Court | None:
    return _ranks().get(game_id)


def remember(game_id: str, rank: Court) -> None:
    with _lock:
        ranks = _ranks()
        ranks[game_id] = rank
        if len(ranks) > MOST_GAMES:
            del ranks[next(iter(ranks))]


def _ranks() -> dict[str, Court]:
    ranks: dict[str, Court] = current_app.extensions.setdefault(__name__, {})
    return ranks
