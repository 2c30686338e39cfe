// Whose each hand of a photo is. Cards wait outside the rows until that is known, and a changed
// answer moves the rows as they are by then, with whatever was mended in them.

import { kindOf, seatOf } from "./draft.js";

/** @import { Draft, Kind, Piece, Question } from "./types.js" */

/** @type {Kind[]} */
export const KINDS = ["pocket", "open", "gap"];

/** @param {Piece} piece */
export const cardsOf = (piece) => KINDS.flatMap((kind) => piece[kind].flat());

/** @param {Piece} piece */
export const kindsOf = (piece) => KINDS.filter((kind) => piece[kind].flat().length);

/** @param {Draft} draft */
export const isUnanswered = ({ question }) => Boolean(question?.pending.length);

/**
 * The seat that holds at least half of these cards already, in rows of these kinds.
 * @param {Draft} draft
 * @param {string[]} cards
 * @param {string[]} kinds
 */
export function holderOf(draft, cards, kinds = ["pocket", "open"]) {
  const rows = cards.map((card) => draft.find(card)?.row ?? "").filter((row) => kinds.includes(kindOf(row)));
  /** @param {number} seat */
  const held = (seat) => rows.filter((row) => seatOf(row) === seat).length;
  const [seat] = rows.map(seatOf).sort((a, b) => held(b) - held(a));
  return held(seat) > 0 && held(seat) * 2 >= cards.length ? seat : null;
}

/**
 * Who has the cards marked ★, once they are in a row.
 * @param {Draft} draft
 */
export const starredOwner = (draft) => (isUnanswered(draft) ? null : holderOf(draft, draft.question?.starred ?? [], KINDS));

/**
 * Whether this photo has given the seat other cards of the kind that is asked about.
 * @param {Question} question
 * @param {number} seat
 */
export const isTaken = ({ pending: [piece], taken }, seat) => Boolean(piece) && kindsOf(piece).some((kind) => taken.includes(`${kind}-${seat}`));

/**
 * Puts a piece in a seat's rows, in place of what they held.
 * @param {Draft} draft
 * @param {Piece} piece
 * @param {number} seat
 */
export function give(draft, piece, seat) {
  for (const kind of kindsOf(piece)) {
    draft.fill(`${kind}-${seat}`, piece[kind]);
    draft.question?.taken.push(`${kind}-${seat}`);
  }
}

/**
 * Marks the first of the pending pieces, and asks about it.
 * @param {Question} question
 */
export function askNext(question) {
  const [piece] = question.pending;
  question.kinds = (question.kind === "ring" ? question.pending : question.pending.slice(0, 1)).flatMap(kindsOf);
  question.starred = piece ? piece[kindsOf(piece)[0]].flat() : [];
}

/**
 * Says who has the cards marked ★. Null is nobody, for cards that only looked like a hand.
 * @param {Draft} draft
 * @param {number | null} owner
 */
export function answer(draft, owner) {
  const { question } = draft;
  if (!question) return;
  const { kind, pending, seats } = question;
  const kinds = [...new Set(question.kinds)];
  const before = starredOwner(draft);
  if (kind === "ring" && owner !== null && pending.length) {
    for (const [at, piece] of pending.splice(0).entries()) give(draft, piece, seats[(seats.indexOf(owner) + at) % seats.length]);
  } else if (pending.length) {
    const [piece] = pending.splice(0, 1);
    if (owner !== null) give(draft, piece, owner);
    if (kind === "each" || owner === null) askNext(question);
  } else if (before !== null && owner !== null) {
    for (const each of kinds) {
      if (kind === "ring") turn(draft, seats.map((seat) => `${each}-${seat}`), seats.indexOf(owner) - seats.indexOf(before));
      else draft.fill(`${each}-${owner}`, structuredClone(draft.places(`${each}-${before}`)));
    }
    return;
  }
  if (!pending.length) offerJack(draft);
}

/**
 * Passes the cards of these rows on by some seats, clockwise.
 * @param {Draft} draft
 * @param {string[]} rows
 * @param {number} steps
 */
function turn(draft, rows, steps) {
  const held = rows.map((row) => draft.places(row));
  for (const [at, row] of rows.entries()) draft.rows[row] = held.at((at - steps) % rows.length);
}

/**
 * The camera cannot read the specialist's card, so it is offered to the one pocket that is short.
 * @param {Draft} draft
 */
export function offerJack(draft) {
  const { jack, anonymous, waiting, known } = draft.table;
  const short = waiting.map((seat) => `pocket-${seat}`).filter((row) => draft.places(row).flat().length === draft.size(row) - 1);
  if (!jack || anonymous || short.length !== 1 || draft.find("Jx") || known.includes("Jx")) return;
  draft.move("Jx", short[0]);
  draft.unsure.push("Jx");
}
