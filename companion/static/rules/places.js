// The places of a rules page: all that has an anchor and a heading of its own.

export const PLACES = "main section[id], main .ruling, main .hand";

/**
 * Its own words, and apart from them a card's English name.
 * @param {Element} place
 */
export function titleOf(place) {
  const fold = place.matches(".folded") ? place.parentElement : null;
  const heading = (fold ?? place).querySelector("h2, h3, h4, strong");
  return {
    title: heading?.firstChild?.textContent?.trim() ?? "",
    english: heading?.querySelector("small")?.textContent ?? "",
  };
}

/** The place that the address names while it is on the screen, or else the last one scrolled to. */
export function placeBeingRead() {
  const open = [...document.querySelectorAll(PLACES)].filter((place) => !place.closest("details:not([open])"));
  const named = document.getElementById(location.hash.slice(1))?.closest(PLACES);
  const top = (/** @type {Element} */ place) => place.getBoundingClientRect().top;
  if (named && open.includes(named) && top(named) >= 0 && top(named) < innerHeight) return named;
  return open.filter((place) => top(place) < innerHeight / 4).at(-1);
}

/**
 * Opens the fold around an anchor, which not every browser does by itself.
 * @param {string} anchor
 */
export function unfold(anchor) {
  const target = document.getElementById(anchor);
  const fold = target?.closest("details:not([open])");
  fold?.setAttribute("open", "");
  if (fold) target?.scrollIntoView();
}
