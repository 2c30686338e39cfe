// The set-up page of any game that has none of its own.

import { fromForm, startGame, toast } from "./core.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("new-game"));
const count = /** @type {HTMLSelectElement} */ (document.getElementById("count"));
const start = /** @type {HTMLButtonElement} */ (document.getElementById("start"));
const seats = /** @type {NodeListOf<HTMLFieldSetElement>} */ (form.querySelectorAll("[data-seat]"));

function showSeats() {
  for (const [seat, fields] of seats.entries()) fields.hidden = fields.disabled = seat >= Number(count.value);
}

count.addEventListener("change", showSeats);

// Back brings the page as it was left, with the browser's own memory of the fields.
addEventListener("pageshow", () => {
  start.disabled = false;
  showSeats();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  start.disabled = true;
  const players = Array.from({ length: Number(count.value) }, () => ({}));
  await startGame(fromForm(form, { format: 1, game: form.dataset.game, players })).catch((error) => {
    start.disabled = false;
    toast(error.message);
  });
});
