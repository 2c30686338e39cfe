import assert from "node:assert/strict";
import { test } from "node:test";

import { covers, inRows, lieSideways, portrait, rotated } from "../../../../../companion/games/high_society/static/decks/geometry.js";
import { lieAsShown, lieEvenly, rowLengths } from "../../../../../companion/games/high_society/static/decks/layout.js";
import { nameInOrder, rename } from "../../../../../companion/games/high_society/static/decks/names.js";

const card = (x, y) => [[x, y], [x + 60, y], [x + 60, y + 90], [x, y + 90]];
const unnamed = (count) => Array.from({ length: count }, () => ({ place: null, chosen: false }));
const places = (cuts) => cuts.map((cut) => cut.place);
const rows = (...lengths) => lengths.map((length) => Array(length).fill(0));

test("cards are read in rows, even when the rows slope", () => {
  const tilted = ([x, y]) => [x * Math.cos(0.3) - y * Math.sin(0.3), x * Math.sin(0.3) + y * Math.cos(0.3)];
  const cuts = [7, 0, 5, 2, 4, 1, 6, 3].map((n) => ({ n, corners: card(80 * (n % 5), 110 * Math.floor(n / 5)).map(tilted) }));
  assert.deepEqual(inRows(cuts).map((row) => row.map((cut) => cut.n)), [[0, 1, 2, 3, 4], [5, 6, 7]]);
});

test("an outline turns with its photo", () => {
  const turned = rotated(card(10, 20), [400, 300], 1);
  assert.deepEqual(turned[0], [280, 10]);
  assert.deepEqual([lieSideways([card(10, 20)]), lieSideways([turned])], [false, true]);
  assert.deepEqual([covers(turned, [250, 40]), covers(turned, [40, 60])], [true, false]);
});

test("an outline drawn with a long side on top is stood upright", () => {
  const [first, ...rest] = card(0, 0);
  assert.deepEqual(portrait([...rest, first]), card(0, 0));
});

test("a set that was photographed upside down does not lie as shown", () => {
  assert.deepEqual([rowLengths(16), rowLengths(11)], [[5, 5, 3, 3], [4, 4, 3]]);
  assert.deepEqual([lieAsShown(rows(4, 4, 3), 11), lieAsShown(rows(3, 4, 4), 11)], [true, false]);
  assert.deepEqual([lieEvenly(rows(6, 5)), lieEvenly(rows(4, 3, 4))], [true, false]);
});

test("with the right count, a chosen name swaps two cuts", () => {
  const cuts = unnamed(3);
  nameInOrder(cuts, 3);
  assert.equal(rename(cuts, 3, cuts[0], 2), true);
  assert.deepEqual(places(cuts), [2, 1, 0]);
});

test("with a card missing, a chosen name moves the later ones on", () => {
  const cuts = unnamed(3);
  nameInOrder(cuts, 4);
  assert.equal(rename(cuts, 4, cuts[1], 2), false);
  assert.deepEqual(places(cuts), [0, 2, 3]);
});
