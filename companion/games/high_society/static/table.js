// The bid picker, and the choice between entering every bid and only each taker.

import { say } from "../../../static/core.js";
import "./calls.js";

let chosenWay = null;

function showWay() {
  const way = chosenWay ?? document.querySelector(".tabs")?.dataset.suggested;
  for (const tab of document.querySelectorAll("[data-way]")) tab.setAttribute("aria-pressed", tab.dataset.way === way);
  for (const part of document.querySelectorAll("[data-for-way]")) part.hidden = part.dataset.forWay !== way;
}

document.addEventListener("click", ({ target }) => {
  const tab = target.closest("[data-way]");
  if (!tab) return;
  chosenWay = tab.dataset.way;
  showWay();
});

document.addEventListener("change", ({ target: { form } }) => {
  const button = form?.querySelector("[data-bid]");
  if (!button) return;
  const added = [...form.querySelectorAll(":checked")].reduce((sum, box) => sum + Number(box.value), 0);
  button.textContent = added ? say("hs.script.bid-amount", { amount: added + Number(form.dataset.standing) }) : say("hs.script.bid");
});

document.addEventListener("live", showWay);
showWay();
