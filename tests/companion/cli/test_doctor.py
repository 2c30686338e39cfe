import json
import shutil
import socket
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from companion import addresses, diagnostics
from companion.addresses import Listening
from companion.server import ports
from companion.store.database import FILE_NAME
from tests.support.directshow import DirectShowCamera
from vision import video
from vision.errors import Unreadable


@pytest.fixture
def doctor(run):
    return lambda *more: run("doctor", "--host", "127.0.0.1", "--port", 0, "--no-camera", *more)


@pytest.fixture
def no_decoders(monkeypatch):
    monkeypatch.setattr(diagnostics, "decoders", list)


def findings(result):
    return {line["code"]: line for line in map(json.loads, result.stdout.splitlines())}


def codes(found):
    return [finding.code for finding in found]


def test_a_sound_computer_passes(cafe, doctor):
    cafe.settings.update(public_url="https://cafe.example", wifi_tested=True)
    result = doctor("--json")
    assert result.exit_code == 0, result.stdout
    assert {"data-ok", "address-ok", "ports-ok", "decoder-ok"} <= set(findings(result))


def test_it_leaves_no_data_folder_behind_and_speaks_korean(doctor, no_decoders, tmp_path):
    assert "처음 켤 때" in doctor("--lang", "ko").stdout
    assert not (tmp_path / "data").exists()


def test_a_busy_port_is_a_fault_unless_it_is_our_own_server(cafe, doctor, no_decoders):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert (
            "add --port" in findings(doctor("--json", "--port", port))["ports-trouble"]["message"]
        )
        with ports.only_server(cafe.folder):
            assert "ports-serving" in findings(doctor("--json", "--port", port))


def test_a_damaged_database_is_named_and_left_untouched(doctor, no_decoders, tmp_path):
    (file := tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    result = doctor("--json", "--data", tmp_path)
    assert (
        result.exit_code == 1 and "restore a backup" in findings(result)["data-trouble"]["message"]
    )
    assert file.read_bytes() == b"not a database" * 100
    assert "--data" in findings(doctor("--json", "--data", file / "below"))["data-closed"]["mend"]


def test_a_nearly_full_disk_is_a_fault(doctor, no_decoders, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=5 * 2**20))
    assert "5 MB" in findings(doctor("--json"))["disk-low"]["message"]


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        ([], ["address-none"]),
        (["192.168.0.5"], ["address-ok", "address-untested"]),
        (
            ["10.0.0.7", "10.0.1.7"],
            ["address-ok", "address-changed", "address-untested", "address-several"],
        ),
    ],
)
def test_the_address(cafe, monkeypatch, found, expected):
    for module in (addresses, diagnostics):
        monkeypatch.setattr(module, "lan_addresses", lambda: found)
    cafe.settings.update(printed_url="http://192.168.0.5:8080")
    assert codes(diagnostics.address(cafe.folder, Listening())) == expected


def test_a_missing_library_is_named_and_zbar_is_only_a_note(doctor, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    monkeypatch.setattr("vision.qr.zbar", lambda: None)
    monkeypatch.setattr(diagnostics, "_has_onnxruntime", lambda: True)
    lines = [json.loads(line) for line in doctor("--json").stdout.splitlines()]
    amiss = [line for line in lines if line["check"] == "decoders" and line["status"] != "ok"]
    assert [(line["code"], line["status"]) for line in amiss] == [
        ("no-zbar", "note"),
        ("decoder-broken", "fault"),
    ]
    assert "libzbar0" in amiss[0]["mend"] and "pillow_heif" in amiss[1]["message"]


@pytest.mark.parametrize(("spec", "remedy"), [(None, "3.13"), (object(), "Visual C++")])
def test_the_slower_runtime_is_a_note_with_its_remedy(doctor, monkeypatch, spec, remedy):
    monkeypatch.setattr("vision.models.has_onnxruntime", lambda: False)
    monkeypatch.setattr(diagnostics, "find_spec", lambda _: spec)
    # Or the networks would stay loaded in OpenCV for every later test.
    monkeypatch.setattr(diagnostics, "_reads_a_playing_card", lambda: True)
    [note] = [line for code, line in findings(doctor("--json")).items() if "onnxruntime" in code]
    assert note["status"] == "note" and remedy in note["mend"]


@pytest.mark.parametrize(
    ("sizes", "code"),
    [
        ([(1920, 1080)], "camera-ok"),
        ([(640, 480)], "camera-coarse"),
        ([], "camera-none"),
        (None, "camera-none"),
    ],
)
def test_the_camera(run, no_decoders, monkeypatch, sizes, code):
    @contextmanager
    def webcam(number):
        if sizes is None:
            raise Unreadable("no-webcam", source=number)
        frames = [(0, SimpleNamespace(width=width, height=height)) for width, height in sizes]
        yield SimpleNamespace(frames=lambda: frames)

    monkeypatch.setattr(video, "Video", webcam)
    result = run("doctor", "--host", "127.0.0.1", "--port", 0, "--camera", 2, "--json")
    assert "Camera 2" in findings(result)[code]["message"]


@pytest.mark.parametrize(
    ("camera", "code", "waited"),
    [
        ({"frames": 0}, "camera-none", False),
        ({"platform": "darwin"}, "camera-coarse", False),
        ({"platform": "darwin", "allowed_at": 9}, "camera-coarse", True),
        ({"platform": "darwin", "allowed_at": 999}, "camera-none", True),
    ],
)
def test_a_camera_that_is_silent_or_not_yet_allowed(
    run, no_decoders, monkeypatch, camera, code, waited
):
    DirectShowCamera(monkeypatch, **camera)
    result = run("doctor", "--host", "127.0.0.1", "--port", 0, "--json")
    assert code in findings(result)
    assert ("If this Mac asks" in result.stderr) == waited
