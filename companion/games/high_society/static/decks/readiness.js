// Fetches each deck's label. One at a time, because the server reads pictures in a short queue.

import { el, say } from "../../../../static/core.js";

/** @param {string} address */
async function fetchLabel(address) {
  const reply = await fetch(address, { headers: { "Accept-Language": document.documentElement.lang } }).catch(() => null);
  if (!reply?.ok) return [el("p", { class: "notice" }, say("decks.script.not-checked"))];
  return new DOMParser().parseFromString(await reply.text(), "text/html").body.children;
}

async function showLabels() {
  for (const place of document.querySelectorAll("[data-readiness]")) {
    place.replaceChildren(...(await fetchLabel(place.getAttribute("data-readiness") ?? "")));
  }
}

showLabels();
