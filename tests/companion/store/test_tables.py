import pytest

from companion.errors import Invalid
from companion.store.tables import TableStore, table_label
from companion.words import LANGUAGES

LABELS = [table_label("1", lang) for lang in LANGUAGES]
SPELLINGS = ["01", "１", "TABLE1", "Table #1", "table no. 1", "테이블 1", "테이블 1번", "1번"]


@pytest.fixture
def tables(cafe):
    return TableStore(cafe.database)


def test_table_1_has_one_name_however_it_is_written(tables):
    _, other = tables.add_numbered(2)
    for name in LABELS + SPELLINGS:
        with pytest.raises(Invalid, match="already a table"):
            tables.add(name)
        with pytest.raises(Invalid, match="already a table"):
            tables.rename(other, name)


def test_case_makes_no_second_table(tables):
    tables.add("Window")
    with pytest.raises(Invalid) as refused:
        tables.add("WINDOW")
    assert "“Window”" in refused.value.message("en")


def test_names_that_only_hold_the_number_are_free(tables):
    names = ["1", "10", "0", "1-1", "11", "1A", "Room 1", "1층", "창가 1번", "Table"]
    assert [tables.add(name).name for name in names] == names


def test_numbering_passes_over_a_number_that_is_written_out(tables):
    tables.add("Table 1")
    tables.add("3번 테이블")
    assert [table.name for table in tables.add_numbered(2)] == ["2", "4"]


def test_a_table_may_respell_its_own_number(tables):
    tables.rename(table := tables.add("1"), "01")
    assert tables.get(table.id).name == "01"


def test_stored_twins_still_open_and_keep_their_names(cafe, client, tables):
    tables.add("1")
    with cafe.database.write() as connection:
        connection.execute("INSERT INTO tables (name, code) VALUES ('Table 1', 'twin')")
    for table in tables.all():
        tables.rename(table, table.name)
        assert client.get(f"/t/{table.code}").status_code == 200
    tables.rename(tables.by_code("twin"), "2")
    assert [table.name for table in tables.all()] == ["1", "2"]
