"""A phone films over HTTPS, with a drawn film as Chromium's camera, and another phone watches."""

import time

import cv2
import pytest
from playwright.sync_api import expect

from companion.games.high_society.simulation.renderer import FilmRenderer
from companion.games.high_society.simulation.simulator import FRAME, Placement
from companion.store.database import Database
from companion.store.decks import DeckStore
from tests.support import filming
from tests.support.audit import faults
from tests.support.filming import AUCTION, PICTURE, TABLE
from tests.support.phones import Phones
from tests.support.records import record, reveal
from tests.vision import drawn_deck
from vision.photo import jpeg


class Film:
    """Chromium loops this one-frame file and reads it anew each time. So the film waits for the
    test, however slow the machine is."""

    def __init__(self, path, **look):
        self.path, self.simulator = path, filming.new_simulator()
        self._renderer = FilmRenderer(TABLE, PICTURE, **look)
        path.touch()
        self.roll()

    def roll(self):
        """Plays the keyframes so far, and holds its last picture."""
        for keyframe in self.simulator.keyframes:
            picture = cv2.cvtColor(self._renderer.draw(keyframe), cv2.COLOR_BGR2YUV_I420)
            with self.path.open("r+b") as file:
                file.write(b"YUV4MPEG2 W%d H%d F5:1 Ip A1:1 C420jpeg\nFRAME\n" % PICTURE)
                file.write(picture.tobytes())
            time.sleep(FRAME)
        self.simulator.keyframes.clear()


@pytest.fixture
def film(tmp_path, request):
    return Film(tmp_path / "table.y4m", **getattr(request, "param", {}))


@pytest.fixture
def filming_phone(launch, film):
    browser = launch(
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={film.path}",
    )
    with Phones(browser) as phones:
        yield phones.open
    browser.close()


def test_a_second_phone_shows_the_bids_and_the_taker(serve, film, filming_phone, phone):
    server = serve(https=True)
    game = server.new_game(record())
    guest = phone(f"{server.url}/g/{game}")
    camera = filming_phone(f"{server.url}/g/{game}/camera")
    expect(camera.locator("#warning")).to_contain_text("Advanced, then Proceed")
    camera.click("#film")
    expect(camera.locator("#advice")).to_contain_text("No card shows yet")
    assert camera.url.startswith("https://")
    expect(guest.locator("#camera-state")).to_contain_text("The camera is following")

    film.simulator.turn_lot("item-5")
    film.roll()
    expect(guest.locator("#news")).to_contain_text("Item 5")
    for seat, colour, cards, shown in ((0, "mint", [4], "4"), (1, "blue", [6, 2], "8")):
        film.simulator.lay(seat, *cards)
        film.roll()
        expect(guest.locator(f"#players li.{colour} .bid b")).to_have_text(shown)
    expect(camera.locator(".preview text")).to_have_count(4)
    assert guest.locator(".preview, video").count() == 0
    film.simulator.pick_up(0)
    film.roll()
    expect(guest.locator("#history li").first).to_contain_text("Blue")
    expect(guest.locator("#news .tag")).to_have_text("Camera")
    events = server.record(game)["events"]
    # Which of two cards the arm uncovers first depends on when a frame is taken.
    events[2]["cards"].sort(reverse=True)
    assert events == AUCTION

    camera.close()
    expect(guest.locator("#camera-state")).to_contain_text("has stopped")
    assert faults(guest) == []
    guest.click("#camera-lost a")
    assert guest.url.endswith("/score")


@pytest.mark.parametrize("film", [{"face": drawn_deck.bold, "tilt": 30}], indirect=True)
def test_a_taught_box_is_filmed_from_the_tables_edge(serve, film, filming_phone, phone):
    server = serve(https=True)
    cards = ["item-5", *drawn_deck.money_of("mint", "blue", "khaki")]
    with Database(server.data) as database:
        DeckStore(database).teach("Our box", {c: jpeg(drawn_deck.bold(c)) for c in cards})
    game = server.new_game(record())
    guest = phone(f"{server.url}/g/{game}")
    camera = filming_phone(f"{server.url}/g/{game}/camera/film")
    expect(camera.locator("#advice")).to_contain_text("No card shows yet", timeout=60_000)

    film.simulator.turn_lot("item-5")
    film.roll()
    expect(guest.locator("#news")).to_contain_text("Item 5", timeout=60_000)
    tossed = {
        "mint": {"money-mint-4": Placement(330 + 165j, 140)},
        "blue": {
            "money-blue-6": Placement(480 + 350j, 25),
            "money-blue-2": Placement(515 + 362j, -50),
        },
    }
    for seat, (colour, shown) in enumerate((("mint", "4"), ("blue", "8"))):
        film.simulator.reach(seat, tossed[colour])
        film.roll()
        expect(guest.locator(f"#players li.{colour} .bid b")).to_have_text(shown)
    expect(guest.locator("#camera-state")).to_contain_text("Just play")
    expect(camera.locator(".preview text")).to_have_count(4)


def test_without_a_camera_a_photo_catches_up_and_asks_for_the_rest(server, phone, tmp_path):
    game = server.new_game(record())
    page = phone(f"{server.url}/g/{game}/camera/film", lang="ko")
    expect(page.locator("#catch-up")).to_be_visible()
    assert faults(page) == []
    (tmp_path / "table.jpg").write_bytes(jpeg(filming.auction()[-1]))
    with page.expect_file_chooser() as chooser:
        page.click("#catch-up")
    chooser.value.set_files(tmp_path / "table.jpg")

    expect(page.locator("#camera-asks")).to_have_text("물건 5는 누가 가져갔나요?")
    assert faults(page) == []
    page.locator("#camera-question button", has_text="파랑").click()
    page.get_by_role("button", name="아직 없어요").click()  # nobody has taken Theft
    expect(page.locator("#camera-question")).to_have_count(0)
    assert server.record(game)["events"] == [reveal("item-5"), {"type": "settle", "seat": 1}]


def test_the_sample_film_plays_and_is_followed(server, phone):
    page = phone(f"{server.url}/try/film")
    expect(page.locator("#play")).to_have_text("Pause", timeout=120_000)  # it is drawn first
    expect(page.locator("#moves li").nth(1)).to_have_text("Mint bids 4")
    page.click("#play")
    expect(page.locator("#play")).to_have_text("Play")
