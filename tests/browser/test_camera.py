"""A phone films over HTTPS, with a drawn film as Chromium's camera, and another phone watches."""

import cv2
import pytest
from playwright.sync_api import expect

from companion.cameras.studio import Studio
from tests.support import filming
from tests.support.audit import faults
from tests.support.filming import AUCTION, PICTURE, TABLE
from tests.support.phones import Phones
from tests.support.records import record, reveal
from vision.photo import jpeg


def first_auction():
    """The table after each step: a lot, two bids, and the lot with its taker."""
    actors, studio = filming.actors(), Studio(TABLE, PICTURE)
    steps = [
        lambda: actors.turn_lot("item-5"),
        lambda: actors.lay(0, 4),
        lambda: actors.lay(1, 2, 6),
        lambda: (actors.pick_up(0), actors.pay(1), actors.take(1, "item-5")),
    ]
    for step in steps:
        step()
        yield studio.draw(actors.shots[-1])


@pytest.fixture
def filming_phone(launch, tmp_path):
    """Each step of the film lasts five seconds, and the last one for long."""
    with (tmp_path / "table.y4m").open("wb") as film:
        film.write(b"YUV4MPEG2 W%d H%d F1:1 Ip A1:1 C420jpeg\n" % PICTURE)
        for picture, seconds in zip(first_auction(), (6, 5, 5, 30), strict=True):
            film.write(
                (b"FRAME\n" + cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420).tobytes()) * seconds
            )
    browser = launch(
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={tmp_path / 'table.y4m'}",
    )
    with Phones(browser) as phones:
        yield phones.open
    browser.close()


def test_a_second_phone_shows_the_bids_and_the_taker(serve, filming_phone, phone):
    server = serve(https=True)
    game = server.new_game(record())
    guest = phone(f"{server.url}/g/{game}")
    camera = filming_phone(f"{server.url}/g/{game}/camera")
    expect(camera.locator("#warning")).to_contain_text("Advanced, then Proceed")
    camera.click("#film")
    assert camera.url.startswith("https://")

    expect(guest.locator("#camera-state")).to_contain_text("The camera is following")
    expect(guest.locator("#players li.mint .bid b")).to_have_text("4M")
    expect(guest.locator("#players li.blue .bid b")).to_have_text("8M")
    expect(guest.locator("#history li").first).to_contain_text("Blue")
    expect(guest.locator("#news .tag")).to_have_text("Camera")
    assert server.record(game)["events"] == AUCTION
    expect(camera.locator(".preview text")).to_have_text(["Item 5"])
    assert guest.locator(".preview, video").count() == 0

    camera.close()
    expect(guest.locator("#camera-state")).to_contain_text("has stopped")
    assert faults(guest) == []
    guest.click("#camera-lost a")
    assert guest.url.endswith("/score")


def test_without_a_camera_a_photo_catches_up_and_asks_for_the_rest(server, phone, tmp_path):
    game = server.new_game(record())
    page = phone(f"{server.url}/g/{game}/camera/film", lang="ko")
    expect(page.locator("#catch-up")).to_be_visible()
    assert faults(page) == []
    (tmp_path / "table.jpg").write_bytes(jpeg(list(first_auction())[-1]))
    with page.expect_file_chooser() as chooser:
        page.click("#catch-up")
    chooser.value.set_files(tmp_path / "table.jpg")

    expect(page.locator("#camera-asks")).to_have_text("물건 5는 누가 가져갔나요?")
    assert faults(page) == []
    page.locator("#camera-question button", has_text="파랑").click()
    expect(page.locator("#camera-question")).to_have_count(0)
    assert server.record(game)["events"] == [reveal("item-5"), {"type": "settle", "seat": 1}]


def test_the_sample_film_plays_and_is_followed(server, phone):
    page = phone(f"{server.url}/try/film")
    expect(page.locator("#moves li")).to_have_text(["Up for auction: Item 7", "Mint bids 4M"])
    page.click("#play")
    expect(page.locator("#play")).to_have_text("Play")
