// Tapping in a player's cards, and moving or fixing one card.

import { el, toast } from "../../../../static/core.js";
import { patchChildren } from "../../../../static/patch.js";
import { asSeen, candidates, cardButton, change, choices, face, guesses, isBoxed, nameOf, owners, who, words } from "./pieces.js";
import {
  NOBODY, UNNAMED, colourOf, drop, entryOf, game, identify, isOfTable, isPrestige, lotsOf, moneyCard, moneyOf, playerOf, put,
  setTotal, sheet,
} from "./sheet.js";

const dialog = document.getElementById("edit");
const ALL_MONEY = game.money.reduce((sum, value) => sum + value);
let content = null;

function open(build) {
  content = build;
  patchChildren(dialog.firstElementChild, content());
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

document.addEventListener("sheet", ({ detail: cause }) => {
  // Redrawing would interrupt someone who is typing a total.
  if (dialog.open && cause !== "input") patchChildren(dialog.firstElementChild, content());
});

const title = (...children) => el("h2", { id: "edit-title" }, ...children);
const done = (attributes = {}) => el("button", { onclick: () => dialog.close(), ...attributes }, words("done"));

function toggleButton(card, player) {
  const entry = entryOf(card);
  const mine = entry?.owner === player.colour;
  const other = !mine && playerOf(entry?.owner);
  const toggle = change(() => {
    drop(entry);
    if (!mine) put({ ...entry, card, owner: player.colour, sure: true });
  });
  const label = other && words("held-by", { card: game.names[card], name: nameOf(other) });
  const mark = other && el("span", { class: `who ${other.colour}` });
  return cardButton(card, { "aria-pressed": String(mine), "aria-label": label, onclick: toggle }, mark);
}

/** One button for all three: each tap adds one, and once none is free, a tap takes them off. */
function prestigeButton(player) {
  const mine = lotsOf(player.colour).filter((entry) => isPrestige(entry.card));
  const free = game.prestige.find((card) => !entryOf(card)) ?? game.prestige.find((card) => !playerOf(entryOf(card).owner));
  const step = change(() => {
    if (free) put(entryOf(free) ?? { card: free, sure: true }, { owner: player.colour });
    else if (mine.length) mine.forEach(drop);
    else toast(words("prestige-taken"));
  });
  const state = { "aria-pressed": String(mine.length > 0), "data-count": mine.length, "aria-label": words("prestige-count", { count: mine.length }) };
  return cardButton(game.prestige[0], { ...state, onclick: step });
}

function moneyPicker(player) {
  const notes = el("div", { class: "tiles" }, game.money.map((value) => toggleButton(moneyCard(player.colour, value), player)));
  const none = el("button", { "aria-pressed": String(moneyOf(player) === 0), onclick: change(() => setTotal(player, 0)) }, words("no-money"));
  const typed = change(({ target }) => {
    setTotal(player, target.value && target.validity.valid ? Number(target.value) : null);
    for (const note of dialog.querySelectorAll("[data-card^=money]")) note.ariaPressed = "false";
    dialog.querySelector(".total > button").ariaPressed = String(moneyOf(player) === 0);
    target.reportValidity();
  });
  const total = el("input", { type: "number", inputmode: "numeric", min: 0, max: ALL_MONEY, value: moneyOf(player), oninput: typed });
  return [notes, el("div", { class: "total" }, el("label", { class: "field muted" }, words("total"), total), none)];
}

export function pickCards(player) {
  const next = sheet.players[sheet.players.indexOf(player) + 1];
  open(() => [
    title(who(player)),
    el("h3", {}, words("lots")),
    el("div", { class: "tiles" }, choices(game.lots).map((card) => (isBoxed && isPrestige(card) ? prestigeButton(player) : toggleButton(card, player)))),
    isBoxed && el("p", { class: "muted" }, words("prestige-how")),
    el("h3", {}, words("money-left")),
    ...moneyPicker(player),
    el(
      "div",
      { class: "row even way-on" },
      done({ class: !next && "primary" }),
      next && el("button", { class: "primary", onclick: () => pickCards(next) }, words("next", { name: nameOf(next) })),
    ),
  ]);
}

export function renameCard(entry) {
  const likely = entry.sure ? [] : guesses(entry);
  let colour = colourOf(entry.card) ?? (playerOf(entry.owner) ?? playerOf(entry.beside) ?? candidates()[0])?.colour;
  const answer = (action) => change(() => {
    action();
    dialog.close();
  });
  const tiles = (cards) => el("div", { class: "tiles" }, cards.map((card) => cardButton(card, { onclick: answer(() => identify(entry, card)) })));
  const colourButton = (player) =>
    el("button", { class: player.colour, "data-money": player.colour, "aria-pressed": String(player.colour === colour), onclick: change(() => (colour = player.colour)) }, who(player));
  open(() => [
    title(words("which")),
    asSeen(entry),
    ...(likely.length ? [el("h3", {}, words("likely")), tiles(likely)] : []),
    el("h3", {}, words("lots")),
    tiles(choices(game.lots)),
    el("h3", {}, words("money")),
    isOfTable(entry) && el("div", { class: "row colours" }, candidates().map(colourButton)),
    tiles(game.money.map((value) => moneyCard(colour, value))),
    el("div", { class: "row even way-on" },
      entry.card === UNNAMED && el("button", { onclick: answer(() => put(entry, { owner: NOBODY })) }, words("no-card")),
      el("button", { onclick: () => dialog.close() }, words("cancel"))),
  ]);
}

export function fixCard(entry) {
  if (entry.card === UNNAMED) return renameCard(entry);
  const give = (owner) => {
    put(entry, { owner, sure: entry.sure || owner !== NOBODY });
    dialog.close();
  };
  open(() => [
    el("div", { class: "row" }, face(entry.card), title(game.names[entry.card])),
    asSeen(entry),
    el("h3", {}, words("whose", { count: 1 })),
    owners(give, entry.owner),
    el("div", { class: "row even" }, el("button", { onclick: () => renameCard(entry) }, words("another")), done()),
  ]);
}

export function confirmClearing(clear) {
  const agreed = () => {
    dialog.close();
    clear();
  };
  open(() => [
    title(words("clear-title")),
    el("button", { class: "danger", id: "clear-all", onclick: agreed }, words("clear")),
    el("button", { onclick: () => dialog.close() }, words("cancel")),
  ]);
}

export function confirmScoring(notices, score) {
  const anyway = () => {
    dialog.close();
    score();
  };
  open(() => [
    title(words("doubt-title")),
    ...notices,
    el("button", { class: "primary", onclick: () => dialog.close() }, words("look-again")),
    el("button", { id: "anyway", onclick: anyway }, words("score-anyway")),
  ]);
}
