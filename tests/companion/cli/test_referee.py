import json
import os
import subprocess
import sys

from tests.support.records import bid, record, reveal, tally

FINISHED = record(tally((["item-7", "damage"], 9), (["item-9"], 1), ([], 5)))


def test_a_refused_line_does_not_stop_the_others(run, tmp_path):
    path = tmp_path / "games.jsonl"
    lines = [json.dumps(record(reveal("fake"), bid(1, 1))), "{", json.dumps(FINISHED)]
    path.write_text("\n".join(lines), encoding="utf-8")
    done = run("referee", path, "--json")
    illegal, broken, good = map(json.loads, done.stdout.splitlines())
    assert (illegal["error"]["event"], broken["error"]["code"]) == (1, "json-cut-off")
    assert (good["winners"], done.exit_code) == ([0], 2)


def test_people_get_words_in_their_language(run):
    done = run("--lang", "ko", "referee", "-", input=json.dumps(FINISHED))
    assert "민트 승리" in done.stdout
    assert "파랑: 9점, 남은 돈 1, 가장 가난해서 탈락" in done.stdout


def test_a_missing_file_is_a_json_line_too(run, tmp_path):
    done = run("referee", tmp_path / "gone.json", "--json")
    assert (json.loads(done.stdout)["error"]["code"], done.exit_code) == ("no-such-file", 2)


def test_a_console_without_hangul_does_not_fail():
    command = [sys.executable, "-m", "companion", "referee", "-", "--lang", "ko"]
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(
        command, input=json.dumps(FINISHED).encode(), capture_output=True, env=env
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"3.5" in done.stdout
