// What the tally page, its questions and its dialogs are all made of.

import { el, say, url } from "../core.js";
import { closeUp } from "./photo.js";
import { NOBODY, game, keep, sheet } from "./sheet.js";

export const words = (key, values) => say(`tally.script.${key}`, values);
export const nameOf = (player) => player.name || say(`colour.${player.colour}`);
export const who = (player) => el("span", { class: `who ${player.colour}` }, el("bdi", {}, nameOf(player)));
export const face = (card) => el("img", { class: "card", src: url(`cards/${card}.svg`), alt: game.names[card], width: 63, height: 88 });
export const cardButton = (card, attributes, ...more) => el("button", { class: "tile", "data-card": card, ...attributes }, face(card), ...more);
export const asSeen = (entry) => entry.photo && closeUp(entry.photo, entry.seen, words("close-up"));

/** Wraps a change to the sheet as a handler that also saves it and redraws the page. */
export const change = (action) => (event) => {
  action(event);
  keep();
  document.dispatchEvent(new CustomEvent("sheet", { detail: event?.type }));
};

/** A button for each player, and one for nobody. */
export function owners(choose, current) {
  const button = (owner, label) =>
    el("button", { "data-owner": owner, "aria-pressed": current && String(owner === current), onclick: change(() => choose(owner)) }, label);
  return el("div", { class: "choices" }, sheet.players.map((player) => button(player.colour, who(player))), button(NOBODY, words("nobody")));
}

/** Redraws a box, and leaves the keyboard's focus on the control that had it. */
export function redraw(box, ...children) {
  const controls = () => [...box.querySelectorAll("button, input")];
  const focused = controls().indexOf(document.activeElement);
  box.replaceChildren(...children.flat().filter(Boolean));
  controls()[focused]?.focus({ preventScroll: true });
}
