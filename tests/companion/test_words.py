import json
import re
from collections import Counter

import pytest

from companion.words import LANGUAGES, entries, messages, say
from companion.words.korean import ordinal, with_particle
from tests.support.paths import FIXTURES, ROOT


def sources(pattern, *folders):
    paths = [path for folder in folders for path in (ROOT / folder).rglob(pattern)]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def test_every_key_stands_once_in_both_languages():
    assert [key for key, count in Counter(key for key, _ in entries()).items() if count > 1] == []
    lacking = [key for key, entry in entries() if not all(map(entry.get, LANGUAGES))]
    assert lacking == []


def test_both_languages_show_the_same_values():
    def shown(text):
        # A plural picks a word and shows no value, and Korean has none.
        return {name for name, style in re.findall(r"\{(\w+)([^{}]*)\}", text) if "|" not in style}

    assert [key for key, entry in entries() if shown(entry["en"]) != shown(entry["ko"])] == []


def test_every_refusal_has_words():
    kinds = "Invalid|Illegal|Forbidden|NotFound|Stale|TooLarge|Busy|ServerError|Unreadable"
    code = sources("*.py", "companion", "vision", "print")
    codes = set(re.findall(rf'\b(?:{kinds})\(\s*"([\w-]+)"', code))
    assert len(codes) > 50
    assert {code for code in codes if f"error.{code}" not in messages()} == set()


def test_every_key_that_is_asked_for_exists():
    text = (
        sources("*.html", "templates") + sources("*.js", "companion") + sources("*.py", "companion")
    )
    keys = set(
        re.findall(r"""\b(?:_|say|words|warn)\(\s*["']([\w-]+\.[\w.-]*\w)["']\s*[,)]""", text)
    )
    assert len(keys) > 100
    assert keys - set(messages()) == set()


@pytest.mark.parametrize(
    ("word", "particles", "joined"),
    json.loads((FIXTURES / "particles.json").read_text(encoding="utf-8")),
)
def test_korean_particles(word, particles, joined):
    assert with_particle(word, *particles.split("/")) == joined


def test_korean_ordinals_are_words_up_to_twenty():
    said = [ordinal(n).removesuffix("번째") for n in (1, 2, 4, 10, 11, 16, 20, 21)]
    assert said == ["첫 ", "두 ", "네 ", "열 ", "열한 ", "열여섯 ", "스무 ", "21"]
    assert say("hs.lot-number", "ko", number=1) == "첫 번째 매물"


def test_no_korean_line_runs_a_number_into_만():
    """1만 is read as 10,000, whether it meant "only 1" or a sum of money."""
    lines = [entry["ko"] for _, entry in entries()]
    lines += sources("*ko.md", "companion").splitlines()
    numbers = r"(\d|\{(amount|total|high|count|n|value)\})만(?!큼)"
    assert [line for line in lines if re.search(numbers, line)] == []


def test_a_value_is_never_read_as_a_placeholder():
    assert say("hs.call.bid", "ko", name="{amount}", amount=12) == "{amount}, 12 입찰."
