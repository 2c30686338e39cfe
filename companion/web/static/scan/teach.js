// Teaching a deck: the cards are laid in a known order, so their names need only be confirmed.

import { el, post, say, toast, url } from "../core.js";
import { jpegBlob, overlay, readPhoto } from "./photo.js";

const byId = (id) => document.getElementById(id);
const { sets, names, known } = JSON.parse(byId("start").textContent);
const radios = [...document.querySelectorAll("[name=set]")];
let cuts = []; // {blob, select} for each card of the last photo

/** The chosen set's cards that are not taught yet, or all of them once it is whole. */
function toLay() {
  const set = sets[radios.find((radio) => radio.checked).value];
  const missing = set.filter((card) => !known.includes(card));
  return missing.length ? missing : set;
}

function showOrder() {
  const item = (card) => el("li", {}, el("img", { class: "card", src: url(`cards/${card}.svg`), alt: "", width: 63, height: 88 }), names[card]);
  byId("order").replaceChildren(...toLay().map(item));
  nameFrom(0, toLay()[0]);
}

/** Names the cuts from `index` on, in the order of laying. Those the host has named stay. */
function nameFrom(index, card) {
  const order = toLay().includes(card) ? toLay() : Object.values(sets).find((set) => set.includes(card));
  const chosen = cuts.filter((cut, at) => cut.chosen || at < index).map((cut) => cut.select.value);
  const rest = order.slice(order.indexOf(card)).filter((each) => !chosen.includes(each));
  for (const cut of cuts.slice(index)) if (!cut.chosen) cut.select.value = rest.shift() ?? "";
}

function cutItem({ jpeg }, index) {
  const options = Object.values(sets).flat().map((card) => el("option", { value: card }, names[card]));
  const cut = { blob: jpegBlob(jpeg), chosen: false };
  const chosen = () => {
    const from = cut.select.value || cuts.slice(0, index).findLast((each) => each.select.value)?.select.value;
    cut.chosen = true;
    nameFrom(index, from ?? toLay()[0]);
  };
  cut.select = el("select", { onchange: chosen }, el("option", { value: "" }, say("decks.script.skip")), options);
  cuts.push(cut);
  const picture = el("img", { class: "card", src: `data:image/jpeg;base64,${jpeg}`, alt: "" });
  return el("li", {}, picture, el("label", {}, say("decks.script.picture", { number: index + 1 }), cut.select));
}

async function findCards({ currentTarget: button }) {
  const got = await readPhoto(button, button.dataset.cut, { saved: "saved" in button.dataset });
  if (!got) return;
  const { cards } = got.answer;
  byId("none-found").hidden = cards.length > 0;
  byId("confirm").hidden = !cards.length;
  cuts = [];
  byId("found").replaceChildren(
    overlay(got.photo, cards, { alt: say("photo.alt"), label: (card) => String(cards.indexOf(card) + 1), zoom: false }),
    el("p", {}, say("decks.script.found", { count: cards.length })),
  );
  byId("cuts").replaceChildren(...cards.map(cutItem));
  nameFrom(0, toLay()[0]);
  byId(cards.length ? "confirm" : "none-found").scrollIntoView();
}

async function keep(event) {
  event.preventDefault();
  const form = new FormData();
  for (const { blob, select: { value: card } } of cuts) {
    if (form.has(card)) return toast(say("decks.script.twice", { card: names[card] }));
    if (card) form.append(card, blob);
  }
  event.submitter.disabled = true;
  try {
    await post(event.target.action, form);
    history.scrollRestoration = "manual";
    scrollTo(0, 0);
    location.reload();
  } catch (refusal) {
    toast(refusal.message);
    event.submitter.disabled = false;
  }
}

async function test({ currentTarget: button }) {
  const got = await readPhoto(button, button.dataset.scan);
  if (!got) return;
  const { cards, unsure } = got.answer;
  byId("tested").replaceChildren(
    el("p", {}, say("decks.script.tested", { sure: cards.length, unsure: unsure.length })),
    overlay(got.photo, [...cards, ...unsure], {
      alt: say("photo.alt"),
      label: (card) => names[card.id] + (unsure.includes(card) ? "?" : ""),
      kind: (card) => (unsure.includes(card) ? "unsure" : ""),
    }),
  );
}

(radios.find((radio) => sets[radio.value].some((card) => !known.includes(card))) ?? radios[0]).checked = true;
for (const radio of radios) radio.addEventListener("change", showOrder);
for (const button of document.querySelectorAll("[data-cut]")) button.addEventListener("click", findCards);
byId("confirm").addEventListener("submit", keep);
byId("test")?.addEventListener("click", test);
showOrder();
