import ifaddr
import pytest

from companion.addresses import Listening, is_lan, reachable_host, web_address
from companion.errors import Invalid


@pytest.fixture
def adapters(monkeypatch):
    def have(**addresses):
        found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return have


def test_the_wifi_is_preferred_to_loopback_and_virtual_networks(adapters):
    adapters(lo="127.0.0.1", docker0="172.17.0.1", vboxnet0="192.168.56.1", wlan0="172.30.1.7")
    assert reachable_host(Listening()) == "172.30.1.7"


def test_the_hosts_choice_holds_while_that_address_exists(adapters):
    adapters(eth0="10.0.0.5", wlan0="192.168.0.7")
    assert reachable_host(Listening(), "10.0.0.5") == "10.0.0.5"
    assert reachable_host(Listening(), "10.0.0.99") == "192.168.0.7"


def test_with_no_network_only_this_computer_is_left(adapters):
    adapters(lo="127.0.0.1", eth0="169.254.3.3")
    assert reachable_host(Listening()) == "127.0.0.1"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (" HTTPS://Example.org/Games/ ", "https://example.org/Games"),
        ("example.org", "https://example.org"),
        ("192.168.0.7:8080", "http://192.168.0.7:8080"),
        ("https://카페.example/놀이", "https://xn--ob7b27g.example/%EB%86%80%EC%9D%B4"),
    ],
)
def test_an_address_is_read_as_typed(typed, clean):
    assert web_address(typed) == clean


@pytest.mark.parametrize(
    "typed",
    ["ftp://example.org", "https://", "http://a b", "http://a:x", "http://a/?b", "http://["],
)
def test_what_is_no_base_address_is_refused(typed):
    with pytest.raises(Invalid, match="not a web address"):
        web_address(typed)


def test_lan_addresses_are_told_from_public_ones():
    urls = ["http://192.168.0.7:8080", "http://till.local", "https://example.org"]
    assert [is_lan(url) for url in urls] == [True, True, False]
