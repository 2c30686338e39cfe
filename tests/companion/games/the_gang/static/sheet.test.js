import assert from "node:assert/strict";
import { test } from "node:test";

import { absorb } from "../../../../../companion/games/the_gang/static/absorb.js";
import { Draft } from "../../../../../companion/games/the_gang/static/draft.js";
import { follow, hasShownWrongV, lostTool, settleV } from "../../../../../companion/games/the_gang/static/follow.js";
import { keep, kept, noteStage } from "../../../../../companion/games/the_gang/static/kept.js";
import { answer, isTaken, isUnanswered, starredOwner } from "../../../../../companion/games/the_gang/static/owners.js";
import { makeRoom } from "../../../../../companion/games/the_gang/static/room.js";

const HOLDEM = { pocket: 2, board: 5, open: 0, gap: 0 };
const STUD = { pocket: 3, board: 0, open: 4, gap: 0 };
const BANANA = { pocket: 2, board: 0, open: 0, gap: 3 };
const BOARD = "9c 4c Qc 7s Jd";
const HANDS = ["5d Kc", "3c 9s", "Tc 8c", "4d Qd"];

function sheet(more = {}) {
  const waiting = more.waiting ?? [0, 1, 2, 3];
  return new Draft({ variant: HOLDEM, players: waiting.map(() => ({ tools: [] })), waiting, known: [], effects: [], ...more });
}

/** `_` is an empty place. A card with `?` is unsure, and one with `!` was read from a V. */
const row = (text = "") => text.split(" ").filter(Boolean).map((card) => (card === "_" ? [] : [card.slice(0, 2)]));

/** Each seat is "pocket / open / gap". */
function photo(board, ...seats) {
  const cards = [board, ...seats].join(" ").split(" ").filter((card) => card.length > 1);
  return {
    cards: cards.map((card) => ({ id: card.slice(0, 2), sure: !card.includes("?"), letter: card.includes("!") ? "V" : "" })),
    board: row(board),
    seats: seats.map((seat) => seat.split("/")).map(([pocket, open, gap]) => ({ pocket: row(pocket), open: row(open), gap: row(gap) })),
  };
}

const text = (draft, name) => draft.places(name).map((place) => place.join("+") || "_").join(" ");
const rows = (draft, kind = "pocket") => [...draft.table.waiting].sort().map((seat) => text(draft, `${kind}-${seat}`));

function seated(more) {
  const draft = sheet(more);
  absorb(draft, photo(BOARD, ...HANDS));
  answer(draft, 0);
  return draft;
}

function showed(draft, known, waiting, more = {}) {
  draft.table = { ...draft.table, known: row(known).flat(), waiting, undone: null, ...more };
  return follow(draft);
}

test("a whole table takes one answer, and has no owners before it", () => {
  const draft = sheet({ waiting: [2, 0, 3, 1] });
  absorb(draft, photo(BOARD, ...HANDS));
  assert.deepEqual([isUnanswered(draft), draft.ready], [true, []]);
  answer(draft, 2);
  assert.deepEqual(rows(draft), ["Tc 8c", "4d Qd", "5d Kc", "3c 9s"]);
});

test("cards that were moved or mended stay so when the answer changes", () => {
  const draft = seated();
  draft.put(draft.find("9s"), "8c");
  draft.put(draft.find("4d"), "Ah");
  answer(draft, 0);
  assert.deepEqual(rows(draft), ["5d Kc", "3c 8c", "Tc 9s", "Ah Qd"]);
  answer(draft, 1);
  assert.deepEqual(rows(draft), ["Ah Qd", "5d Kc", "3c 8c", "Tc 9s"]);
  draft.swapSeats(1, 3);
  assert.equal(starredOwner(draft), 3);
});

test("with a hand missing, each is asked about and anybody can be named", () => {
  const draft = sheet({ photographer: 0 });
  absorb(draft, photo(BOARD, ...HANDS.slice(1)));
  assert.deepEqual([draft.question.hands, draft.question.seats, draft.cards.length], [3, [0, 1, 2, 3], 5]);
  answer(draft, 3);
  assert.deepEqual([draft.question.starred, isTaken(draft.question, 3), isTaken(draft.question, 0)], [["Tc", "8c"], true, false]);
  answer(draft, 0);
  answer(draft, 2);
  assert.deepEqual(rows(draft), ["Tc 8c", "_ _", "4d Qd", "3c 9s"]);
  absorb(draft, photo("", "3c 9s", "5d Kc"));
  assert.deepEqual(rows(draft), ["Tc 8c", "5d Kc", "4d Qd", "3c 9s"]);
});

test("a stray card can be nobody's", () => {
  const draft = sheet();
  absorb(draft, photo(BOARD, "2h", "5d Kc"));
  answer(draft, null);
  answer(draft, 1);
  assert.deepEqual([isUnanswered(draft), rows(draft)], [false, ["_ _", "5d Kc", "_ _", "_ _"]]);
});

test("a lone hand is the next in chip order, and can be given to another", () => {
  const draft = sheet({ waiting: [2, 0, 3, 1] });
  absorb(draft, photo(BOARD, "5d Kc"));
  assert.equal(starredOwner(draft), 2);
  answer(draft, 3);
  answer(draft, 3);
  assert.deepEqual(rows(draft), ["_ _", "_ _", "_ _", "5d Kc"]);
});

test("a lone hand overwrites none without asking", () => {
  const draft = seated();
  absorb(draft, photo("", "Ah As"));
  assert.deepEqual([isUnanswered(draft), rows(draft)], [true, HANDS]);
});

test("part of the board, or of a hand, erases nothing", () => {
  for (const later of [photo("9c 4c Qc", "5d Kc"), photo("", "7s Jd", "5d Kc"), photo("", "Jd 5d Kc"), photo("Qc _ Jd", "Kc")]) {
    const draft = seated();
    absorb(draft, later);
    assert.deepEqual([text(draft, "board"), rows(draft), isUnanswered(draft), draft.unsure], [BOARD, HANDS, false, []]);
  }
});

test("a later photo fills the board's holes, from either side of the table", () => {
  for (const part of ["4c Qc 7s", "7s Qc 4c"]) {
    const draft = sheet();
    absorb(draft, photo("_ 4c _ 7s Jd"));
    absorb(draft, photo(part));
    assert.equal(text(draft, "board"), "_ 4c Qc 7s Jd");
  }
});

test("where a later photo disagrees with the sheet, the card is marked", () => {
  const draft = seated();
  absorb(draft, photo("9c 4s Qc"));
  assert.deepEqual([text(draft, "board"), draft.unsure], [BOARD, ["4c"]]);
  absorb(draft, photo("", "5h Kc"));
  assert.deepEqual([rows(draft)[0], draft.unsure], ["5h Kc", ["4c", "5h"]]);
});

test("a retake keeps mended owners, and leaves no old card in a hand", () => {
  const draft = seated();
  draft.swapSeats(1, 2);
  absorb(draft, photo(BOARD, "4d Qd", "Kc", "3c 9s", "2h 2s"));
  assert.deepEqual(rows(draft), ["Kc _", "2h 2s", "3c 9s", "4d Qd"]);
});

test("a photo of another deal leaves nothing of the last", () => {
  const draft = seated();
  absorb(draft, photo("2h 3h _ 5h 6h", "As Kc", "Ah Ad"));
  assert.deepEqual([draft.cards, isUnanswered(draft)], [["2h", "3h", "5h", "6h"], true]);
});

test("every unsure card keeps its mark until it is picked", () => {
  const draft = sheet({ photographer: 0 });
  absorb(draft, photo("9c? 4c Qc? 7s Jd", "5d? Kc?", "3c 9s", "Tc 8c", "4d Qd?"));
  draft.put(draft.find("5d"), "Qd");
  assert.deepEqual(draft.unsure, ["9c", "Qc", "5d", "Kc"]);
});

test("in Banana Split, a part of the ring moves no gap", () => {
  const gaps = ["2h 3h 4h", "5h 6h 7h", "8h 9h Th"];
  const draft = sheet({ variant: BANANA, waiting: [0, 1, 2] });
  absorb(draft, photo("", ...gaps.map((gap) => `/ / ${gap}`)));
  answer(draft, 0);
  absorb(draft, photo("", "As Ks / / 8h 9h Th", "2h 3h"));
  assert.deepEqual([rows(draft, "gap"), rows(draft)], [gaps, ["As Ks", "_ _", "_ _"]]);
});

test("in Stud, a pocket changes owner without the face-up cards", () => {
  const open = ["2h 3h 4h 5h", "6h 7h 8h 9h", "2s 3s 4s 5s"];
  const draft = sheet({ variant: STUD, waiting: [0, 1, 2] });
  absorb(draft, photo("", ...open.map((cards) => `/ ${cards}`)));
  answer(draft, 0);
  absorb(draft, photo("", "As Ks Qs"));
  answer(draft, 1);
  assert.deepEqual([rows(draft, "open"), rows(draft)], [open, ["_ _ _", "As Ks Qs", "_ _ _"]]);
});

test("the judge adds a new hand, drops a stray one, and starts afresh after a verdict", () => {
  const draft = sheet({ anonymous: true });
  absorb(draft, photo(BOARD, "5d Kc", "2h", "3c 9s", "Tc 8c"));
  assert.equal(makeRoom(draft, photo("", "4d Qd"), false).hands, 5);
  assert.deepEqual(makeRoom(draft, photo(BOARD, ...HANDS.slice(0, 3)), false), { hands: 3, isRenumbered: true });
  assert.deepEqual(rows(draft), [...HANDS.slice(0, 3), "_ _"]);
  assert.equal(makeRoom(draft, photo("", "As Kc", "Ah Ad"), true).hands, 2);
  assert.deepEqual(draft.cards, []);
});

test("a card that another phone showed leaves this sheet, and a whole hand clears it", () => {
  const [near, far] = [seated(), seated()];
  assert.equal(showed(near, `${BOARD} 5d 9s`, [1, 2, 3]), true);
  assert.deepEqual(rows(near), ["3c _", "Tc 8c", "4d Qd"]);
  assert.equal(showed(far, `${BOARD} 3c 9s`, [1, 2, 3]), false);
  assert.deepEqual(far.cards, []);
});

test("a row that leaves the sheet does not come back with its cards", () => {
  const draft = seated();
  showed(draft, "", [0, 1, 2]);
  showed(draft, "", [0, 1, 2, 3]);
  assert.equal(rows(draft)[3], "_ _");
});

test("undone cards come back once, and a tool that this phone cannot play is not lost unseen", () => {
  const draft = sheet();
  const undone = { rows: { board: row(BOARD), "pocket-0": row("5d Kc") }, effects: { 0: { lock_pick: { Kc: 1 }, muscle: true } } };
  showed(draft, "", [0, 1, 2, 3], { undone });
  draft.put(draft.find("5d"), "5h");
  follow(draft);
  assert.deepEqual([text(draft, "board"), rows(draft)[0], draft.muscle, lostTool(draft, 0)], [BOARD, "5h Kc", 0, "lock-pick"]);
  draft.table.players[0].tools = ["lock-pick"];
  assert.deepEqual([lostTool(draft, 0), draft.hand(0).lock_pick], [undefined, { Kc: 1 }]);
});

test("a changed answer about V changes those cards alone", () => {
  const draft = sheet({ photographer: 0 });
  absorb(draft, photo("9c 4c Qc 7s Jd!", "Js! Kc", "Jh 9s", "Tc 8c", "4d 2d"));
  settleV(draft, "Q");
  assert.deepEqual([text(draft, "board"), rows(draft).slice(0, 2)], ["9c 4c Qc 7s Qd", ["Qs Kc", "Jh 9s"]]);
  showed(draft, "9c 4c Qc 7s Qd Qs Kc", [1, 2, 3]);
  assert.equal(hasShownWrongV(draft), false);
  settleV(draft, "J");
  assert.equal(hasShownWrongV(draft), true);
});

test("a kept sheet does not outlive its heist", () => {
  const store = new Map();
  globalThis.sessionStorage = { getItem: (key) => store.get(key), setItem: (key, value) => store.set(key, value) };
  keep("game", { heist: 3, draft: seated(), v: "Q" });
  noteStage("game", 3, false);
  assert.equal(kept("game").draft.isBack, true);
  noteStage("game", 2, false);
  assert.deepEqual(kept("game"), { v: "Q" });
});

test("no run of photos and answers puts a card in two places", () => {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const deck = [..."23456789TJQKA"].flatMap((rank) => [..."shdc"].map((suit) => rank + suit));
  for (let round = 0; round < 300; round++) {
    const variant = [HOLDEM, STUD, BANANA][round % 3];
    const draft = sheet({ variant, anonymous: round % 2 === 0, photographer: 1, jack: true });
    for (let shot = 0; shot < 5; shot++) {
      // Cards slip a little from photo to photo, as if they were grouped differently.
      const cards = deck.slice(random(3));
      const some = (count) => cards.splice(0, count).filter(() => random(6)).join(" ");
      const board = some(variant.board);
      const seats = [0, 1, 2, 3].map(() => [variant.pocket, variant.open, variant.gap].map(some).join(" / ")).filter(() => random(4));
      const reading = photo(board, ...seats);
      if (draft.table.anonymous) makeRoom(draft, reading, !random(4));
      absorb(draft, reading);
      for (let taps = random(6); taps > 0; taps--) answer(draft, random(4));
      const held = Object.values(draft.rows).flat(2);
      assert.deepEqual(held, [...new Set(held)]);
    }
  }
});
