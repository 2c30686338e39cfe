// Keeps a draft in step with its game, which other phones change too: hands shown, Undo, and V.

import { kindOf, seatOf } from "./draft.js";
import { KINDS } from "./owners.js";

/** @import { Court, Draft } from "./types.js" */

const TOOLS = ["lock-pick", "smoke-grenade"];

/**
 * Fits the draft to its table. False if it had to be cleared, for contradicting a shown hand.
 * @param {Draft} draft
 */
export function follow(draft) {
  const { known, waiting } = draft.table;
  const open = draft.openRows;
  for (const rows of [draft.rows, draft.restored]) {
    for (const row of Object.keys(rows)) if (!open.includes(row)) delete rows[row];
  }
  for (const seat of Object.keys(draft.effects)) if (!waiting.includes(Number(seat))) delete draft.effects[seat];
  if (draft.question?.seats.join() !== [...waiting].sort().join()) draft.question = null;
  // A whole hand with the wrong owner means that the others have wrong ones too.
  const agrees = !open.some((row) => draft.places(row).flat().filter((/** @type {string} */ card) => known.includes(card)).length > 1);
  if (!agrees) draft.clear();
  for (const card of known) draft.remove(card);
  if (draft.muscle !== undefined && draft.muscle >= 0 && !waiting.includes(draft.muscle)) draft.muscle = undefined;
  draft.isBack &&= draft.cards.length > 0;
  restore(draft);
  return agrees;
}

/**
 * Takes in what Undo took back, once, so that mending it lasts.
 * @param {Draft} draft
 */
function restore(draft) {
  const { undone, waiting } = draft.table;
  if (!undone) draft.restored = {};
  for (const [row, places] of Object.entries(undone?.rows ?? {})) {
    const text = JSON.stringify(places);
    if (!draft.openRows.includes(row) || draft.restored[row] === text) continue;
    draft.restored[row] = text;
    draft.isBack = true;
    if (JSON.stringify(draft.places(row)) !== text) draft.question = null;
    draft.fill(row, places);
    draft.unsure = draft.unsure.filter((card) => !places.flat().includes(card));
    if (kindOf(row) !== "pocket") continue;
    const { muscle, ...effects } = undone?.effects[seatOf(row)] ?? {};
    draft.effects[seatOf(row)] = { ...structuredClone(effects), undone: true };
    if (muscle) draft.muscle = seatOf(row);
    else if (waiting.every((seat) => undone?.effects[seat])) draft.muscle ??= -1;
  }
}

/**
 * A tool that an undone hand had played, and that this phone may not play for it.
 * @param {Draft} draft
 * @param {number} seat
 */
export function lostTool(draft, seat) {
  const isLost = (/** @type {string} */ tool) => !draft.table.players[seat].tools.includes(tool) && Object.keys(draft.changes(seat, tool.replace("-", "_"))).length > 0;
  return draft.effectsOf(seat).undone ? TOOLS.find(isLost) : undefined;
}

/**
 * Gives this rank to every card of the sheet that was read from a V. Returns [old, new] for each.
 * @param {Draft} draft
 * @param {Court} rank
 */
export function settleV(draft, rank) {
  draft.v = rank;
  const changes = draft.vs.filter((card) => isOtherV(draft, card) && !draft.table.known.includes(card)).map((card) => [card, rank + card[1]]);
  const pending = (draft.question?.pending ?? []).flatMap((piece) => KINDS.flatMap((kind) => piece[kind]));
  for (const [old, card] of changes) {
    // The deck has one such card, so one of the two was misread. Both places are left to fill.
    const isTwice = draft.find(old) && (draft.find(card) || draft.table.known.includes(card));
    if (isTwice) for (const each of [old, card]) draft.remove(each);
    for (const cards of [...Object.values(draft.rows).flat(), ...pending, draft.question?.starred ?? [], draft.vs, draft.unsure]) {
      if (cards.includes(old)) cards[cards.indexOf(old)] = card;
    }
  }
  return changes;
}

/**
 * @param {Draft} draft
 * @param {string} card
 */
const isOtherV = ({ v }, card) => "JQ".includes(card[0]) && card[0] !== v;

/**
 * Whether a hand was shown while V was taken for the other rank.
 * @param {Draft} draft
 */
export const hasShownWrongV = (draft) => draft.vs.some((card) => isOtherV(draft, card) && draft.table.known.includes(card));
