// Shows that a file is being made, and lets no second tap ask for it again.
// The browser itself fetches the file, since those inside chat apps cannot save a script's copy.
// So its arrival shows only by a cookie, in which the server sends our ticket back.
import { say } from "../core.js";

const COOKIE = "tableside-download";
const LOOK_MS = 250;
// A small file comes at once, and its button should still be seen to have worked.
const LEAST_MS = 1000;
// Someone who stopped the download may try again.
const PATIENCE_MS = 60000;

const form = /** @type {HTMLFormElement} */ (document.getElementById("order"));
const status = /** @type {HTMLElement} */ (document.getElementById("making"));
/** @type {(() => void) | undefined} */
let release;

/** @param {HTMLButtonElement} button */
function wait(button) {
  const [words, began] = [button.textContent, performance.now()];
  const ticket = String(Date.now());
  const timer = setInterval(() => {
    const waited = performance.now() - began;
    const hasCome = document.cookie.includes(`${COOKIE}=${ticket}`);
    if (waited > (hasCome ? LEAST_MS : PATIENCE_MS)) release?.();
  }, LOOK_MS);
  button.value = ticket;
  button.textContent = status.textContent = say("shop.making");
  button.classList.add("making");
  form.setAttribute("aria-busy", "true");
  release = () => {
    clearInterval(timer);
    button.textContent = words;
    button.classList.remove("making");
    status.textContent = "";
    form.removeAttribute("aria-busy");
    release = undefined;
  };
}

form.addEventListener("submit", (submit) => {
  if (release) submit.preventDefault();
  else if (submit.submitter instanceof HTMLButtonElement) wait(submit.submitter);
});
form.addEventListener("change", () => release?.());
addEventListener("pageshow", () => release?.());
