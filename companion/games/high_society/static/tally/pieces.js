// What the tally page, its questions and its dialogs are all made of.

import { el, say, url } from "../../../../static/core.js";
import { closeUp } from "../../../../static/scan/photo.js";
import { NOBODY, game, isMoney, isOfTable, isPrestige, keep, moneyCard, playerOf, seat, sheet, start, valueOf } from "./sheet.js";

export const words = (key, values) => say(`tally.script.${key}`, values);
export const nameOf = (player) => player.name || say(`colour.${player.colour}`);
export const who = (player) => el("span", { class: `who ${player.colour}` }, el("bdi", {}, nameOf(player)));
export const isBoxed = Object.keys(game.pictures).length > 0;

export function face(card) {
  const [boxed, alt] = [game.pictures[card], game.names[card]];
  if (!boxed) return el("img", { class: "card", src: url(`cards/${card}.svg`), alt, width: 63, height: 88 });
  const caption = el("span", { class: "caption", "aria-hidden": "true" }, el("small", {}, boxed.name), " ", el("b", {}, boxed.value));
  return el("span", { class: "card boxed" }, el("img", { src: boxed.src, alt, width: 60, height: 90 }), caption);
}

/** Cards to choose from. A box's prestige cards may share one face, so one stands for them all. */
export const choices = (cards) => [...new Set(cards)].filter((card) => !isBoxed || !isPrestige(card) || card === cards.find(isPrestige));

/** What the reader took a card for, likeliest first. In one player's photo, all money is theirs. */
export function guesses(entry) {
  const own = (card) => (isMoney(card) && !isOfTable(entry) && playerOf(entry.owner) ? moneyCard(entry.owner, valueOf(card)) : card);
  return choices([entry.card, ...(entry.seen?.alternatives ?? [])].filter((card) => card in game.names).map(own));
}

/** Who may own a card. Where no game says who played, any colour may. */
export const candidates = () => (start.players ? sheet.players : game.colours.map((colour) => playerOf(colour) ?? { colour }));

export const cardButton = (card, attributes, ...more) => el("button", { class: "tile", "data-card": card, ...attributes }, face(card), ...more);
export const asSeen = (entry) => entry.photo && closeUp(entry.photo, entry.seen, words("close-up"));

/** Wraps a change to the sheet as a handler that also saves it and redraws the page. */
export const change = (action) => (event) => {
  action(event);
  sheet.state = "edited";
  keep();
  document.dispatchEvent(new CustomEvent("sheet", { detail: event?.type }));
};

/** A button for each player, and one for nobody. */
export function owners(choose, current) {
  const give = (owner) => {
    if (owner !== NOBODY && !playerOf(owner)) seat([owner]);
    choose(owner);
  };
  const button = (owner, label) =>
    el("button", { "data-owner": owner, "aria-pressed": current && String(owner === current), onclick: change(() => give(owner)) }, label);
  return el("div", { class: "choices" }, candidates().map((player) => button(player.colour, who(player))), button(NOBODY, words("nobody")));
}
