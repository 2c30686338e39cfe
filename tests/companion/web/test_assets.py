import mimetypes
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


def test_files_keep_their_types_whatever_the_registry_says(client, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    folders = {"/static": assets.SHARED}
    folders |= {f"/games/{name}/static": path for name, path in assets.BY_GAME.items()}
    one_of_each = {
        (prefix, path.suffix): f"{prefix}/{path.relative_to(folder).as_posix()}"
        for prefix, folder in folders.items()
        for path in folder.rglob("*.*")
        if not path.name.endswith(".d.ts")
    }
    assert {
        (suffix, client.get(address, buffered=True).mimetype)
        for (_, suffix), address in one_of_each.items()
    } == {(".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")}


@pytest.mark.parametrize("path", ["chess/static/a.js", "the_gang/static/../settings.py"])
def test_only_a_games_static_folder_is_served(client, path):
    assert client.get(f"/games/{path}").status_code == 404
