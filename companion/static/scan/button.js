// The photo button. Only the server turns a QR code into an address, and only for our own codes.

import { url } from "../core.js";
import { overlay, readPhoto } from "./photo.js";

const dialog = document.getElementById("what");
const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

function explained(card) {
  const box = copyOf("what-card");
  box.querySelector("img").src = card.picture;
  box.querySelector("h3").textContent = card.name;
  box.querySelector(".notice").hidden = card.sure;
  box.querySelector(".muted").textContent = card.text;
  box.querySelector("a").href = card.rules;
  return box;
}

function unknown(count) {
  const box = copyOf("what-unnamed");
  box.querySelector("b").textContent = box.dataset[count === 1 ? "one" : "many"].replace("#", count);
  return box;
}

function shown(link) {
  const box = copyOf(link.url ? "what-ours" : "what-foreign");
  box.querySelector(".address").textContent = link.text;
  box.querySelector("a")?.setAttribute("href", link.url);
  return box;
}

async function ask(button) {
  const got = await readPhoto(button, url("ui/photo/what"), { saved: button.dataset.what === "saved" });
  if (!got) return;
  const { cards, unnamed, links } = got.answer;
  if (!cards.some((card) => card.sure) && links.length === 1 && links[0].url) return location.assign(links[0].url);
  const picture = overlay(got.photo, [...cards, ...unnamed], {
    alt: dialog.dataset.alt,
    label: (card) => (!card.id ? "?" : cards.length > 8 ? "" : card.name + (card.sure ? "" : "?")),
    kind: (card) => (card.sure ? "" : "unsure"),
    zoom: false,
  });
  const found = [...links.map(shown), ...(unnamed.length ? [unknown(unnamed.length)] : []), ...cards.map(explained)];
  document.getElementById("what-found").replaceChildren(...(cards.length || unnamed.length ? [picture] : []), ...found);
  document.getElementById("what-nothing").hidden = found.length > 0;
  document.getElementById("what-some").hidden = !found.length;
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-what]");
  if (button) ask(button);
});
