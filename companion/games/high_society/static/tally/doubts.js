// Signs that a card was missed. They warn and do not block, since a game may be stopped early.

import { el } from "../../../../static/core.js";
import { words } from "./pieces.js";
import { game, heldReds, isMoney, isOfTable, isPhotographed, sheet } from "./sheet.js";
import { standing } from "./standing.js";

/** @returns {string[]} lots from a record that stops short, which the table's photo does not show */
function perhapsStolen() {
  /** @type {{card: string, seen?: object}[]} */
  const entries = sheet.entries;
  const showsLots = entries.some((entry) => entry.seen && isOfTable(entry) && entry.card && !isMoney(entry.card));
  const recorded = (showsLots && standing()?.recorded?.flat()) || [];
  return entries.filter(({ card, seen }) => !seen && recorded.includes(card)).map(({ card }) => game.names[card]);
}

/** @returns {HTMLElement[]} a notice for each doubt */
export function doubts() {
  if (!isPhotographed() && !standing()?.recorded) return [];
  const [count, wanted] = [heldReds().length, game.red.length - 1];
  const cards = perhapsStolen().join(", ");
  const texts = [count < wanted && words("few-reds", { count }), sheet.cutOff && words("cut-off"), cards && words("not-in-photo", { cards })];
  return texts.filter(Boolean).map((text) => el("p", { class: "notice warn doubt" }, text));
}
