import { fromForm } from "../../../static/core.js";
import { save } from "./correction-questions.js";

const table = document.getElementById("to-table").href;

/** Offers money only for those who pay: the taker, or for a misfortune everyone else. */
function showPayers() {
  const form = document.querySelector("form[id^=correction]");
  if (!form?.elements.taker) return;
  const misfortune = "misfortune" in form.card.selectedOptions[0].dataset;
  for (const payer of form.querySelectorAll("[data-payer]")) {
    payer.hidden = payer.disabled = (payer.dataset.payer === form.taker.value) === misfortune;
  }
}

document.addEventListener("change", ({ target }) => {
  // "Paid nothing" and money cards exclude each other.
  const others = "nothing" in target.dataset ? "[name]" : "[data-nothing]";
  for (const box of target.closest("[data-payer]")?.querySelectorAll(others) ?? []) box.checked = false;
  showPayers();
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.send) return;
  event.preventDefault();
  const body = fromForm(form, JSON.parse(form.dataset.body ?? "{}"));
  for (const box of form.querySelectorAll("[data-nothing]:checked:enabled")) {
    (body.paid ??= [])[box.closest("[data-payer]").dataset.payer] = [];
  }
  if (await save(form, body)) location.replace(table);
});

// A lot that was undone has no page, so the server sends the table's instead.
document.addEventListener("live", () => (document.getElementById("to-table") ? showPayers() : location.replace(table)));
showPayers();
