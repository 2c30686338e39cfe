import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

const PRESTIGE = ["prestige-1", "prestige-2", "prestige-3"];
const ITEMS = ["item-1", "item-2", "item-5"];
const game = { lots: [...ITEMS, ...PRESTIGE], items: ITEMS, prestige: PRESTIGE, red: [...PRESTIGE, "damage"], colours: ["purple", "blue", "mint", "orange", "khaki"], fewest: 3 };
const element = { textContent: JSON.stringify({ game }), addEventListener() {} };
Object.assign(globalThis, {
  document: { ...element, getElementById: () => element, documentElement: {} },
  location: { pathname: "/score" },
  addEventListener() {},
});
const { blank, entryOf, identify, lotsOf, moneyOf, nextQuestion, playerOf, put, sheet, takeHand, takeTable } = await import(
  "../../../../../companion/games/high_society/static/tally/sheet.js"
);

let photos = 0;
function answer(piles) {
  const seen = (id) => ({ id, sure: true, marks: [[]] });
  const owners = Object.keys(piles).filter((owner) => piles[owner].some((id) => id.startsWith(`money-${owner}`)));
  return { piles: Object.entries(piles).map(([owner, cards]) => ({ owner: owner === "?" ? null : owner, cards: cards.map(seen) })), colours: owners };
}
const table = (piles, adds = false) => takeTable({ id: ++photos }, answer(piles), adds);
const hand = (colour, piles, adds = false) => takeHand({ id: ++photos }, answer(piles), playerOf(colour), adds);
const lots = (colour) => lotsOf(colour).map((entry) => entry.card);
const money = (colour) => moneyOf(playerOf(colour));
const tapIn = (card, owner) => put({ card, owner, sure: true });

beforeEach(() => Object.assign(sheet, blank()));

test("a retake of the table forgets a card that was taken away, and a colour that never played", () => {
  table({ blue: ["item-1", "money-blue-1", "money-blue-25"], khaki: ["money-khaki-2"] });
  table({ blue: ["money-blue-1"] });
  assert.deepEqual([lots("blue"), money("blue"), playerOf("khaki")], [[], 1, undefined]);
});

test("a retake of one player forgets only theirs", () => {
  table({ blue: ["money-blue-1", "money-blue-25"], mint: ["money-mint-4"] });
  hand("blue", { blue: ["money-blue-1"] });
  assert.deepEqual([money("blue"), money("mint")], [1, 4]);
});

test("an added photo keeps the cards and the questions of the first", () => {
  table({ blue: ["prestige-1", "money-blue-1"], "?": ["item-2"] });
  table({ mint: ["money-mint-4"], "?": ["item-5"] }, true);
  hand("blue", { blue: ["prestige-2", "money-blue-25"] }, true);
  assert.deepEqual([lots("blue"), money("blue"), money("mint")], [["prestige-1", "prestige-2"], 26, 4]);
  assert.deepEqual(nextQuestion().entries.map((entry) => entry.card), ["item-2"]);
});

test("a retake keeps what was tapped in, even if the first photo showed it", () => {
  tapIn("item-1", "blue");
  tapIn("prestige-3", "blue");
  table({ blue: ["item-1", "prestige-1", "money-blue-1"] });
  table({ blue: ["money-blue-1"] });
  assert.deepEqual(lots("blue"), ["item-1", "prestige-3"]);
});

test("a neighbour keeps their money, and gets their lot back with the retake", () => {
  hand("blue", { blue: ["item-5", "money-blue-25"] });
  hand("mint", { mint: ["item-5", "money-mint-4"], nobody: ["money-blue-25"] });
  assert.equal(money("blue"), 25);
  hand("mint", { mint: ["money-mint-4"] });
  assert.deepEqual([lots("blue"), lots("mint")], [["item-5"], []]);
});

test("naming a misread card gives back the one that it was taken for", () => {
  tapIn("item-5", "blue");
  hand("mint", { mint: ["item-5"] });
  identify(entryOf("item-5"), "item-2");
  assert.deepEqual([lots("blue"), lots("mint")], [["item-5"], ["item-2"]]);
});
