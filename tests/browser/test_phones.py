"""Browsers and networks unlike the usual one: held streams, many windows, WebKit's wake lock."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.audit import faults
from tests.support.nginx import free_port, nginx
from tests.support.phones import HIDE, OLD_BROWSER, STREAM
from tests.support.records import record, reveal
from vision.photo import jpeg

pytestmark = pytest.mark.shares_server

BUFFERING = """location / {
    proxy_pass %s; proxy_set_header Host $http_host;
    proxy_http_version 1.0; proxy_ignore_headers X-Accel-Buffering;
}"""
CAMERA = """navigator.mediaDevices.getUserMedia = async () => {
    const canvas = document.createElement("canvas");
    setInterval(() => canvas.getContext("2d").fillRect(0, 0, 9, 9), 200);
    return canvas.captureStream();
}"""
# As WebKit's WakeLock.cpp: denied before a tap, and after one granted until the page is left.
# Playwright's own calls count as taps for Chromium, so this listens for a real one.
WEBKIT_WAKE_LOCK = """{
    let tapping = false, allowed = false;
    addEventListener("click", () => {
        tapping = true;
        setTimeout(() => (tapping = false));
    }, true);
    navigator.wakeLock.request = async () => {
        allowed ||= tapping;
        if (!allowed) throw new DOMException("Permission was denied", "NotAllowedError");
        const lock = (window.lock = new EventTarget());
        lock.release = () => {
            window.lock = null;
            lock.dispatchEvent(new Event("release"));
        };
        return lock;
    };
}"""


@pytest.fixture
def game(server):
    return server.new_game(record())


def test_moves_seats_and_the_camera_arrive_through_a_buffering_proxy(server, game, phone, tmp_path):
    port = free_port()
    with nginx(tmp_path, port, BUFFERING % server.url):
        page, answered = phone(), []
        page.on("response", lambda response: answered.append(response.url))
        # The first poll brings a fresh page, and only later ones can bring what follows.
        with page.expect_response(lambda response: "x-live" in response.request.headers):
            page.goto(f"http://127.0.0.1:{port}/g/{game}")
        server.call(f"/api/games/{game}/events", {"version": 0, "event": reveal("theft")})
        expect(page.locator(".lot h2")).to_have_text("Theft")
        server.call(f"/api/games/{game}/seats", {"seats": [1]})
        expect(page.locator("[data-claim='1'] small")).to_be_attached()
        server.call(
            f"/ui/games/{game}/camera/frames?camera=a", jpeg(np.zeros((360, 640, 3), np.uint8))
        )
        expect(page.locator("#camera-state")).to_be_visible()
        expect(page.locator("#connection")).to_be_hidden()
    assert not [url for url in answered if "/stream?" in url]


def test_a_page_hears_the_heartbeat(server, game, phone):
    page = phone()
    page.add_init_script("""EventSource = class extends EventSource {
        constructor(address) {
            super(address);
            this.addEventListener("heartbeat", () => (document.title = "beating"));
        }
    }""")
    page.goto(f"{server.url}/g/{game}")
    expect(page).to_have_title("beating")


def test_as_many_windows_as_a_browser_has_connections_all_stay_live(server, game, phone):
    first = phone()
    windows = [first, *(first.context.new_page() for _ in range(5))]
    for window in windows:
        with window.expect_response(STREAM):
            window.goto(f"{server.url}/g/{game}")
    first.click("#reveal-theft")
    for window in windows:
        expect(window.locator(".lot h2")).to_have_text("Theft")


def film(server, game, phone, wake_lock):
    page = phone()
    page.add_init_script(f"{CAMERA};{wake_lock}")
    page.goto(f"{server.url}/g/{game}/camera/film")
    return page


def test_an_iphone_is_asked_for_one_tap_and_not_warned(server, game, phone):
    page = film(server, game, phone, WEBKIT_WAKE_LOCK)
    expect(page.locator("#stay-awake")).to_be_visible()
    expect(page.locator("#may-sleep")).to_be_hidden()
    assert faults(page) == []
    page.click("#stay-awake")
    expect(page.locator("#stay-awake")).to_be_hidden()

    page.evaluate(HIDE, True)
    page.evaluate("lock.release()")
    page.evaluate(HIDE, False)
    assert page.evaluate("Boolean(lock)")
    expect(page.locator("#stay-awake:visible, #may-sleep:visible")).to_have_count(0)


def test_a_phone_that_refuses_even_after_a_tap_is_warned(server, game, phone):
    page = film(server, game, phone, "navigator.wakeLock.request = () => Promise.reject()")
    page.click("#stay-awake")
    expect(page.locator("#may-sleep")).to_be_visible()


def test_a_phone_with_no_wake_lock_is_warned_at_once(server, game, phone):
    page = film(server, game, phone, "delete Navigator.prototype.wakeLock")
    expect(page.locator("#may-sleep")).to_be_visible()
    expect(page.locator("#stay-awake")).to_be_hidden()


def test_an_old_browser_is_told_so_in_both_languages(server, phone):
    page = phone(server.url)
    expect(page.locator("#old-browser")).to_be_hidden()
    page.add_init_script(OLD_BROWSER)
    for lang, told in (("en", "too old"), ("ko", "오래돼서")):
        page.goto(f"{server.url}?lang={lang}")
        expect(page.get_by_text(told)).to_be_visible()


def test_the_hosts_page_notices_a_silent_server_on_the_oldest_browsers(server, phone):
    page = phone()
    page.clock.install()
    page.add_init_script("delete AbortSignal.timeout")
    page.goto(server.host_url)
    page.route("**/host", lambda route: None)
    with page.expect_request("**/host"):
        page.clock.fast_forward(3000)
    expect(page.locator("#stopped")).to_be_hidden()
    page.clock.fast_forward(10_000)
    expect(page.locator("#stopped")).to_be_visible()
