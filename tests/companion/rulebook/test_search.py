import pytest

from companion import catalog
from companion.words import LANGUAGES
from tests.support.html import Page


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", [game.id for game in catalog.with_rulebook()])
def test_every_hint_leads_to_a_place_on_the_page(client, game, lang):
    page = Page(client.get(f"/rules/{game}?lang={lang}").text)
    hints = client.get(page.values("data-hints")[0]).json
    assert 5 <= len(hints["questions"]) <= 10
    named = {*hints["asks"], *(question["anchor"] for question in hints["questions"])}
    assert named - set(page.anchors) == set()
    assert [word for group in hints["synonyms"] for word in group if word != word.strip()] == []
