// Turns a table page's tips off and on. The server draws them, so the choice is a cookie.

import { refresh } from "./live.js";

const YEAR_SECONDS = 365 * 24 * 3600;

document.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("[data-tips]");
  if (!(button instanceof HTMLElement)) return;
  const { cookie, tips } = button.dataset;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `${cookie}=${tips}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  if (tips === "off") document.getElementById("coach")?.remove();
  refresh();
});
