// The judge has no players, so its photos say how many hands there are.

import { isAnotherDeal } from "./absorb.js";
import { holderOf, KINDS } from "./owners.js";

/** @import { Draft, Reading } from "./types.js" */

/**
 * Takes off the sheet what a new photo outdates, and counts the hands that there will be.
 * @param {Draft} draft
 * @param {Reading} reading
 * @param {boolean} isJudged whether the sheet has had its verdict
 */
export function makeRoom(draft, reading, isJudged) {
  const hands = reading.seats.map(({ pocket, open }) => [...pocket, ...open].flat()).filter((cards) => cards.length);
  const fresh = hands.flat().filter((card) => !draft.find(card));
  const isNextDeal = isAnotherDeal(draft, reading) || (isJudged && hands.length > 1 && fresh.length * 2 > hands.flat().length);
  if (isNextDeal) draft.clear();
  const { waiting, variant } = draft.table;
  // Hands that share gaps keep their places in the ring.
  if (variant.gap && draft.cards.length) return { hands: Math.max(waiting.length, reading.seats.length), isRenumbered: false };
  const holders = hands.map((cards) => holderOf(draft, cards, KINDS));
  const held = waiting.filter((seat) => draft.rowsOf(seat).some((row) => draft.places(row).flat().length));
  // A scrap of a hand that a retake does not show was a stray reading.
  const staying = held.filter((seat) => hands.length < 2 || holders.includes(seat) || draft.rowsOf(seat).some((row) => draft.isComplete(row)));
  const hasStrays = staying.length < held.length;
  if (hasStrays) {
    for (const [at, seat] of staying.entries()) draft.swapSeats(at, seat);
    for (const row of waiting.slice(staying.length).flatMap((seat) => draft.rowsOf(seat))) draft.rows[row] = [];
    draft.effects = Object.fromEntries(staying.map((seat, at) => [at, draft.effectsOf(seat)]));
  }
  const last = hasStrays ? staying.length : Math.max(-1, ...staying) + 1;
  const count = staying.length ? Math.max(last, staying.length + holders.filter((seat) => seat === null).length) : reading.seats.length;
  return { hands: count, isRenumbered: isNextDeal || hasStrays };
}
