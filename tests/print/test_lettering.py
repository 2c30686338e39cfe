from hypothesis import given, settings
from hypothesis import strategies as st

from print.drawing import Picture
from print.lettering import label, paragraph, unprintable, width_of, wrap
from print.pdf import to_pdf
from tests.print.reading import text


def test_lines_break_at_spaces_and_inside_only_a_word_that_fills_one():
    room = width_of("손패를 한", 3) + 0.1
    assert wrap("손패를 한 장씩\n더", 3, room) == ["손패를 한", "장씩", "더"]
    assert "".join(lines := wrap("W" * 30, 3, room)) == "W" * 30
    assert len(lines) > 1


@settings(max_examples=40)
@given(st.text("Wi 가\n.", max_size=900))
def test_any_words_stay_inside_their_area(words):
    for line in (*paragraph(words, (0, 0, 40, 20), 4).parts, label(words, 20, 5, 4, 40)):
        assert width_of(line.words, line.size) <= 40.02
        assert line.y <= 20


def test_words_that_are_cut_short_say_so():
    assert label("long " * 60, 0, 0, 4, 30).words.endswith("…")
    assert paragraph("long " * 600, (0, 0, 30, 10), 4).parts[-1].words.endswith("…")


def test_a_character_without_a_glyph_is_reported_and_left_out():
    picture = Picture(90, 20, (paragraph("달빛🎲(a)\\", (0, 0, 90, 20), 5),))
    assert unprintable([picture]) == {"🎲"}
    assert text(to_pdf([picture])) == "달빛(a)\\"
