// Which cut gets which name. No two ever get the same one.

/** @typedef {{place: number | null, chosen: boolean}} Named `place` is in the list; the host's choice stays */

/**
 * Gives each cut that the host has not named a free place in the list, in reading order.
 * @param {Named[]} cuts
 * @param {number} listed how many cards the list has
 */
export function nameInOrder(cuts, listed) {
  let free = [...Array(listed).keys()].filter((place) => !cuts.some((cut) => cut.chosen && cut.place === place));
  for (const cut of cuts) {
    if (!cut.chosen) cut.place = free.shift() ?? null;
    // With too few cuts, a name chosen further down the list means that those before it are not there.
    else if (cuts.length < listed) free = free.filter((place) => place > (cut.place ?? 0));
  }
}

/**
 * The host names a cut. When the count is right, the cut that had the name takes the old one.
 * @param {Named[]} cuts
 * @param {number} listed
 * @param {Named} cut
 * @param {number} place
 * @returns {boolean} whether two names were swapped
 */
export function rename(cuts, listed, cut, place) {
  const holder = cuts.find((other) => other !== cut && other.place === place);
  const swap = Boolean(holder) && cuts.length === listed;
  if (holder) Object.assign(holder, { place: cut.place, chosen: swap });
  Object.assign(cut, { place, chosen: true });
  nameInOrder(cuts, listed);
  return swap;
}
