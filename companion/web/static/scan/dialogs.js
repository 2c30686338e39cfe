// Tapping in a player's cards, and moving or fixing one card.

import { el } from "../core.js";
import { asSeen, cardButton, change, face, nameOf, owners, redraw, who, words } from "./pieces.js";
import { NOBODY, drop, entryOf, game, isMoney, moneyCard, moneyOf, playerOf, put, setTotal, sheet } from "./sheet.js";

const dialog = document.getElementById("edit");
const ALL_MONEY = game.money.reduce((sum, value) => sum + value);
let content = null;

function open(build) {
  content = build;
  redraw(dialog.firstElementChild, content());
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

document.addEventListener("sheet", ({ detail: cause }) => {
  // Redrawing would interrupt someone who is typing a total.
  if (dialog.open && cause !== "input") redraw(dialog.firstElementChild, content());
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

function moneyPicker(player) {
  const notes = el("div", { class: "tiles" }, game.money.map((value) => toggleButton(moneyCard(player.colour, value), player)));
  const none = el("button", { "aria-pressed": String(moneyOf(player) === 0), onclick: change(() => setTotal(player, 0)) }, words("no-money"));
  const typed = change(({ target }) => {
    setTotal(player, target.value && target.validity.valid ? Number(target.value) : null);
    for (const note of notes.children) note.ariaPressed = "false";
    none.ariaPressed = String(moneyOf(player) === 0);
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
    el("div", { class: "tiles" }, game.lots.map((card) => toggleButton(card, player))),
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
  const colour = playerOf(entry.owner)?.colour ?? (isMoney(entry.card) ? entry.card.split("-")[1] : game.colours[0]);
  const cards = [...game.lots, ...game.money.map((value) => moneyCard(colour, value))];
  const choose = (card) => change(() => {
    put(entry, { card, sure: true });
    dialog.close();
  });
  open(() => [
    title(words("which")),
    asSeen(entry),
    el("div", { class: "tiles" }, cards.map((card) => cardButton(card, { onclick: choose(card) }))),
    done(),
  ]);
}

export function fixCard(entry) {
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
