// Keeps the steps of the mix that `?with=` names. With `?known=1`, the base game's are left out.

import { askedNames, keepAllowed } from "./mix.js";

export function keepStepsInPlay() {
  const asked = askedNames();
  const [modes, modules] = [document.body.dataset.modes, document.body.dataset.modules].map((names) => names?.match(/\S+/g) ?? []);
  const named = modes.find((name) => asked.includes(name));
  const chosen = [...(named ? [named] : []), ...modules.filter((name) => asked.includes(name))];
  // The first mode is the base game, so it leaves nothing to learn for those who know that.
  const known = new URLSearchParams(location.search).get("known") === "1" && chosen.some((name) => name !== modes[0]);
  keepAllowed(new Set(["picked", named ?? modes[0], ...chosen, ...(known ? [] : ["novice"])]));

  for (const field of document.querySelectorAll(".picker :is(option, [type=checkbox])")) {
    if (field instanceof HTMLOptionElement) field.selected ||= chosen.includes(field.value);
    else if (field instanceof HTMLInputElement) field.checked = field.name === "known" ? known : chosen.includes(field.value);
  }

  // The app has written the mix into its links, and a static host cannot.
  if (document.body.dataset.static === undefined || !chosen.length) return;
  for (const link of document.querySelectorAll(".language, [data-keeps-mix]")) {
    /** @type {HTMLAnchorElement} */ (link).search = `with=${chosen}${known && link.matches(".language") ? "&known=1" : ""}`;
  }
}
