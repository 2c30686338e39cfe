// Shows a lesson one step at a time. The address names the step, so Back and reload keep their place.

import { keepStepsInPlay } from "./lesson-mix.js";
import { offerReading } from "./read-aloud.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLAnchorElement} */ (document.getElementById(id));

keepStepsInPlay();
const steps = [...document.querySelectorAll(".lesson-step")];
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
const otherLanguage = /** @type {HTMLAnchorElement} */ (document.querySelector(".language"));
const read = offerReading(byId("read-aloud"), () => document.querySelectorAll(".current :is(h2, .words, .shown .said)"));

function showStep() {
  const at = Math.max(steps.findIndex((step) => `#${step.id}` === location.hash), 0);
  for (const step of steps) step.classList.toggle("current", step === steps[at]);
  document.documentElement.classList.toggle("first-step", at === 0);
  document.documentElement.classList.toggle("last-step", at === steps.length - 1);
  byId("previous").href = `#${steps[at - 1]?.id ?? ""}`;
  byId("next").href = `#${steps[at + 1]?.id ?? ""}`;
  byId("count").textContent = `${at + 1} / ${steps.length}`;
  Object.assign(progress, { max: steps.length, value: at + 1 });
  otherLanguage.hash = location.hash;
  scrollTo(0, 0);
  return steps[at];
}

addEventListener("hashchange", () => {
  showStep().querySelector("h2")?.focus({ preventScroll: true });
  read();
});

document.addEventListener("click", ({ target }) => {
  const choice = /** @type {Element} */ (target).closest("[data-choice]");
  const turn = choice?.closest(".try");
  if (!choice || !turn) return;
  for (const each of turn.querySelectorAll("[data-choice]")) each.setAttribute("aria-pressed", String(each === choice));
  for (const each of turn.querySelectorAll("[data-outcome]")) {
    each.classList.toggle("shown", each.getAttribute("data-outcome") === choice.getAttribute("data-choice"));
  }
  read(turn.querySelectorAll(".shown .said"));
});

// While the mix is being chosen there is no Next, which would go on without it.
const picker = document.querySelector("details");
picker?.addEventListener("toggle", () => document.documentElement.classList.toggle("choosing", picker.open));

showStep();
