import threading

from companion.camera import webcams
from tests.support.directshow import DirectShowCamera
from tests.support.records import record
from vision import video

REFRESH = 'http-equiv="refresh"'


def test_stop_lets_go_of_a_webcam_that_sends_nothing(host, monkeypatch):
    camera, waiting = DirectShowCamera(monkeypatch), threading.Event()
    monkeypatch.setattr(video, "SILENCE", float("inf"))

    def retrieve():
        waiting.set()
        threading.Event().wait(0.01)
        camera.now += 1
        return False, None

    camera.retrieve = retrieve
    game = host.post("/api/games", json=record()).json["id"]
    host.post("/host/cameras/0/start", data={"game": game})
    assert waiting.wait(10)
    host.post("/host/cameras/0/stop")
    assert not camera.is_open
    assert camera.now < 300


def test_a_mac_is_searched_again_while_it_asks(host, monkeypatch):
    camera = DirectShowCamera(monkeypatch, platform="darwin", allowed_at=5)
    page = host.get("/host/cameras").text
    assert "If this Mac asks" in page
    assert REFRESH in page
    camera.now = 5
    page = host.get("/host/cameras").text
    assert "Webcam 0" in page
    assert REFRESH not in page


def test_a_mac_that_is_never_allowed_is_told_where_to_allow_it(host, monkeypatch):
    DirectShowCamera(monkeypatch, platform="darwin", allowed_at=999)
    monkeypatch.setattr(webcams, "ASKING", 0)
    page = host.get("/host/cameras").text
    assert "System Settings" in page
    assert REFRESH not in page


def test_other_systems_hear_nothing_of_a_mac(host, monkeypatch):
    DirectShowCamera(monkeypatch, allowed_at=999)
    page = host.get("/host/cameras").text
    assert "No free webcam" in page
    assert "Mac" not in page
    assert REFRESH not in page
