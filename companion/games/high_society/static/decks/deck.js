// A deck's page: one card up close, and a trial of the deck on a photo.

import { el, say } from "../../../../static/core.js";
import { overlay, readPhoto } from "../../../../static/scan/photo.js";
import { byId } from "./page.js";

/** @typedef {{id: string | null}} Seen one card as /api/scan gives it */

/** @type {Record<string, string>} */
const labels = JSON.parse(byId("labels").textContent);

/** @param {HTMLElement} tile */
function showCard(tile) {
  const { card = "", again = "" } = tile.dataset;
  byId("card-name").textContent = labels[card];
  byId("card-picture", HTMLImageElement).src = tile.querySelector("img")?.src ?? "";
  byId("card-again", HTMLAnchorElement).href = again;
  byId("card-remove", HTMLButtonElement).value = card;
  byId("card-forget").dataset.confirm = say("decks.script.forget-ask", { card: labels[card] });
  byId("card", HTMLDialogElement).showModal();
}

async function tryOnPhoto() {
  const got = await readPhoto(byId("test"), byId("test").dataset.scan);
  if (!got) return;
  /** @type {Record<string, Seen[]>} */
  const { cards, unsure, unnamed } = got.answer;
  /** @type {any} the types that tsc infers from the defaults of `overlay` are too narrow */
  const options = {
    alt: say("decks.script.photo"),
    label: (/** @type {Seen} */ seen) => (seen.id ? labels[seen.id] : "") + (cards.includes(seen) ? "" : "?"),
    kind: (/** @type {Seen} */ seen) => (cards.includes(seen) ? "" : "unsure"),
    zoom: false,
  };
  byId("tested").replaceChildren(
    el("p", {}, say("decks.script.tested", { sure: cards.length, unsure: unsure.length, unnamed: unnamed.length })),
    overlay(got.photo, [...cards, ...unsure, ...unnamed], options),
  );
  byId("tested").hidden = false;
}

for (const tile of document.querySelectorAll("button")) {
  if (tile.dataset.card) tile.addEventListener("click", () => showCard(tile));
}
byId("test").addEventListener("click", tryOnPhoto);
