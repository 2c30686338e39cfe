from tests.support.html import Page


def test_tools_and_vaults_are_entered_once_and_reach_the_rules(cafe, host, client):
    form = {"tool-name-1": "Crowbar", "tool-text-1": "Lift a chip.", "vault-4": "orange-2"}
    host.post("/host/box", data=form)
    vaults = cafe.settings.current.vaults
    assert [vault.stars for vault in vaults] == [0, 0, 0, 0, 2] and vaults[4].colour == "orange"
    assert "Lift a chip." in client.get("/rules/the-gang?with=basic,tools").text
    options = [a for tag, a in Page(host.get("/host/box").text).tags if tag == "option"]
    assert [option["value"] for option in options if "selected" in option] == ["orange-2"]
