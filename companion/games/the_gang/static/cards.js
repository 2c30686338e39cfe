// Cards and chips as templates/the_gang/parts.html draws them, and the sheet that slides up.

import { el, say } from "../../../static/core.js";
import { patchChildren } from "../../../static/patch.js";
import { kindOf, seatOf } from "./draft.js";

export const RANKS = [..."23456789TJQKA"];
export const SUITS = [..."shdc"];

const rankOf = (card) => card[0].replace("T", "10");
export const spoken = (card) => say(`gang.ui.card-${card[1]}`, { rank: rankOf(card) });
export const written = (card) => rankOf(card) + ("♠♥♦♣"[SUITS.indexOf(card[1])] ?? "");

function clipped(name) {
  const [letters, most] = [[...name], /[가-힣]/.test(name) ? 5 : 10];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : name;
}

export function titleOf({ table }, row) {
  if (table.titles) return table.titles[row];
  const name = (seat) => table.players[seat % table.players.length].name;
  const [kind, seat] = [kindOf(row), seatOf(row)];
  if (kind === "gap") return say("gang.ui.gap", { right: clipped(name(seat)), left: clipped(name(seat + 1)) });
  return kind === "board" ? say("gang.ui.board") : kind === "open" ? say("gang.ui.open", { name: clipped(name(seat)) }) : name(seat);
}

export const face = (card) => el("span", { class: `face suit-${card[1]}`, role: "img", "aria-label": spoken(card) }, rankOf(card));

export function cardButton(card, attributes) {
  return el("button", { "aria-label": spoken(card), "data-card": card, ...attributes, class: `face suit-${card[1]} ${attributes.class ?? ""}` }, rankOf(card));
}

export function redChip(stars) {
  if (!stars) return el("span", { class: "chip empty", "aria-hidden": "true" });
  return el("span", { class: "chip chip-red", role: "img", "aria-label": say("gang.ui.red-chip", { stars }) }, stars);
}

/** Seats in the order they were tapped, after one more tap. A second tap takes a chip back. */
export function tapInOrder(order, seat, count) {
  if (order.includes(seat)) return order.slice(0, Math.min(order.indexOf(seat), count - 2));
  const taken = [...order, seat];
  const rest = [...Array(count).keys()].filter((other) => !taken.includes(other));
  return rest.length === 1 ? [...taken, ...rest] : taken;
}

/** A dialog at the bottom of the screen, in reach of a thumb. `draw` gives its title and content. */
export function slideUp(draw) {
  const dialog = el("dialog", { class: "sheet slide-up", onclose: () => dialog.remove() });
  const close = () => dialog.close();
  function update() {
    const [heading, ...content] = draw({ update, close });
    const [title, note] = [heading].flat();
    dialog.setAttribute("aria-label", title);
    const head = el("div", { class: "head" }, el("div", {}, el("h2", {}, title), note ? el("p", { class: "muted" }, note) : null), el("button", { class: "done", onclick: close }, say("gang.ui.done")));
    patchChildren(dialog, el("div", { class: "stack" }, head, ...content.flat()));
  }
  dialog.addEventListener("click", ({ target }) => target === dialog && close());
  document.body.append(dialog);
  update();
  dialog.showModal();
  return { dialog, update, close };
}
