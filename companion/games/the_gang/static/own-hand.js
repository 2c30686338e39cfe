// "What do I have?". The cards live only in this module's memory, and only for one heist.

import { el, post, say, url } from "../../../static/core.js";
import { patchChildren } from "../../../static/patch.js";
import { titleOf } from "./cards.js";
import { Draft } from "./draft.js";
import { pickCards, slots } from "./picker.js";

/** @import { Spot } from "./types.js" */
/** @typedef {OwnCards & {table: object}} Cards */
/** @typedef {{heist: number, variant: string, pocket: number, faceUp: number, stacks: boolean, jack: boolean}} Deal */

const [POCKET, FACE_UP] = ["pocket-0", "board"];

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (byId("own-hand"));

/** One pocket, then every face-up card that it may use, as one row. */
class OwnCards extends Draft {
  get openRows() {
    return [POCKET, FACE_UP];
  }
}

/** @returns {Deal | null} null once the game is over */
const readDeal = () => JSON.parse(document.getElementById("ask-own-hand")?.dataset.deal ?? "null");

/** @param {Deal} deal */
const tableOf = ({ variant, pocket, faceUp, stacks, jack }) => ({
  variant: { pocket, board: faceUp },
  players: [{}],
  known: [],
  stacks,
  jack,
  titles: { [POCKET]: say("gang.own-hand.pocket"), [FACE_UP]: say(`gang.own-hand.face-up.${variant}`) },
});

let deal = readDeal();
/** @type {Cards | null} */
let draft = null;
/** @type {ReturnType<typeof pickCards> | undefined} */
let picker;
// Cards from an earlier round stay covered until asked for, since the phone may have changed hands.
let isCovered = true;
let wasCleared = false;
/** @type {{name?: string, html?: string, failure?: string}} */
let answer = {};
let asked = 0;

/** @param {string} key @param {string} id @param {() => void} onclick */
const button = (key, id, onclick, style = "primary") => el("button", { id, class: style, onclick }, say(`gang.own-hand.${key}`));

function draw() {
  const cards = dialog.open && !isCovered && draft;
  byId("own-intro").hidden = Boolean(cards && answer.html);
  byId("own-answer").innerHTML = (cards && answer.html) || "";
  patchChildren(byId("own-cards"), dialog.open && (cards ? rows(cards) : cover()));
}

function cover() {
  if (draft?.cards.length) return [button("afresh", "own-afresh", start, ""), button("uncover", "own-uncover", uncover)];
  return [wasCleared && el("p", { class: "notice" }, say("gang.own-hand.ended")), deal && button("start", "own-start", start)];
}

/** @param {Cards} cards */
function rows(cards) {
  /** @param {string} row */
  const line = (row) => el("div", { class: "line" }, el("small", {}, titleOf(cards, row)), slots(cards, row, pick));
  return [
    !cards.isComplete(POCKET) && el("p", { class: "notice" }, say("gang.own-hand.pocket-first")),
    answer.failure && [el("p", { class: "notice bad", role: "alert" }, answer.failure), button("retry", "own-retry", ask, "")],
    cards.openRows.map(line),
  ];
}

function start() {
  if (!deal) return;
  draft = /** @type {Cards} */ (new OwnCards(tableOf(deal), {}));
  wasCleared = false;
  uncover();
  pick({ row: POCKET, at: 0, depth: 0 });
}

function uncover() {
  isCovered = false;
  ask();
}

/** @param {Spot} spot */
function pick(spot) {
  const note = () => answer.name && say("gang.own-hand.so-far", { name: answer.name });
  const action = () => (draft?.isComplete(POCKET) ? button("see", "own-see", () => picker?.close()) : null);
  picker = pickCards(draft, spot, { changed: ask, note, action, mayMove: false });
  picker.dialog.id = "own-picker";
}

async function ask() {
  const turn = ++asked;
  answer = {};
  draw();
  if (!deal || isCovered || !draft?.isComplete(POCKET)) return;
  const faceUp = draft.places(FACE_UP).filter((/** @type {string[]} */ place) => place.length);
  const question = { variant: deal.variant, pocket: draft.places(POCKET).flat(), face_up: faceUp };
  const reply = await post(url("ui/the-gang/hand"), question, { seconds: 6 }).catch((error) => ({ failure: error.message }));
  // An answer that comes after the cards have changed is not theirs.
  if (turn !== asked) return;
  answer = reply;
  draw();
  picker?.follow();
}

function hide() {
  picker?.close();
  isCovered = true;
  ask();
}

function forget() {
  wasCleared = dialog.open && Boolean(draft?.cards.length);
  draft = null;
  hide();
}

document.addEventListener("click", ({ target }) => {
  if (target === dialog) dialog.close();
  if (!(target instanceof Element && target.closest("#ask-own-hand"))) return;
  wasCleared = false;
  dialog.showModal();
  draw();
});

document.addEventListener("live", () => {
  const before = deal;
  deal = readDeal();
  if (JSON.stringify(deal) === JSON.stringify(before)) return;
  if (!deal || deal.heist !== before?.heist) return forget();
  // Security Cameras or the Jack has come, or was undone.
  if (draft) draft.table = tableOf(deal);
  ask();
  picker?.follow();
});

dialog.addEventListener("close", hide);
// Back would bring the page as it was left.
addEventListener("pagehide", () => {
  dialog.close();
  forget();
});
