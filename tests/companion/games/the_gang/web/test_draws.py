import json

import pytest

from tests.support.heists import record
from tests.support.html import Page
from tests.support.table import Table


@pytest.mark.parametrize(
    ("mode", "lasting", "offered"),
    [("advanced", [], range(1, 11)), ("professional", [6], [2, 3, 4, 5, 7, 8, 9, 10])],
)
def test_the_page_offers_the_modes_challenges_with_the_next_first(client, mode, lasting, offered):
    table = Table(client, record(mode=mode))
    table.play(*({"type": "draw", "challenges": [card]} for card in lasting))
    table.play({"type": "outcome", "success": True})
    page = Page(client.get(table.url).text)
    events = map(json.loads, page.values("data-event"))
    assert [card for event in events for card in event.get("challenges", ())] == list(offered)
    assert ("stays in the box" in page.text) is (mode == "professional")
