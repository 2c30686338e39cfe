from companion.printing.order import Venue
from tests.support.html import Page


def test_the_example_rules_address_gives_the_links_that_are_printed(cafe, host):
    fields = Page(host.get("/host/network").text).tags
    example = next(a["placeholder"] for _, a in fields if a.get("name") == "rules_url")
    page = host.post("/host/network", data={"rules_url": example}, follow_redirects=True)
    printed = Venue(cafe.settings.current, cafe.public_url, cafe.rules_url).rules_of("the-gang")
    assert printed.count("/rules") == 1
    assert printed in Page(page.text).values("href", "a")
