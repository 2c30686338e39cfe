import io
import tempfile
from datetime import datetime

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from companion.engine.record import referee
from companion.exports import workbook
from companion.store.history import ALWAYS
from tests.support.history import fill, keep, named
from tests.support.records import whole_game

GAME = whole_game(1)


def download(host, lang="en"):
    return load_workbook(io.BytesIO(host.get(f"/host/history/games.xlsx?lang={lang}").data))


def columns(sheet):
    return {heading.value: cells for heading, *cells in sheet.columns}


def test_a_name_stays_text_whatever_it_looks_like(cafe, host, table):
    names = ["Jan 5", "3월 1일", "TRUE", "$5", "=1+1", "#N/A", "_x000D_x0041_", "007", "<a>&'🎲"]
    for at in (6, 3, 0):
        keep(cafe, named(GAME, *names[at : at + 3]), table)
    with cafe.database.write() as connection:
        connection.execute("UPDATE tables SET name=?", ["a\x07\rb"])
    found = columns(download(host).active)
    assert [unescape(cell.value) for cell in found["Player"]] == names
    assert {(cell.data_type, cell.number_format) for cell in found["Player"]} == {("s", "@")}
    assert unescape(found["Table"][0].value) == "a\x07\rb"


def test_figures_are_numbers_and_times_are_dates(cafe, host):
    keep(cafe, GAME | {"played": "2025-03-01T21:30:45", "minutes": 25})
    sheet = download(host, "ko")["게임 기록"]
    found = {heading: [cell.value for cell in cells] for heading, cells in columns(sheet).items()}
    assert found["점수"] == [player["score"] for player in referee(GAME)["players"]]
    assert (found["일시"][0], found["걸린 시간(분)"][0]) == (datetime(2025, 3, 1, 21, 30), 25)
    assert found["테이블"] == [None] * 3 and sheet.freeze_panes == "A2"


def test_rows_past_excels_limit_go_on_in_another_sheet(cafe, host, monkeypatch):
    monkeypatch.setattr(workbook, "SHEET_ROWS", 6)
    assert [sheet.max_row for sheet in download(host)] == [1]
    fill(cafe, 4)
    numbers = [[cell.value for cell in columns(sheet)["Game no."]] for sheet in download(host)]
    assert numbers == [[1, 1, 1, 2, 2, 2], [3, 3, 3, 4, 4, 4]]


def test_it_is_sent_as_it_is_made_and_needs_no_temporary_folder(cafe, history, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(cafe.folder / "no such folder"))
    fill(cafe, 3)
    plays = history.every(ALWAYS)
    pieces = workbook.xlsx_pieces(plays, "en")
    assert next(pieces).startswith(b"PK")
    pieces.close()  # as when the download is cancelled
    assert len(list(plays)) == 2
