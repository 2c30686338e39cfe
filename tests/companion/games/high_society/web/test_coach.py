import pytest

from tests.support.html import Page
from tests.support.records import record, reveal, won
from tests.support.table import Table


def taken(card, seat):
    return [reveal(card), {"type": "settle", "seat": seat}]


TWO_REDS = [*taken("prestige-1", 0), *taken("damage", 1)]


@pytest.mark.parametrize(
    ("events", "rules"),
    [
        ([], ""),
        ([reveal("item-5")], "auction"),
        ([reveal("prestige-2")], "auction first-red"),
        (won("item-5", 0, 4), "first-sale"),
        ([*taken("item-5", 0), reveal("item-6")], ""),
        ([*taken("item-5", 0), reveal("fake")], "misfortune"),
        ([*taken("fake", 0), reveal("item-5")], "auction"),
        ([*taken("fake", 0), reveal("theft")], "theft"),
        ([*taken("item-5", 0), *taken("theft", 1)], "theft-waits"),
        ([*taken("item-5", 0), *taken("theft", 0)], "theft-strikes"),
        ([*taken("theft", 1), *taken("item-5", 1)], "theft-strikes"),
        ([*taken("item-5", 0), *taken("item-6", 0), *taken("theft", 0)], "discard"),
        ([*TWO_REDS, reveal("prestige-2")], "third-red"),
        ([*TWO_REDS, *taken("prestige-2", 0), reveal("item-1")], ""),
        ([*TWO_REDS, *taken("prestige-2", 0), reveal("prestige-3")], "count"),
    ],
)
def test_a_rule_is_coached_when_it_first_matters(client, events, rules):
    page = Page(client.get(Table(client, record(*events)).url).text)
    assert page.values("data-tip") == [f"hs.tip.{rule}" for rule in rules.split()]
    anchors = Page(client.get("/rules/high-society").text).anchors
    links = [link.partition("#")[2] for link in page.values("href") if "/rules/" in link]
    assert set(filter(None, links)) <= set(anchors)
