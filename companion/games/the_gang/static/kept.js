// A phone may reload the page while its camera is open, so a sheet is kept in the tab. Each game
// has one, of one heist.

/**
 * @param {string} name
 * @returns {any} null if nothing is kept
 */
export function kept(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`showdown ${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  try {
    sessionStorage.setItem(`showdown ${name}`, JSON.stringify(value));
  } catch {
    // Storage may be full or turned off; the sheet still lasts while the page is open.
  }
}

/**
 * Tells the kept sheet where its game is, so that it does not outlive its heist.
 * @param {string} game
 * @param {number} heist
 * @param {boolean} isShowdown
 */
export function noteStage(game, heist, isShowdown) {
  const sheet = kept(game);
  if (!sheet?.draft || (sheet.heist === heist && isShowdown)) return;
  // A heist that was undone from its start will be dealt afresh.
  if (sheet.heist > heist) return keep(game, { v: sheet.v });
  // Only Undo leads back to it. After a verdict, that brings the cards as they were shown.
  Object.assign(sheet.draft, { isBack: true }, sheet.heist < heist && { restored: {} });
  keep(game, sheet);
}
