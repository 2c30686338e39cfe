"""What static/patch.js keeps and what it renews."""

import pytest

from tests.support.phones import Phones
from tests.support.server import Server

PARSE = """
const { patch, patchChildren } = await import("/static/patch.js");
const { el, toast } = await import("/static/core.js");
const parse = (html) =>
    new DOMParser().parseFromString(`<div id=root>${html}</div>`, "text/html").body.firstChild;
const show = (html) => document.querySelector("main").replaceChildren(parse(html));
const update = (html) => patch(document.getElementById("root"), parse(html));
const $ = (selector) => document.querySelector(`#root ${selector}`);
"""


@pytest.fixture(scope="module")
def evaluate(browser, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("data")).start()
    try:
        with Phones(browser) as phones:
            page = phones.open(server.url)
            yield lambda script: page.evaluate(f"async () => {{ {PARSE} {script} }}")
    finally:
        server.kill()


def test_what_the_user_typed_ticked_and_opened_stays(evaluate):
    assert evaluate("""
        const form = (n) => `<details><summary>${n}</summary>
            <input id=a value=${n}><input id=b value=${n}>
            <input id=c type=checkbox value=${n}><select><option>x<option>y</select></details>`;
        show(form(1));
        [$("details").open, $("#a").value] = [true, "typed"];
        [$("#c").checked, $("select").value] = [true, "y"];
        update(`<p>news</p>${form(2)}`);
        const values = ["#a", "#b", "#c", "select"].map((each) => $(each).value);
        return [$("details").open, $("#c").checked, ...values];
    """) == [True, True, "typed", "2", "2", "y"]


def test_all_within_an_element_whose_id_changed_starts_afresh(evaluate):
    assert evaluate("""
        const heist = (n) =>
            `<details id=heist-${n} open><div id=chips data-keep>none</div><input id=a></details>`;
        show(heist(1));
        [$("details").open, $("#chips").textContent, $("#a").value] = [false, "two", "typed"];
        update(heist(1));
        const kept = [$("details").open, $("#chips").textContent, $("#a").value];
        update(heist(2));
        return [kept, [$("details").open, $("#chips").textContent, $("#a").value]];
    """) == [[False, "two", "typed"], [True, "none", ""]]


def test_a_new_element_opens_even_if_it_takes_an_old_ones_place(evaluate):
    assert evaluate("""
        show("<details><summary>old</summary></details><p id=moved></p>");
        update("<details id=new open><summary>new</summary></details>"
            + "<details open><p id=moved></p></details>");
        return [...document.querySelectorAll("#root details")].map((each) => each.open);
    """) == [True, True]


def test_a_redrawn_button_keeps_the_focus_and_does_what_it_now_says(evaluate):
    assert evaluate("""
        show("");
        const tapped = [];
        const photo = el("figure", { "data-whole": true }, el("i", { "data-whole": true }));
        photo.addEventListener("click", () => tapped.push("photo"));
        const button = (name) => el("button", { onclick: () => tapped.push(name) }, name);
        const root = document.getElementById("root");
        patchChildren(root, [button("old")], false, photo);
        $("button").focus();
        patchChildren(root, [button("kept")], photo, el("p", {}, button("added")));
        for (const each of [document.activeElement, $("p button"), $("i")]) each.click();
        return tapped;
    """) == ["kept", "added", "photo"]


def test_a_toast_still_shows_after_the_dialog_that_held_it_is_gone(evaluate):
    assert (
        evaluate("""
        show("<dialog id=gone open></dialog>");
        toast("first");
        update("");
        toast("second");
        return document.querySelector("footer #toast").textContent;
    """)
        == "second"
    )
