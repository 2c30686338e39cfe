import { url } from "../core.js";

const EVENING_MS = 6 * 3600 * 1000;

try {
  const last = JSON.parse(localStorage.getItem("last-game"));
  if (last && Date.now() - last.time < EVENING_MS) {
    Object.assign(document.getElementById("resume"), { href: url(last.path), hidden: false });
  }
} catch {
  // Storage may be turned off.
}
