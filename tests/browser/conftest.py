"""The rules and lessons are tried both in the app and on the static site."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from companion.rulebook.site import Site
from companion.store.database import Database
from companion.store.settings import Settings
from companion.store.shelf import ShelfStore
from companion.web.templating import bare_app
from tests.support.pdfs import undrawn_pdfs


@pytest.fixture(scope="session")
def app_url(shared_server):
    return shared_server.url


@pytest.fixture(scope="session")
def site_url(tmp_path_factory):
    """The static site under a sub-path, on a server that knows nothing but files."""
    root = tmp_path_factory.mktemp("www")
    with Database(None) as database, undrawn_pdfs():
        files = dict(Site(bare_app().jinja_env, "en", Settings(), ShelfStore(database)).files())
    for name, content in files.items():
        (root / "cafe/games" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "cafe/games" / name).write_bytes(content)

    class Files(SimpleHTTPRequestHandler):
        extensions_map = SimpleHTTPRequestHandler.extensions_map | {".js": "text/javascript"}

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=root)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/cafe/games"
        host.shutdown()


@pytest.fixture(params=["app_url", "site_url"])
def base(request):
    return request.getfixturevalue(request.param)
