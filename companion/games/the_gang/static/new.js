// Setting up The Gang. The server says whether a mix can be played, and why not.

import { post, startGame, toast, url } from "../../../static/core.js";

const form = document.getElementById("new-game");
const [clash, start, ownTools] = ["clash", "start", "own-tools"].map((id) => document.getElementById(id));
const fromHost = JSON.parse(form.dataset.fromHost);
const names = [...form.elements.player];
const checked = (parent) => [...parent.querySelectorAll("[name=module]:checked")];

function record() {
  const modules = checked(form).map((box) => box.value);
  const options = { mode: form.elements.mode.value, modules };
  for (const extra of form.querySelectorAll(".extra:not([hidden]) input")) options[extra.name] = extra.checked;
  if (modules.includes("tools")) options.tool_cards = fromHost.tool_cards;
  if (modules.includes("vaults")) options.vault_cards = fromHost.vault_cards;
  const players = names.filter((name) => !name.hidden).map((name) => ({ name: name.value }));
  return { format: 1, game: "the-gang", players, options };
}

let asked = 0;
async function update() {
  names.forEach((name, seat) => (name.hidden = seat >= form.elements.count.value));
  for (const extra of form.querySelectorAll("[data-with]")) extra.hidden = !checked(form).some((box) => box.value === extra.dataset.with);
  ownTools.hidden = !checked(form).some((box) => box.value === "tools") || form.elements.count.value <= Number(ownTools.dataset.above);
  for (const note of form.querySelectorAll(".picked")) {
    note.textContent = checked(note.closest("details")).map((box) => box.closest("label").querySelector("strong").textContent).join(", ");
  }
  const turn = ++asked;
  const answer = await post(url("ui/the-gang/mix"), record()).catch((refusal) => refusal);
  if (turn !== asked || answer.code === "offline") return;
  clash.textContent = answer.message ?? "";
  clash.hidden = !answer.message;
  start.disabled = !clash.hidden;
  if (answer.message) return;
  document.getElementById("rules-link").href = answer.rules;
  document.getElementById("lesson-link").href = answer.lesson;
  document.getElementById("rules-code").src = answer.code;
}

form.addEventListener("change", update);
// Coming back from the rules, the browser restores the ticks without a change.
addEventListener("pageshow", update);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  start.disabled = true;
  await startGame(record()).catch((error) => toast(error.message));
  start.disabled = false;
});
