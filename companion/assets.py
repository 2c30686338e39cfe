"""Scripts and style sheets by name: `base.css` is shared, and `FOLDER/table.css` is a game's."""

from pathlib import Path

from companion import catalog

SHARED = Path(__file__).parent / "static"
BY_GAME = {game.folder: game.path / "static" for game in catalog.GAMES}


def path_of(name: str) -> Path:
    folder, _, rest = name.partition("/")
    return BY_GAME[folder] / rest if folder in BY_GAME else SHARED / name
