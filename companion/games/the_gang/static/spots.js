// Where the picker goes after a card, and which card a stack would lie on. No page elements in here.

import { kindOf, seatOf } from "./draft.js";

/** @import { Draft, Spot } from "./types.js" */

const LARGEST_STACK = 3;

/**
 * The first empty place from this row on, and then round from the first row.
 * @param {Draft} draft
 * @param {string} from
 * @returns {Spot | null}
 */
export function nextEmpty(draft, from) {
  const rows = draft.openRows;
  const start = Math.max(rows.indexOf(from), 0);
  for (const row of [...rows.slice(start), ...rows.slice(0, start)]) {
    const at = draft.places(row).findIndex((/** @type {string[]} */ place) => !place.length);
    if (at >= 0) return { row, at, depth: 0 };
  }
  return null;
}

/**
 * Whether the row is a hand that must stay hidden until the scans are guessed.
 * @param {Draft} draft
 * @param {string} row
 */
export const awaitsGuess = ({ table }, row) => Boolean(table.guessDue) && row === `pocket-${table.waiting.at(-1)}`;

/**
 * Whether the row is a pocket that an announced tool is about to change.
 * @param {Draft} draft
 * @param {string} row
 */
export const awaitsTool = ({ table }, row) => kindOf(row) === "pocket" && Boolean(table.players[seatOf(row)].announced);

/**
 * The spot on top of this place, if a joker's stack may grow there.
 * @param {Draft} draft
 * @param {{row: string, at: number} | null} place
 * @returns {Spot | null}
 */
export function onTopOf(draft, place) {
  if (!place || !draft.table.stacks || kindOf(place.row) === "pocket") return null;
  const depth = draft.places(place.row)[place.at]?.length;
  return depth && depth < LARGEST_STACK ? { row: place.row, at: place.at, depth } : null;
}
