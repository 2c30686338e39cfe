// The dialog in which scores are typed, one cell after another.

import { el, say } from "../../../static/core.js";
import { send } from "../../../static/live.js";
import { nextCell, toggleSign } from "./entry.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (byId("entry"));
const input = /** @type {HTMLInputElement} */ (byId("points"));

/** @param {HTMLElement} button */
function cellOf(button) {
  const { category, seat, points = "" } = button.dataset;
  return { button, category: Number(category), seat: Number(seat), points, empty: !points };
}

/** @typedef {ReturnType<typeof cellOf>} SheetCell */

const isFinished = () => Boolean(document.getElementById("verdict"));
const cells = () => [...byId("sheet").querySelectorAll("button")].map(cellOf);

/** @type {SheetCell} the cell that is being typed, as it was when the dialog came to it */
let current;
let saving = false;
let wasFinished = isFinished();

/** @param {SheetCell} cell */
function edit(cell) {
  current = cell;
  const category = byId(`category-${cell.category}`).querySelector("h2")?.textContent;
  const player = cell.button.querySelector(".who")?.cloneNode(true) ?? "";
  byId("entry-title").replaceChildren(el("small", {}, category), player);
  byId("changed").hidden = true;
  byId("erase").hidden = cell.empty;
  input.value = cell.points;
  if (!dialog.open) dialog.showModal();
  input.focus();
  input.select();
}

/** @param {{type: string, points?: string}} entry */
async function write(entry) {
  if (saving) return false;
  saving = true;
  const sent = await send("events", { event: { ...entry, seat: current.seat, category: current.category } });
  saving = false;
  if (!sent) showChanges();
  return sent;
}

async function save() {
  const [cell, points] = [current, input.value.trim()];
  // So a second tap on Save finds the next cell empty, and does nothing.
  if (!points) return input.focus();
  if (points !== cell.button.dataset.points && !(await write({ type: "score", points }))) return;
  if (!dialog.open || cell !== current) return;
  const next = cell.empty && nextCell(cells(), cell, JSON.parse(byId("sheet").dataset.mine ?? "[]"));
  if (next) edit(next);
  else dialog.close();
}

/** Another phone may have filled this cell, finished the game, or undone the category. */
function showChanges() {
  if (!dialog.open) return;
  if (!current.button.isConnected) return dialog.close();
  const { points } = cellOf(current.button);
  byId("changed").textContent = say("sheet.script.changed", { points });
  byId("changed").hidden = saving || ["", current.points, input.value.trim()].includes(points);
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("#sheet button");
  if (button instanceof HTMLElement) edit(cellOf(button));
});
dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  save();
});
byId("sign").addEventListener("click", () => {
  input.value = toggleSign(input.value);
  input.focus();
});
byId("erase").addEventListener("click", async () => (await write({ type: "clear" })) && dialog.close());
byId("close").addEventListener("click", () => dialog.close());
document.addEventListener("live", () => {
  showChanges();
  // The button is below the sheet, and the result above it.
  if (isFinished() && !wasFinished) scrollTo(0, 0);
  wasFinished = isFinished();
});
