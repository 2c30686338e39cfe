// The rows in which a list of cards is to be laid out.

// Items 1 to 5, items 6 to 10, prestige, misfortunes.
const LOT_ROWS = [5, 5, 3, 3];
const LOTS = 16;
const COLUMNS = 4;

/**
 * The length of each row. A whole set ends in a short one, which shows if its photo is upside down.
 * @param {number} count
 */
export function rowLengths(count) {
  if (count === LOTS) return LOT_ROWS;
  return Array.from({ length: Math.ceil(count / COLUMNS) }, (_, row) => Math.min(count - row * COLUMNS, COLUMNS));
}

/** @type {(rows: unknown[][], count: number) => boolean} */
export const lieAsShown = (rows, count) => String(rows.map((row) => row.length)) === String(rowLengths(count));

/**
 * Whether the rows fill up like lines of text. A missed card and a false one would break that.
 * @param {unknown[][]} rows
 */
export const lieEvenly = (rows) =>
  rows.every((row, index) => row.length === rows[0].length || (index === rows.length - 1 && row.length < rows[0].length));
