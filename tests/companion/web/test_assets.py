import re
from urllib.parse import urljoin

import pytest

from companion import assets
from companion.web.assets import asset_url


def test_every_import_of_every_script_is_served(app, client):
    folders = {"": assets.SHARED} | {f"{name}/": path for name, path in assets.BY_GAME.items()}
    names = [
        prefix + path.relative_to(folder).as_posix()
        for prefix, folder in folders.items()
        for path in folder.rglob("*.js")
    ]
    with app.test_request_context():
        addresses = set(map(asset_url, names))
    imported = {
        urljoin(address, target)
        for address in addresses
        for target in re.findall(r'"(\.\.?/[^"]+\.js)"', client.get(address, buffered=True).text)
    }
    assert "/static/core.js" in imported
    assert imported <= addresses


@pytest.mark.parametrize("path", ["chess/static/a.js", "the_gang/static/../settings.py"])
def test_only_a_games_static_folder_is_served(client, path):
    assert client.get(f"/games/{path}").status_code == 404
