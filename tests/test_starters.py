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


def test_the_windows_starter_is_what_cmd_can_read():
    data = (START / "Tableside-Windows.bat").read_bytes()
    assert data.isascii() and data.count(b"\n") == data.count(b"\r\n")
