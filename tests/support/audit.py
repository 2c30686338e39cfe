"""What every screen must pass: axe-core, touch targets of 44 px, and no sideways scroll."""

from axe_playwright_python.sync_playwright import Axe

_SMALL_TARGETS = """() => {
    const inText = (e) => e.tagName === "A" && getComputedStyle(e).display === "inline";
    return [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
        .filter((e) => e.checkVisibility() && !inText(e))
        .map((e) => [e, (e.closest("label") ?? e.labels?.[0] ?? e).getBoundingClientRect(), e.getBoundingClientRect()])
        .filter(([, ...boxes]) => boxes.every((box) => Math.min(box.width, box.height) < 43.5))
        .filter(([, , own]) => own.width > 1)
        .map(([e]) => "small target: " + e.outerHTML.slice(0, 100));
}"""


def faults(page):
    found = [
        f"{violation['id']}: {violation['nodes'][0]['html'][:150]}"
        for violation in Axe().run(page).response["violations"]
    ]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append("scrolls sideways")
    return found + page.evaluate(_SMALL_TARGETS)
