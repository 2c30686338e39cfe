import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.paths import ROOT

START = ROOT / "start"


@pytest.mark.skipif(sys.platform == "win32", reason="These are shell scripts")
@pytest.mark.parametrize("name", ["Tableside-Linux.sh", "Tableside-macOS.command"])
@pytest.mark.parametrize("status", [0, 1])
def test_a_starter_runs_the_app_from_any_folder_and_opens_the_page(tmp_path, name, status):
    root = tmp_path / "내 게임 (1)"
    shutil.copytree(START, root / "start")
    script = f"import json, sys; print(json.dumps(sys.argv[1:])); sys.exit({status})"
    (root / "run.py").write_text(script, encoding="utf-8")
    result = subprocess.run(
        [root / "start" / name, "--data", "a b"],
        cwd=tmp_path,
        env={"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    assert (json.loads(result.stdout), result.returncode) == (["--open", "--data", "a b"], status)


@pytest.mark.skipif(sys.platform == "win32", reason="This is a shell script")
@pytest.mark.parametrize(("default", "is_used"), [(9, False), (15, True), (16, False)])
def test_a_python_too_old_or_too_new_gives_way_to_one_that_suits(tmp_path, default, is_used):
    shutil.copytree(START, tmp_path / "start")
    (tmp_path / "run.py").write_text("print('another')", encoding="ascii")
    pretends = f"import sys; sys.version_info = (3, {default}, 0)"
    (tmp_path / "python3").write_text(
        f'#!/bin/sh\n[ "$1" = -c ] && exec "{sys.executable}" -c "{pretends}; $2"\necho default',
        encoding="utf-8",
    )
    (tmp_path / "python3").chmod(0o755)
    (tmp_path / "python3.13").symlink_to(sys.executable)
    said = subprocess.check_output(
        [tmp_path / "start" / "Tableside-Linux.sh"],
        env={"PATH": f"{tmp_path}{os.pathsep}{os.defpath}"},
        stdin=subprocess.DEVNULL,
    )
    assert said == (b"default\n" if is_used else b"another\n")


def test_the_windows_starter_is_what_cmd_can_read():
    data = (START / "Tableside-Windows.bat").read_bytes()
    assert data.isascii() and data.count(b"\n") == data.count(b"\r\n")
