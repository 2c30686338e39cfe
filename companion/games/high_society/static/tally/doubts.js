// Signs that a card was missed. They warn and do not block, since a game may be stopped early.

import { el } from "../../../../static/core.js";
import { words } from "./pieces.js";
import { game, heldReds, isPhotographed, sheet } from "./sheet.js";
import { standing } from "./standing.js";

/** @returns {HTMLElement[]} a notice for each doubt */
export function doubts() {
  if (!isPhotographed() && !standing()?.recorded) return [];
  const [count, wanted] = [heldReds().length, game.red.length - 1];
  const texts = [count < wanted && words("few-reds", { count }), sheet.cutOff && words("cut-off")];
  return texts.filter(Boolean).map((text) => el("p", { class: "notice warn doubt" }, text));
}
