// What the showdown's sheet asks before it can be sent.

import { el, say } from "../../../static/core.js";
import { face } from "./cards.js";
import { lostTool } from "./follow.js";
import { answer, isTaken, isUnanswered, starredOwner } from "./owners.js";

/** @import { Court, Draft } from "./types.js" */
/** @typedef {{name: string, chosen: boolean, disabled?: boolean, choose: () => void}} Choice */

/**
 * @param {string} id
 * @param {unknown} words
 * @param {Choice[]} choices
 * @param {() => void} changed
 */
function question(id, words, choices, changed) {
  const buttons = choices.map(({ name, chosen, disabled, choose }) =>
    el("button", { "aria-pressed": String(chosen), disabled, onclick: () => [choose(), changed()] }, name));
  return el("fieldset", { id }, el("legend", {}, words), el("div", { class: "choices names" }, buttons));
}

/**
 * @param {Draft} draft
 * @param {() => void} changed
 */
export function ownerQuestion(draft, changed) {
  const [asked, owner] = [draft.question, starredOwner(draft)];
  if (!asked || !isUnanswered(draft) && (owner === null || draft.table.anonymous)) return null;
  const [piece] = asked.pending;
  const ofGap = piece ? !piece.pocket.length && !piece.open.length : draft.find(asked.starred[0])?.row.startsWith("gap");
  const words = [say(ofGap ? "gang.ui.whose-gap" : "gang.ui.whose-hand"), " ", el("span", { class: "change" }, asked.starred.map(face))];
  const seats = asked.seats.map((seat) =>
    ({ name: draft.table.players[seat].name, chosen: seat === owner, disabled: isTaken(asked, seat), choose: () => answer(draft, seat) }));
  const nobody = { name: say("gang.ui.nobodys"), chosen: false, choose: () => answer(draft, null) };
  return question("whose", words, piece && asked.kind !== "ring" ? [...seats, nobody] : seats, changed);
}

/**
 * Says so when a photo of several hands has missed some.
 * @param {Draft} draft
 */
export function missingHands(draft) {
  const [found, { waiting }] = [draft.question?.hands ?? 0, draft.table];
  if (found < 2 || found >= waiting.length) return null;
  const isShort = !isUnanswered(draft) && waiting.some((seat) => !draft.places(`pocket-${seat}`).flat().length);
  const rest = isShort ? ` ${say("gang.ui.rest-of-hands")}` : "";
  return el("p", { class: "notice warn", id: "missing-hands" }, say("gang.ui.some-hands", { found, count: waiting.length }) + rest);
}

/**
 * @param {Draft} draft
 * @param {() => void} changed
 */
export function muscleQuestion(draft, changed) {
  const { waiting, players } = draft.table;
  const choices = [...waiting, -1].map((seat) =>
    ({ name: players[seat]?.name ?? say("gang.ui.nobody"), chosen: seat === draft.muscle, choose: () => Object.assign(draft, { muscle: seat }) }));
  return question("muscle", say("gang.ui.who-muscle"), choices, changed);
}

/**
 * @param {Draft} draft
 * @param {(rank: Court) => void} settle
 * @param {() => void} changed
 */
export function vQuestion({ v }, settle, changed) {
  /** @type {Court[]} */
  const ranks = ["J", "Q"];
  const choices = ranks.map((rank) => ({ name: say(`gang.ui.v-${rank}`), chosen: rank === v, choose: () => settle(rank) }));
  return [question("which-v", say("gang.ui.which-v"), choices, changed), !v && el("p", { class: "muted" }, say("gang.ui.v-hint"))];
}

/**
 * @param {Draft} draft
 * @param {number} seat
 * @param {() => void} changed
 */
export function toolQuestion(draft, seat, changed) {
  const tool = lostTool(draft, seat);
  if (!tool) return null;
  const onclick = () => [delete draft.effectsOf(seat)[tool.replace("-", "_")], changed()];
  const words = say("gang.ui.tool-undone", { name: draft.table.players[seat].name, tool: say(`tool.${tool}.name`) });
  return el("div", { class: "notice warn stack lost-tool" }, el("p", {}, words), el("button", { onclick }, say("gang.ui.without-tool")));
}
