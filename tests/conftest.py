import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from companion.addresses import Listening
from companion.cafe import Cafe
from companion.cli.group import tableside
from companion.web.app import create_app
from companion.web.context import HOST_COOKIE
from companion.workers import yield_to_taps
from tests.support.offline import sitecustomize as guard
from tests.support.phones import Phones, find_chromium
from tests.support.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    """A server reads photos at a low priority. Unless all else does too, other tests starve it."""
    yield_to_taps()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI every tool is installed, so a skip would only hide a fault."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def refused_calls(tmp_path_factory):
    """Takes the calls to other computers that were refused, here or in any Python started here."""
    log = tmp_path_factory.mktemp("offline") / "refused"
    log.touch()

    def take():
        calls = log.read_text(encoding="utf-8").splitlines()
        log.write_bytes(b"")
        return calls

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REFUSED_CALLS", str(log))
        patch.setenv("PYTHONPATH", str(Path(guard.__file__).parent), prepend=os.pathsep)
        yield take


@pytest.fixture(autouse=True)
def _stays_on_this_computer(refused_calls):
    yield
    assert refused_calls() == []


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLESIDE_DATA", str(tmp_path / "data"))


@pytest.fixture
def cafe(tmp_path):
    with Cafe(tmp_path / "data", Listening("127.0.0.1", 8080, 8443)) as cafe:
        yield cafe


@pytest.fixture
def app(cafe):
    app = create_app(cafe)
    app.testing = True
    return app


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def host(app, cafe):
    """A test client that has opened the host's secret link."""
    client = app.test_client()
    client.set_cookie(HOST_COOKIE, cafe.settings.host_secret())
    return client


@pytest.fixture
def run():
    """The command line, in this process and in English: run("referee", path, "--json")."""
    runner = CliRunner(env={"LC_ALL": "C"}, catch_exceptions=False)
    return lambda *args, **more: runner.invoke(tableside, [str(arg) for arg in args], **more)


@pytest.fixture
def serve(tmp_path):
    """Starts real servers on loopback: serve(), serve("--public-url", url), serve(https=True)."""
    servers = []

    def serve(*flags, data=tmp_path / "data", **more):
        servers.append(Server(data, *flags, **more))
        return servers[-1].start()

    yield serve
    for server in servers:
        server.kill()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """For tests that only play games of their own, since a server takes seconds to warm up."""
    server = Server(tmp_path_factory.mktemp("shared")).start()
    yield server
    server.kill()


@pytest.fixture
def server(request, serve):
    """It shares the data folder of `cafe`, in a test that has both."""
    if request.node.get_closest_marker("shares_server") and "cafe" not in request.fixturenames:
        return request.getfixturevalue("shared_server")
    return serve()


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def launch(playwright):
    """Starts the installed Chromium, with any further flags."""
    if not (path := find_chromium(playwright)):
        pytest.skip("Chromium is not installed")
    return lambda *flags: playwright.chromium.launch(executable_path=path, args=list(flags))


@pytest.fixture(scope="session")
def browser(launch):
    browser = launch()
    yield browser
    browser.close()


@pytest.fixture
def phone(browser):
    """Opens phones: phone(url, lang="ko", width=320, dark=True). A script error fails the test."""
    with Phones(browser) as phones:
        yield phones.open
