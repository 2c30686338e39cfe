import pytest

from companion.store.history import History
from companion.store.tables import TableStore


@pytest.fixture
def tables(cafe):
    return TableStore(cafe.database)


@pytest.fixture
def table(tables):
    return tables.add("3")


@pytest.fixture
def history(cafe):
    return History(cafe.database)
