"""What every screen must pass: axe-core, touch targets of 44 px, and no sideways scroll."""

from axe_playwright_python.sync_playwright import Axe

_SMALL_TARGETS = """() => {
    const inText = (e) => e.tagName === "A" && getComputedStyle(e).display === "inline";
    const small = (e) => Math.min(e.offsetWidth, e.offsetHeight) < 44;
    return [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
        .filter((e) => e.checkVisibility() && !inText(e))
        .filter((e) => e.offsetWidth > 1 && small(e) && [...(e.labels ?? [])].every(small))
        .map((e) => "small target: " + e.outerHTML.slice(0, 100));
}"""


def faults(page):
    page.wait_for_selector("html:not(.loading)", state="attached")
    found = [
        f"{violation['id']}: {violation['nodes'][0]['html'][:150]}"
        for violation in Axe().run(page).response["violations"]
    ]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append("scrolls sideways")
    return found + page.evaluate(_SMALL_TARGETS)
