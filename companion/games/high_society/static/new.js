import { startGame, toast } from "../../../static/core.js";

const form = document.getElementById("new-game");
const seating = document.getElementById("seating");
const opener = (row) => row.querySelector("[name=first]");

form.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-colour]");
  if (!button) return;
  const { colour } = button.dataset;
  const row = seating.querySelector(`[data-seat=${colour}]`);
  if (row) row.remove();
  else seating.append(document.getElementById(`seat-${colour}`).content.cloneNode(true));
  button.setAttribute("aria-pressed", !row);
  if (seating.children.length && !seating.querySelector(":checked")) opener(seating).checked = true;
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const rows = [...seating.children];
  const start = document.getElementById("start");
  start.disabled = true;
  await startGame({
    format: 1,
    game: "high-society",
    players: rows.map((row) => ({ name: row.querySelector("[type=text]").value, colour: row.dataset.seat })),
    first: rows.findIndex((row) => opener(row).checked),
    options: { open_money: form.open_money.checked, edition: form.osprey.checked ? "osprey" : "classic" },
  }).catch((error) => toast(error.message));
  start.disabled = false;
});
