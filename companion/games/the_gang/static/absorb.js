// Takes what a photo showed into the draft. A photo of the whole table replaces every hand. One of
// a part adds to the sheet, and takes nothing off that it merely did not see.

import { kindOf } from "./draft.js";
import { answer, askNext, cardsOf, give, holderOf, kindsOf, offerJack } from "./owners.js";

/** @import { Draft, Piece, Question, Reading, Row } from "./types.js" */

// With this many more face-up cards than the sheet has room for, a photo is of another deal.
const ANOTHER_DEAL = 3;

/** @param {Piece} piece */
const isHand = (piece) => piece.pocket.length > 0;

/**
 * @param {Draft} draft
 * @param {Reading} reading
 */
export function absorb(draft, reading) {
  if (isAnotherDeal(draft, reading)) draft.clear();
  /** @param {Row} row */
  const unshown = (row) => row.map((place) => place.filter((card) => !draft.table.known.includes(card)));
  const seen = reading.cards.map((card) => card.id);
  const doubted = reading.cards.filter((card) => !card.sure).map((card) => card.id);
  draft.unsure = [...draft.unsure.filter((card) => !seen.includes(card)), ...doubted];
  draft.vs = [...draft.vs.filter((card) => !seen.includes(card)), ...reading.cards.filter((card) => card.letter === "V").map((card) => card.id)];

  if (draft.sharedRows.includes("board")) merge(draft, "board", reading.board);
  const hasGaps = draft.sharedRows.includes("gap-0");
  const pieces = reading.seats
    .map(({ pocket, open, gap }) => ({ pocket: unshown(pocket).filter((place) => place.length), open: unshown(open), gap: hasGaps ? gap : [] }))
    .filter((piece) => cardsOf(piece).length);
  /** @type {Question} */
  const question = { kind: "each", pending: [], starred: [], kinds: [], seats: [...draft.table.waiting].sort(), taken: [], hands: pieces.filter(isHand).length };
  Object.assign(draft, { question, isBack: false });
  if (isRing(draft, pieces)) seatRing(draft, question, pieces);
  else seatSome(draft, question, pieces);
}

/**
 * @param {Draft} draft
 * @param {Reading} reading
 */
export function isAnotherDeal(draft, { board, seats }) {
  const faceUp = draft.openRows.filter((row) => kindOf(row) !== "pocket").flatMap((row) => draft.places(row));
  const seen = [board, ...(seats.length > 1 ? seats.flatMap(({ open, gap }) => [open, gap]) : [])].flat();
  const fresh = seen.filter((place) => place.length && !faceUp.flat().includes(place[0]));
  return faceUp.flat().length > 0 && fresh.length - faceUp.filter((place) => !place.length).length >= ANOTHER_DEAL;
}

/**
 * Whether the photo goes all round the table, so that its order tells the owners.
 * @param {Draft} draft
 * @param {Piece[]} pieces
 */
function isRing(draft, pieces) {
  const isPartOfGap = (/** @type {Piece} */ { pocket }) => pocket.length > 0 && pocket.every(([card]) => draft.find(card)?.row.startsWith("gap"));
  return pieces.length > 1 && pieces.length === draft.table.waiting.length && !pieces.some(isPartOfGap);
}

/**
 * @param {Draft} draft
 * @param {Question} question
 * @param {Piece[]} pieces clockwise from the photographer
 */
function seatRing(draft, question, pieces) {
  const { players, waiting, photographer, anonymous } = draft.table;
  const first = Math.max(pieces.findIndex(isHand), 0);
  const ring = [...pieces.slice(first), ...pieces.slice(0, first)];
  const holders = ring.map((piece) => holderOfPiece(draft, piece));
  const free = question.seats.filter((seat) => !holders.includes(seat));
  question.kind = "ring";
  question.pending = ring;
  askNext(question);
  // A retake keeps the owners that the sheet has, which may have been mended by hand.
  if (free.length <= 1 && free.length === holders.filter((seat) => seat === null).length) {
    for (const [at, piece] of question.pending.splice(0).entries()) retake(draft, piece, holders[at] ?? free[0]);
    return offerJack(draft);
  }
  const isAll = question.hands === players.length;
  const owner = anonymous ? question.seats[0] : question.hands === 1 ? waiting[0] : isAll ? photographer : null;
  if (owner != null) answer(draft, owner);
}

/**
 * With hands missing, the order round the table tells nothing. So each new one is asked about.
 * @param {Draft} draft
 * @param {Question} question
 * @param {Piece[]} pieces
 */
function seatSome(draft, question, pieces) {
  const isShared = (/** @type {string} */ card) => draft.sharedRows.includes(draft.find(card)?.row);
  const hands = pieces.map(({ pocket, open }) => ({ pocket: pocket.filter(([card]) => !isShared(card)), open, gap: [] }));
  const gaps = pieces.map(({ gap }) => ({ pocket: [], open: [], gap }));
  question.hands = hands.filter(isHand).length;
  for (const piece of [...hands, ...gaps].filter((each) => cardsOf(each).length)) {
    const holder = holderOfPiece(draft, piece);
    const rows = kindsOf(piece).map((kind) => `${kind}-${holder}`);
    if (holder !== null && !rows.some((row) => question.taken.includes(row))) {
      for (const [at, kind] of kindsOf(piece).entries()) merge(draft, rows[at], piece[kind]);
      question.taken.push(...rows);
    } else if (isHand(piece) || piece.gap.length || !question.hands) question.pending.push(piece);
  }
  const { waiting, anonymous, variant } = draft.table;
  const isEmpty = (/** @type {string} */ row) => !draft.places(row).flat().length;
  // The judge's hands have no owners, so any free number will do for one that needs no other row.
  for (const piece of anonymous && !variant.gap ? [...question.pending] : []) {
    const seat = waiting.find((each) => draft.rowsOf(each).every(isEmpty));
    if (seat === undefined || (variant.open && !piece.open.length)) continue;
    question.pending.splice(question.pending.indexOf(piece), 1);
    give(draft, piece, seat);
  }
  askNext(question);
  if (!anonymous && question.pending.length === 1 && isHand(question.pending[0])) {
    question.kind = "one";
    const free = waiting.filter((seat) => question.kinds.every((kind) => isEmpty(`${kind}-${seat}`)));
    // Hand by hand, a lone hand is the next in chip order. The question shows that answer.
    if (free.length === 1 || (free.length && question.hands === 1)) answer(draft, free[0]);
  }
  if (!question.pending.length) offerJack(draft);
}

/**
 * @param {Draft} draft
 * @param {Piece} piece
 */
function holderOfPiece(draft, { pocket, open, gap }) {
  return holderOf(draft, pocket.flat()) ?? holderOf(draft, open.flat()) ?? holderOf(draft, gap.flat(), ["gap"]);
}

/**
 * @param {Draft} draft
 * @param {Piece} piece
 * @param {number} seat
 */
function retake(draft, piece, seat) {
  for (const kind of kindsOf(piece)) {
    if (kind === "pocket") replace(draft, `pocket-${seat}`, piece.pocket);
    else merge(draft, `${kind}-${seat}`, piece[kind]);
  }
}

/**
 * A row that the photo shows whole is replaced. A part fills the row's empty places.
 * @param {Draft} draft
 * @param {string} row
 * @param {Row} places
 */
function merge(draft, row, places) {
  /** @type {Row} */
  const old = draft.places(row);
  const filled = places.filter((place) => place.length);
  if (!filled.length) return;
  if (filled.length >= draft.size(row) || !old.flat().length) return replace(draft, row, places);
  const isThere = (/** @type {string[]} */ place) => old.flat().some((card) => place.includes(card));
  const spotOf = (/** @type {string[]} */ place) => old.findIndex((each) => each.some((card) => place.includes(card)));
  const shared = places.filter(isThere);
  const step = shared.length > 1 && spotOf(shared[0]) > spotOf(shared[1]) ? -1 : 1;
  for (const place of filled.filter((each) => !isThere(each))) {
    const beside = shared.length ? spotOf(shared[0]) + step * (places.indexOf(place) - places.indexOf(shared[0])) : -1;
    const hole = old[beside]?.length === 0 ? old[beside] : old.find((each) => !each.length);
    // A card with no room stays among those that were also seen, and casts doubt on its rivals.
    if (!hole) draft.unsure.push(...(old[beside] ?? old.flat()).filter((card) => !places.flat().includes(card)));
    else for (const card of place) if (!draft.find(card)) hole.push(card);
  }
}

/**
 * Where a photo and the sheet disagree on a card, either may be right. So the new one is marked.
 * @param {Draft} draft
 * @param {string} row
 * @param {Row} places
 */
function replace(draft, row, places) {
  /** @type {string[]} */
  const old = draft.places(row).flat();
  const fresh = places.flat().filter((card) => !old.includes(card));
  const lost = old.filter((card) => !places.flat().includes(card));
  // Somebody may have turned the row round, or stacked it.
  if (!fresh.length && !lost.length) return;
  if (lost.some((card) => !draft.unsure.includes(card)) && lost.length < old.length) draft.unsure.push(...fresh);
  draft.fill(row, places);
}
