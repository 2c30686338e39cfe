"""Live cameras through the server's routes, with drawn frames and a clock that the test turns."""

import json
import re
import threading
import time
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from markupsafe import Markup

from companion.camera import films, manager, session, webcams
from companion.camera.films import Films
from companion.engine.log import Change
from companion.games.high_society.rules import RULES
from companion.games.high_society.simulation.renderer import FilmRenderer
from companion.games.high_society.simulation.simulator import FRAME
from tests.support.boxes import teach_box
from tests.support.filming import AUCTION, TABLE, FakeWebcam, auction, new_simulator, pictures
from tests.support.records import record, reveal, tally
from tests.vision import drawn_deck
from vision.photo import jpeg
from vision.sighting import Sighting


class Table:
    def __init__(self, client, clock):
        self.client, self.clock = client, clock
        self.id = client.post("/api/games", json=record()).json["id"]

    def post(self, what, camera="a", **body):
        return self.client.post(f"/ui/games/{self.id}/camera/{what}?camera={camera}", **body)

    def film(self, frames, camera="a"):
        for picture in frames:
            self.clock.now += FRAME
            reply = self.post("frames", camera, data=jpeg(picture))
        return reply

    def answer(self, choice):
        question = re.search(r'data-question="([^"]*)"', self.page)[1]
        return self.post("answer", json={"question": question, "choice": choice})

    @property
    def record(self):
        return self.client.get(f"/api/games/{self.id}/record").json

    @property
    def page(self):
        return self.client.get(f"/g/{self.id}").text


@pytest.fixture
def table(client, monkeypatch):
    clock = SimpleNamespace(now=100.0)
    clock.monotonic = clock.time = lambda: clock.now
    for module in (films, manager, session):
        monkeypatch.setattr(module, "time", clock)
    return Table(client, clock)


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_frames_become_the_cameras_moves_and_are_not_stored(table, cafe):
    assert 'id="camera"' not in table.page
    seen = table.film(auction()).json
    assert table.record["events"] == AUCTION
    assert {step.source for step in cafe.games.get(table.id).log.steps()} == {"camera"}
    assert [card["name"] for card in seen["cards"]] == ["Item 5"]
    assert seen["moves"][-1] == "Blue takes Item 5"
    assert cafe.cameras.live() == {table.id: "phone"}
    kept = [
        file.read_bytes()
        for file in cafe.folder.rglob("*")
        if file.suffix != ".lock" and file.is_file()
    ]
    assert kept
    assert not any(b"JFIF" in data for data in kept)


def test_a_bid_is_entered_five_frames_after_the_arm_has_left(table):
    simulator = new_simulator()
    simulator.turn_lot("item-5")
    simulator.lay(0, 4, rest=5 * FRAME)
    table.film(pictures(simulator))
    assert table.record["events"] == AUCTION[:2]


def test_a_silent_camera_is_announced_and_may_be_put_away(table, cafe):
    table.film(auction()[:15])
    told = threading.Event()
    cafe.games.listeners.append(lambda *_: told.set())
    table.post("stop", "another")
    assert "The camera is following" in table.page
    table.clock.now += 5
    assert told.wait(60)
    assert "The filming phone has stopped" in table.page
    assert f"/g/{table.id}/score" in table.page.partition('id="camera-lost"')[2]
    assert 'id="camera-lost"' in table.client.get(f"/g/{table.id}/large").text
    table.post("stop", "")
    assert 'id="camera"' not in table.page


def test_a_second_camera_takes_over_and_the_first_is_told(table):
    table.film(auction()[:15])
    table.film(auction()[14:15] * 3, "b")
    assert table.film(auction()[:1]).json["error"]["code"] == "camera-replaced"
    table.film(auction()[15:], "b")
    assert table.record["events"] == AUCTION


def test_cameras_are_limited(table, client, monkeypatch):
    monkeypatch.setattr(manager, "MOST_CAMERAS", 1)
    table.film(auction()[:1])
    assert Table(client, table.clock).film(auction()[:1]).json["error"]["code"] == "cameras-full"


def test_the_filming_phone_is_sent_on_to_the_rematch(table, client):
    rematch = client.post(f"/api/games/{table.id}/rematch").json["id"]
    assert table.film(auction()[:1]).json["next"]["frames"] == f"/ui/games/{rematch}/camera/frames"


def test_one_money_card_each_sets_the_seats(table):
    simulator = new_simulator()
    simulator.colours = ["blue", "mint", "orange"]
    for seat in range(3):
        simulator.lay(seat, 1, rest=0.6)
    simulator.wait(2.4)
    table.film(pictures(simulator))
    assert "Blue → Mint → Orange" in table.page
    assert table.answer("maybe").status_code == 409
    assert table.answer("yes").status_code == 200
    assert [player["colour"] for player in table.record["players"]] == simulator.colours
    assert table.record["first"] == 1
    assert "camera-question" not in table.page


def test_a_taught_box_with_no_stickers_is_followed_by_its_lots(table, cafe):
    faces = {card: drawn_deck.face(card) for card in ("item-5", "prestige-1")}
    cafe.taught_decks.store.teach("box", {card: jpeg(face) for card, face in faces.items()})
    simulator = new_simulator()
    simulator.turn_lot("item-5", rest=5)
    simulator.take(1, "item-5")
    simulator.turn_lot("prestige-1")
    table.film(pictures(simulator, FilmRenderer(TABLE, (1200, 900), face=faces.get)))
    assert "following the lots" in table.page
    assert "Who took Item 5?" in table.page
    table.answer("1")
    settled = {"type": "settle", "seat": 1}
    assert table.record["events"] == [reveal("item-5"), settled, reveal("prestige-1")]


def test_a_box_that_was_taught_with_its_money_is_followed_bid_by_bid(table, cafe):
    teach_box(cafe, ["item-5", *drawn_deck.money_of("mint", "blue", "khaki")], face=drawn_deck.bold)
    teach_box(cafe, ["item-5", "item-6"], name="Lots only", face=drawn_deck.bold)
    simulator = new_simulator()
    for event in AUCTION:
        simulator.perform(RULES.parse(event))
    seen = table.film(pictures(simulator, FilmRenderer(TABLE, (1200, 900), face=drawn_deck.bold)))
    assert table.record["events"] == AUCTION
    assert "Just play" in table.page
    assert (seen.json["advice"], seen.json["side"]) == ([], 1920)


def test_the_phone_is_asked_for_more_pixels_and_the_game_goes_on_in_them(table, monkeypatch):
    monkeypatch.setattr(session, "side_needed", lambda *_: 2560)
    assert table.film(auction()[:25]).json["side"] == 2560
    table.film(cv2.resize(picture, (1280, 960)) for picture in auction()[25:])
    assert table.record["events"] == AUCTION


def test_after_play_again_the_last_games_cards_are_not_read_into_the_new_game(table, client):
    simulator = new_simulator()
    for event in [*AUCTION, reveal("item-8")]:
        simulator.perform(RULES.parse(event))
    table.film(film := pictures(simulator))
    table.id = client.post(f"/api/games/{table.id}/rematch").json["id"]
    table.film(film[-1:] * 20)
    assert table.record["events"] == []
    assert "Gather them" in table.page
    assert "camera-question" not in table.page


def test_a_kept_film_is_announced_replays_and_ends_with_its_game(table, host, client, cafe, run):
    assert client.post("/host/cameras/films", data={"game": table.id}).status_code == 403
    assert host.post("/host/cameras/films", data={"game": "../none"}).status_code == 404
    host.post("/host/cameras/films", data={"game": table.id})
    assert 'id="film-kept"' in table.page
    assert table.film(auction()).json["kept"]
    (film,) = cafe.films.all()
    page = Markup(host.get("/host/cameras").text).striptags()
    assert "--seats mint,blue,khaki --first 0" in page
    replayed = run("watch", film.folder, "--seats", "mint,blue,khaki", "--json")
    assert json.loads(replayed.stdout)["events"] == AUCTION

    assert Films(cafe.folder).keeps(table.id)  # as after a restart
    game = cafe.games.get(table.id)
    count = RULES.parse(tally(([], 1), (["item-5"], 2), ([], 3)))
    cafe.games.change(table.id, game.log.version, Change("add", (count,)))
    assert not table.film(auction()[-1:]).json["kept"]
    host.post(f"/host/games/{table.id}/delete")
    assert cafe.films.all() == []


def test_a_film_ends_where_the_disk_is_nearly_full_and_the_game_goes_on(
    table, host, cafe, monkeypatch
):
    host.post("/host/cameras/films", data={"game": table.id})
    monkeypatch.setattr(films, "LEAST_FREE", 2**62)
    table.film(auction()[:15])
    assert (table.record["events"], cafe.films.all()[0].size) == (AUCTION[:1], 0)
    assert 'id="film-kept"' not in table.page
    host.post(f"/host/cameras/films/{table.id}/delete")
    assert cafe.films.all() == []


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"", "frame-damaged"),
        (b"film.avi", "frame-damaged"),
        (jpeg(np.zeros((100, 100), np.uint8))[:200], "frame-damaged"),
        (jpeg(np.zeros((8, 8), np.uint8)), "frame-size"),
        (jpeg(np.zeros((64, 9000), np.uint8)), "frame-size"),
        (jpeg(np.zeros((4000, 4000), np.uint8)), "frame-size"),
        (bytes(5_000_000), "too-large"),
    ],
    ids=["empty", "a name", "cut off", "tiny", "a strip", "huge", "heavy"],
)
def test_bad_frames_are_refused(table, body, code):
    assert table.post("frames", data=body).json["error"]["code"] == code
    assert 'id="camera"' not in table.page


@pytest.mark.parametrize("shape", [(64, 64), (67, 201), (333, 111, 3)])
def test_odd_frames_are_taken(table, shape):
    noise = np.random.default_rng(0).integers(0, 255, (8, *shape), np.uint8)
    assert table.film(noise).status_code == 200


def test_only_a_known_game_of_high_society_has_a_camera(table, client):
    gang = {"format": 1, "game": "the-gang", "players": [{}, {}, {}]}
    for table.id, status in ((client.post("/api/games", json=gang).json["id"], 400), ("none", 404)):
        assert table.film(auction()[:1]).status_code == status
        assert client.get(f"/g/{table.id}/camera").status_code == status


def test_a_photo_with_an_unsure_card_says_so(table, cafe):
    lot = Sighting("item-5", 400, 300, outline=((370, 260), (430, 260), (430, 340), (370, 340)))
    cards = [lot, Sighting("item-7", 100, 100, 0.5, sure=False)]
    cafe.cameras.see_photo(table.id, cards, 800, 600)
    assert "1 card in the photo could not be read" in table.page
    assert "Brought up to date" not in table.page


def test_a_photo_with_no_cards_is_refused(table):
    assert table.post("photo", data=jpeg(auction()[0])).json["error"]["code"] == "no-cards-in-photo"


@pytest.mark.parametrize(
    ("agent", "link"),
    [
        (
            "iPhone KAKAOTALK 10.4",
            "kakaotalk://web/openExternal?url=https%3A%2F%2F127.0.0.1%3A8443",
        ),
        ("Android 14 NAVER(inapp; search)", "intent://127.0.0.1:8443/g/"),
        ("iPhone NAVER(inapp; search)", "x-safari-https://127.0.0.1:8443/g/"),
    ],
)
def test_an_apps_own_browser_is_offered_the_systems(table, client, agent, link):
    address = f"/g/{table.id}/camera/film"
    assert f'href="{link}' in client.get(address, headers={"User-Agent": agent}).text
    assert client.get(address).location.startswith(f"https://127.0.0.1:8443{address}")


def test_guests_cannot_open_a_webcam(table, client, monkeypatch):
    webcam = FakeWebcam(monkeypatch)
    assert client.get("/host/cameras").status_code == 403
    for action in ("start", "stop", "preview"):
        assert client.post(f"/host/cameras/0/{action}", data={"game": table.id}).status_code == 403
    table.film(auction()[:1], camera="0")
    assert webcam.opened == []


def test_a_webcam_follows_a_game_through_being_unplugged(table, host, monkeypatch):
    monkeypatch.setattr(webcams, "RETRY", 0.05)
    webcam = FakeWebcam(monkeypatch)
    assert "No free webcam" in host.get("/host/cameras").text
    webcam.show(auction()[:25])
    assert "Webcam 0" in host.get("/host/cameras").text
    host.post("/host/cameras/0/start", data={"game": table.id})
    eventually(lambda: "gives no picture" in host.post("/host/cameras/0/preview").text)
    table.clock.now += 5
    eventually(lambda: "The webcam gives no picture" in table.page)
    assert table.record["events"] == AUCTION[:2]

    webcam.show(auction()[25:])
    eventually(lambda: table.record["events"] == AUCTION)
    host.post("/host/cameras/0/stop")
    assert 'id="camera"' not in table.page


def test_the_sample_film_is_followed_to_its_end_and_stores_nothing(cafe, client):
    film = client.post("/ui/try/film").json
    assert film["frames"][0]["moves"] == []
    assert film["frames"][-1]["moves"][-1] == "Orange takes Fake"
    assert client.get(film["pictures"][-1]).mimetype == "image/jpeg"
    assert client.get("/ui/try/film/9999.jpg").status_code == 404
    assert not cafe.database.read("SELECT id FROM games")
