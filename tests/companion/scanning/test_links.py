import pytest

from companion.scanning.links import own_path

OURS = ["https://cafe.example/games", "http://192.168.0.7:8080"]


@pytest.mark.parametrize(
    ("text", "path"),
    [
        (
            "https://cafe.example/games/rules/the-gang?with=omaha,tools#hands",
            "/rules/the-gang?with=omaha,tools#hands",
        ),
        ("HTTPS://Cafe.Example/games/g/Ab_c-9", "/g/Ab_c-9"),
        ("http://192.168.0.7:8080", "/"),
    ],
)
def test_our_codes_lead_to_a_path_here(text, path):
    assert own_path(text, OURS) == path


@pytest.mark.parametrize(
    "text",
    [
        "https://elsewhere.example/games/rules/the-gang",
        "https://cafe.example/games-of-others",
        "https://cafe.example/games/../other",
        "https://cafe.example/games/%2e%2e/other",
        "http://192.168.0.7:8080@elsewhere.example/",
        "http://192.168.0.7:8080//elsewhere",
        "http://192.168.0.7:8080/\\elsewhere",
        "http://192.168.0.7:8080/\t/elsewhere",
        "http://192.168.0.7:80801/",
        "javascript:alert(1)",
        "WIFI:S:cafe;;",
        "",
    ],
)
def test_any_other_code_leads_nowhere(text):
    assert own_path(text, [*OURS, ""]) is None
