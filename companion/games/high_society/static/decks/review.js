// Shows a draft: what was found, the photo with its outlines, and each cut with its name.

import { el, say, shape } from "../../../../static/core.js";
import { drawPhoto, pointIn, showPicture } from "./drawing.js";
import { centre, covers, heightOf } from "./geometry.js";
import { byId, showText } from "./page.js";

/** @import { Cut, Draft } from "./draft.js" */

/** @type {Record<string, string>} */
const SIGNS = { prestige: "×2", fake: "−5", damage: "½", theft: "✕", back: "✓" };

/**
 * What fits on a card in the photo: its value or its sign.
 * @param {string} card
 */
const badgeOf = (card) => SIGNS[card.split("-")[0]] ?? card.split("-").at(-1);

/**
 * @param {Draft} draft
 * @param {string[]} list
 * @param {Record<string, string>} labels
 * @param {(cut: Cut) => void} edit
 */
export function showReview(draft, list, labels, edit) {
  const { cuts, doubt } = draft;
  const cardOf = (/** @type {Cut} */ cut) => (cut.place === null ? null : list[cut.place]);
  const labelOf = (/** @type {Cut} */ cut) => labels[cardOf(cut) ?? ""] ?? say("decks.script.unnamed");
  const stateOf = (/** @type {Cut} */ cut) => (draft.problemOf(cut) || !cardOf(cut) ? "bad" : doubt ? "unsure" : "good");

  const faulty = cuts.filter((cut) => draft.problemOf(cut));
  const counts = { count: cuts.length, listed: list.length };
  const notices = faulty.map((cut) => el("p", { class: "notice bad" }, `${labelOf(cut)}: ${draft.problemOf(cut)}`));
  if (doubt) notices.unshift(el("p", { class: "notice warn" }, say(`decks.script.${doubt}`, counts)));
  if (!notices.length) notices.push(el("p", { class: "notice good" }, say("decks.script.all-found", counts)));
  byId("verdict").replaceChildren(...notices);

  const photo = drawPhoto(draft);
  photo.setAttribute("role", "img");
  photo.setAttribute("aria-label", say("decks.script.photo"));
  for (const cut of cuts) {
    const [[x, y], card, size] = [centre(cut.corners), cardOf(cut), heightOf(cut.corners) / 5];
    photo.append(shape(
      "g",
      { class: stateOf(cut) },
      shape("polygon", { points: cut.corners.join(" ") }),
      shape("circle", { cx: x, cy: y, r: size * 0.9 }),
      shape("text", { x, y: y + size * 0.36, "font-size": size }, card ? badgeOf(card) : "?"),
    ));
  }
  photo.addEventListener("click", (event) => {
    const point = pointIn(photo, event);
    const inPhoto = point.every((along, axis) => along >= 0 && along <= draft.size[axis]);
    if (inPhoto) edit(cuts.find((cut) => covers(cut.corners, point)) ?? draft.add(point));
  });
  byId("photo").replaceChildren(photo);

  const tile = (/** @type {Cut} */ cut) => el(
    "button",
    { class: stateOf(cut), "data-card": cardOf(cut), onclick: () => edit(cut) },
    showPicture(el("img", { class: "card", alt: "" }), cut),
    el("span", {}, labelOf(cut)),
  );
  byId("cuts").replaceChildren(...cuts.map((cut) => el("li", {}, tile(cut))));

  const leftOut = list.filter((card) => !cuts.some((cut) => cardOf(cut) === card)).map((card) => labels[card]);
  showText("left-out", leftOut.length ? say("decks.script.left-out", { cards: leftOut.join(", ") }) : null);
  byId("settle").hidden = !doubt || !cuts.length;
}
