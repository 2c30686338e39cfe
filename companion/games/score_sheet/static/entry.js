// The decisions made while typing scores, with no page in them.

/** @typedef {{category: number, seat: number, empty: boolean}} Cell */

/**
 * The next empty cell after `current`. A phone that holds seats stays with them while it types for
 * one of them. It never goes back, since a cell that was skipped was skipped on purpose.
 * @template {Cell} T
 * @param {T[]} cells in the order of the sheet
 * @param {Pick<Cell, "category" | "seat">} current
 * @param {number[]} mine
 */
export function nextCell(cells, current, mine) {
  const at = cells.findIndex(({ category, seat }) => category === current.category && seat === current.seat);
  return cells.slice(at + 1).find(({ seat, empty }) => empty && (mine.includes(seat) || !mine.includes(current.seat)));
}

/**
 * An iPhone's number pad has no minus key.
 * @param {string} typed
 */
export function toggleSign(typed) {
  const digits = typed.trim().replace(/^[-−–+]/, "");
  return /^[-−–]/.test(typed.trim()) ? digits : `-${digits}`;
}
