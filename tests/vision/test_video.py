import re
from itertools import islice

import pytest

from tests.support.directshow import MJPG, DirectShowCamera
from tests.support.paths import FIXTURES, ROOT
from vision import video
from vision.errors import Unreadable
from vision.video import Video

# A few seconds of FFmpeg's testsrc2 pattern, each named for how it was encoded.
each_film = pytest.mark.parametrize(
    "name", sorted(path.name for path in (FIXTURES / "videos").iterdir())
)


def test_a_webcam_rests_between_frames(monkeypatch):
    camera = DirectShowCamera(monkeypatch)
    with Video(0) as film:
        times = [now for now, _ in islice(film.frames(), 11)]
    assert times[-1] == pytest.approx(10 / video.FRAMES_A_SECOND, abs=0.05)
    assert camera.grabs < 300


def test_a_webcam_keeps_mjpg_at_full_size(monkeypatch):
    camera = DirectShowCamera(monkeypatch)
    with Video(0):
        assert camera.mode == (1920, 1080, MJPG)


def test_a_search_restarts_no_camera_and_holds_none(monkeypatch):
    camera = DirectShowCamera(monkeypatch)
    assert (video.webcams(), camera.restarts, camera.is_open) == ([0], 0, False)


def test_a_webcam_that_falls_silent_ends(monkeypatch):
    camera = DirectShowCamera(monkeypatch, frames=3)
    with Video(0) as film:
        assert len(list(film.frames())) == 3
    assert video.SILENCE < camera.now < video.SILENCE + 2


def test_a_slow_reader_is_not_taken_for_a_silent_webcam(monkeypatch):
    camera = DirectShowCamera(monkeypatch, frames=1)
    with Video(0) as film:
        for _ in film.frames():
            camera.now += 60
    assert camera.now >= 60 + video.SILENCE


def test_a_silent_webcam_can_be_stopped(monkeypatch):
    camera = DirectShowCamera(monkeypatch, frames=1)
    with Video(0) as film:
        list(film.frames(stopped=lambda: camera.now > 1))
    assert camera.now < 2


@pytest.mark.parametrize(("platform", "waits"), [("darwin", 1), ("win32", 0), ("linux", 0)])
def test_only_macos_waits_for_permission_and_not_for_ever(monkeypatch, platform, waits):
    camera, told = DirectShowCamera(monkeypatch, platform=platform, allowed_at=999), []
    with pytest.raises(Unreadable, match="no-webcam"):
        video.open_when_allowed(0, lambda: told.append("waiting"))
    assert (len(told), camera.now) == (waits, waits * video.PERMISSION_WAIT)


@each_film
@pytest.mark.parametrize("appended", [b"", bytes(99), b"gps data of a dashboard camera"])
def test_a_whole_file_is_not_cut_off(tmp_path, name, appended):
    (tmp_path / name).write_bytes((FIXTURES / "videos" / name).read_bytes() + appended)
    with Video(tmp_path / name) as film:
        assert list(film.frames())
        assert not film.cut_off


@each_film
def test_a_cut_file_is_cut_off(tmp_path, name):
    whole = (FIXTURES / "videos" / name).read_bytes()
    (tmp_path / name).write_bytes(whole[: len(whole) * 9 // 10 + 7])
    with Video(tmp_path / name) as film:
        assert film.cut_off


def test_a_video_opens_from_a_korean_folder(tmp_path):
    (folder := tmp_path / "바탕 화면").mkdir()
    (folder / "첫 판.mp4").write_bytes((FIXTURES / "videos" / "trimmed.mp4").read_bytes())
    with Video(folder / "첫 판.mp4") as film:
        assert list(film.frames())


def test_opencv_opens_no_file_by_itself():
    """On Windows it cannot open a Korean path. Videos go through FFmpeg, which can."""
    files = [
        path for top in ("companion", "print", "vision") for path in (ROOT / top).rglob("*.py")
    ]
    by_path = re.compile(r"cv2\.(imread|imwrite|FileStorage|dnn\.readNet\w*\((?!np\.frombuffer))")
    assert [path for path in files if by_path.search(path.read_text(encoding="utf-8"))] == []
