"""`tableside serve`"""

import asyncio
import sys
import webbrowser
from contextlib import ExitStack
from typing import TYPE_CHECKING

import click

from companion.addresses import (
    DEFAULT_PORT,
    EVERY_INTERFACE,
    Listening,
    is_loopback,
    lan_addresses,
)
from companion.cli.common import Console, with_console
from companion.errors import ServerError

if TYPE_CHECKING:
    from companion.cafe import Cafe


@click.command("serve")
@click.option("--host", default=EVERY_INTERFACE, help="Listen only on this address.")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True)
@click.option("--public-url", help='The address that QR codes hold. Remembered; "" forgets it.')
@click.option("--rules-url", help="Where rules codes point, if not to the public URL. Remembered.")
@click.option("--no-https", is_flag=True, help="No HTTPS port, so no phone as a live camera.")
@click.option("--open", "open_page", is_flag=True, help="Open the host's page in the browser.")
@with_console
def command(
    console: Console, host: str, port: int, no_https: bool, open_page: bool, **urls: str | None
) -> None:
    """Serve the app, and show its address as a QR code."""
    from companion.cafe import Cafe
    from companion.server import ports, running
    from companion.store.backup import Backups

    with ExitStack() as stack:
        try:
            stack.enter_context(ports.only_server(console.data))
        except ServerError as error:
            if not (open_page and error.code == "already-serving"):
                raise
            # A second double-click is a wish to see the page.
            with Cafe(console.data, Listening(host, port)) as running_cafe:
                webbrowser.open(_host_url(running_cafe))
            return
        http = stack.enter_context(ports.listen(host, port))
        port = http.getsockname()[1]
        cafe = stack.enter_context(Cafe(console.data, Listening(host, port)))
        cafe.database.check()
        Backups(cafe.database, cafe.folder).sweep()
        if given := {name: url for name, url in urls.items() if url is not None}:
            cafe.settings.update(**given)
        https = None
        if not no_https and _renew_certificate(console, cafe):
            https = stack.enter_context(ports.listen_beside(host, port))
            cafe.listening = Listening(host, port, https.getsockname()[1])
        ports.allow_many_connections()
        asyncio.run(running.run(cafe, http, https, lambda: _greet(console, cafe, open_page)))
    console.say("serve.stopped")


def _renew_certificate(console: Console, cafe: "Cafe") -> bool:
    from companion.server.certificate import FILE_NAME, renew

    pem = cafe.folder / FILE_NAME
    had_one = pem.exists()
    try:
        if renew(pem, [cafe.lan_host]) and had_one:
            console.say("serve.certificate-renewed")
    except ServerError as error:
        console.warn("serve.no-https", reason=error.message(console.lang))
        return False
    return True


def _host_url(cafe: "Cafe") -> str:
    here = "127.0.0.1" if cafe.listening.host == EVERY_INTERFACE else cafe.lan_host
    return f"http://{here}:{cafe.listening.port}/host?key={cafe.settings.host_secret()}"


def _greet(console: Console, cafe: "Cafe", open_page: bool) -> None:
    from companion import qr

    url, host_url = cafe.public_url, _host_url(cafe)
    console.emit({"url": url, "host_url": host_url, "secure_url": cafe.secure_url})
    if not console.json:
        blocks = (sys.stdout.encoding or "").lower().startswith("utf")
        click.echo(qr.for_terminal(f"{url}/", blocks), color=None if blocks else True)
    console.say("serve.ready", url=f"{url}/", host_url=host_url)
    if is_loopback(url):
        no_network = cafe.listening.host == EVERY_INTERFACE and not lan_addresses()
        console.say("serve.no-network" if no_network else "serve.loopback")
    printed = cafe.settings.current.printed_url
    if printed and printed not in (url, cafe.rules_url):
        console.say("serve.address-changed", old=printed)
    if open_page:
        # Some browsers block until they are closed, and the page cannot load before we serve.
        asyncio.get_running_loop().run_in_executor(None, webbrowser.open, host_url)
