import json

import cv2
import pytest

from tests.support.directshow import DirectShowCamera
from tests.support.filming import AUCTION, FakeWebcam, auction, write_video

SEATS = "--seats", "mint,blue,khaki"


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    return write_video(tmp_path_factory.mktemp("films") / "경매 1.avi", auction())


def test_the_last_line_is_the_record(run, film):
    done = run("watch", film, "--seats", " 민트, Blue ,khaki", "--first", "mint", "--json")
    record = json.loads(done.stdout)
    assert (done.exit_code, record["events"]) == (0, AUCTION)
    assert "cut off" not in done.stderr
    assert [player["colour"] for player in record["players"]] == ["mint", "blue", "khaki"]


def test_people_get_the_moves_in_words(run, film):
    lines = run("watch", film, *SEATS, "--lang", "ko").stdout.splitlines()
    assert lines[:3] == ["새 매물: 물건 5", "민트, 4 입찰", "파랑, 8 입찰"]


def test_another_codec_at_a_higher_rate_with_seats_laid_on_the_table(run, tmp_path):
    film = write_video(tmp_path / "film.mp4", auction(seating=True), "mp4v", repeat=2)
    record = json.loads(run("watch", film, "--json").stdout)
    assert [player["colour"] for player in record["players"]] == ["mint", "blue", "khaki"]
    assert record["events"] == AUCTION


def test_a_film_that_was_cut_off_gives_the_game_so_far(run, film, tmp_path):
    (tmp_path / "cut.avi").write_bytes(film.read_bytes()[: film.stat().st_size * 2 // 5])
    done = run("watch", tmp_path / "cut.avi", *SEATS, "--json")
    assert (done.exit_code, json.loads(done.stdout)["events"]) == (0, AUCTION[:2])
    assert "cut off at 0:00:0" in done.stderr


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        ([], "no-seats-seen"),
        (["--seats", "mint,blue"], "player-count"),
        (["--seats", "mint,blue,mint"], "colour-twice"),
        (["--seats", "mint,blue,pink"], "unknown-colour"),
        ([*SEATS, "--first", "3"], "no-such-seat"),
        ([*SEATS, "--first", "orange"], "no-such-seat"),
        ([*SEATS, "--deck", "ours"], "no-such-deck"),
    ],
)
def test_bad_options_are_refused(run, film, flags, code):
    done = run("watch", film, *flags, "--json")
    assert (done.exit_code, json.loads(done.stdout)["error"]["code"]) == (2, code)


@pytest.mark.parametrize(
    ("content", "code"),
    [(None, "no-video-file"), (b"", "not-a-video"), (b"hello\n" * 999, "not-a-video")],
)
def test_what_is_no_video_is_refused(run, tmp_path, content, code):
    if content is not None:
        (tmp_path / "film.avi").write_bytes(content)
    done = run("watch", tmp_path / "film.avi", *SEATS, "--json")
    assert (done.exit_code, json.loads(done.stdout)["error"]["code"]) == (2, code)


@pytest.mark.parametrize(("source", "code"), [("0", "no-webcam"), ("rtsp://a/b", "no-stream")])
def test_a_camera_that_does_not_answer_is_refused(run, monkeypatch, source, code):
    closed = cv2.VideoCapture()
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: closed)
    assert json.loads(run("watch", source, *SEATS, "--json").stdout)["error"]["code"] == code


def test_a_camera_that_stops_keeps_what_was_seen(run, monkeypatch):
    FakeWebcam(monkeypatch).show(auction())
    done = run("watch", "0", *SEATS)
    assert "Blue takes Item 5" in done.stdout
    assert "stopped sending pictures" in done.stderr


def test_a_camera_that_opens_and_sends_nothing_is_refused(run, monkeypatch):
    DirectShowCamera(monkeypatch, frames=0)
    assert json.loads(run("watch", "0", *SEATS, "--json").stdout)["error"]["code"] == "no-webcam"


def test_a_mac_is_given_time_to_allow_the_camera(run, monkeypatch):
    DirectShowCamera(monkeypatch, frames=2, platform="darwin", allowed_at=9)
    done = run("watch", "0", *SEATS, "--json")
    assert (done.exit_code, json.loads(done.stdout)["events"]) == (0, [])
    assert done.stderr.count("If this Mac asks") == 1
