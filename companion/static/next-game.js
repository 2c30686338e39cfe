// Takes a phone on to the next game when someone taps Play again.

import { follow } from "./stream.js";

/** @type {Set<string>} */
const opened = new Set();

/**
 * Opens the next game once only, so that Back can stay on the old one.
 * @param {string} address
 */
export function goOnOnce(address) {
  const key = `opened ${new URL(address, location.href).pathname}`;
  if (opened.has(key)) return;
  opened.add(key);
  try {
    if (sessionStorage.getItem(key)) return;
    sessionStorage.setItem(key, "1");
  } catch {
    // Storage may be turned off.
  }
  location.assign(address);
}

/**
 * For a game's page that is not live.
 * @param {HTMLAnchorElement} link
 */
function awaitNextGame(link) {
  const { api = "", next = "" } = link.dataset;
  async function look() {
    const game = await fetch(next).then((reply) => reply.json()).catch(() => ({}));
    if (!game.url || !link.hidden) return;
    link.href = game.url;
    link.hidden = false;
    goOnOnce(link.href);
  }
  follow(api, { onChange: look });
}

const link = document.querySelector("#next-game[hidden]");
if (link instanceof HTMLAnchorElement) awaitNextGame(link);
