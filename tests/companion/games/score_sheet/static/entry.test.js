import assert from "node:assert/strict";
import { test } from "node:test";

import { nextCell, toggleSign } from "../../../../../companion/games/score_sheet/static/entry.js";

/** A row of text for each category: "." is an empty cell. */
const sheet = (...rows) => rows.flatMap((row, category) => [...row].map((cell, seat) => ({ category, seat, empty: cell === "." })));

function after(cells, category, seat, mine = []) {
  const next = nextCell(cells, { category, seat }, mine);
  return next && [next.category, next.seat];
}

test("a shared phone goes along the row, past filled cells, and on to the next", () => {
  assert.deepEqual(after(sheet("12.", "..."), 0, 0), [0, 2]);
  assert.deepEqual(after(sheet("123", "..."), 0, 2), [1, 0]);
});

test("a phone with a seat goes down its own column, unless it is typing for someone else", () => {
  assert.deepEqual(after(sheet(".2.", "..."), 0, 1, [1]), [1, 1]);
  assert.deepEqual(after(sheet("1..", "..."), 0, 0, [2]), [0, 1]);
});

test("it does not go back to a cell that was skipped", () => {
  assert.equal(after(sheet(".2", "34"), 1, 1), undefined);
});

test("the sign toggles, before or after the digits are typed", () => {
  assert.deepEqual(["", "-", "12", " -12", "−3", "+4"].map(toggleSign), ["-", "", "-12", "12", "3", "-4"]);
});
