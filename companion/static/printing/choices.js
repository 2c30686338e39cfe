// Carries the print shop's choices to the next page, and shows what follows from them.

const form = /** @type {HTMLFormElement} */ (document.getElementById("order"));
const kept = form.dataset.kept?.split(" ") ?? [];

/**
 * @param {string} address
 * @param {URLSearchParams} choices
 */
function withKept(address, choices) {
  const url = new URL(address, location.href);
  for (const [name, value] of choices) if (kept.includes(name)) url.searchParams.set(name, value);
  return url.href;
}

// The server remembers them too, but a quick finger may leave before it has heard.
function carry() {
  const choices = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]));
  const here = `${form.action}?${choices}`;
  history.replaceState(null, "", here);
  for (const next of document.querySelectorAll("[data-keeps-choices]")) {
    if (next instanceof HTMLAnchorElement) next.href = withKept(next.href, choices);
    if (next instanceof HTMLFormElement) next.action = withKept(next.action, choices);
  }
  const otherLanguage = /** @type {HTMLAnchorElement} */ (document.querySelector(".bar > a[lang]"));
  otherLanguage.href = `${here}&lang=${otherLanguage.lang}`;
}

// Ticked pieces take the place of what the person has. This runs before the form's own listeners.
const presets = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name=have]")]);
const ticked = () => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name=only]:checked")]);
let lastPreset = presets.find((preset) => preset.checked) ?? presets[0];
for (const preset of presets) {
  preset.addEventListener("change", () => {
    lastPreset = preset;
    for (const box of ticked()) box.checked = false;
  });
}
document.getElementById("some")?.addEventListener("change", () => {
  if (lastPreset) lastPreset.checked = ticked().length === 0;
});

const count = /** @type {HTMLElement} */ (document.getElementById("count"));
form.addEventListener("change", () => {
  count.classList.add("stale");
  carry();
});
form.addEventListener("refreshed", (event) => {
  const fresh = /** @type {CustomEvent<Document>} */ (event).detail;
  count.replaceChildren(...(fresh.getElementById("count")?.childNodes ?? []));
  count.classList.remove("stale");
  for (const field of form.querySelectorAll(".option")) {
    field.toggleAttribute("hidden", Boolean(fresh.getElementById(field.id)?.hidden));
  }
});
