// What the sheet says of its game: that it has a result, has changed, or was tracked only in part.

import { el } from "../../../../static/core.js";
import { change, words } from "./pieces.js";
import { keep, sheet } from "./sheet.js";
import { accept, gameAddress, isTheResult, standing, takeTheGamesLots } from "./standing.js";

/** @param {string} html a result, as the server drew it */
export const resultOf = (html) => [...new DOMParser().parseFromString(html, "text/html").body.children];

/** What stands in place of the sheet, once the game has changed under it. */
export function changedGame() {
  const result = standing()?.result;
  const mine = el("button", { id: "keep-sheet", onclick: change(accept) }, words(result ? "use-mine" : "keep-mine"));
  if (!result) {
    const theirs = el("button", { class: "primary", id: "take-lots", onclick: change(takeTheGamesLots) }, words("take-lots"));
    return [el("div", { class: "panel stack question" }, el("h2", {}, words("changed")), el("p", {}, words("changed-how")), theirs, mine)];
  }
  const agree = el("a", { class: "button primary", id: "keep-result", href: gameAddress(), onclick: () => keep(false) }, words("keep-result"));
  const [verdict, ...standings] = resultOf(result);
  return [el("p", { class: "notice warn" }, words("finished")), verdict, agree, mine, ...standings];
}

export function aboutGame() {
  const game = standing();
  if (game?.result) return [el("p", { class: "notice" }, words(isTheResult() ? "is-result" : "has-result"))];
  if (!game?.recorded) return [];
  const count = game.lots;
  const offer = el("button", { id: "take-recorded", onclick: change(takeTheGamesLots) }, words("take-recorded", { count }));
  const isEmpty = sheet.entries.every((/** @type {{card: string}} */ { card }) => card.startsWith("money-"));
  return [el("div", { class: "notice warn stack" }, el("p", {}, words("stops-short", { count })), isEmpty && offer)];
}

export function finishLabel() {
  return words(standing()?.result && !isTheResult() ? "replace-result" : "finish");
}
