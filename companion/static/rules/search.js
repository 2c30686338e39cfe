// The search box. With nothing typed, or nothing found, it offers the common questions.

/** @param {HTMLFormElement} form */
export function offerSearch(form) {
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const panel = /** @type {HTMLElement} */ (form.querySelector(".results"));
  const [status, list] = /** @type {HTMLElement[]} */ ([...panel.children]);
  const say = (/** @type {string} */ key) => (status.textContent = status.dataset[key] ?? "");
  const load = async () => (await import("./search-results.js")).loadResults(form.dataset);
  /** @type {ReturnType<typeof load> | undefined} */
  let loading;

  async function search() {
    panel.hidden = false;
    if (!loading) say("loading");
    loading ??= load();
    const results = await loading.catch(() => null);
    if (!results) {
      loading = undefined;
      say("offline");
      return;
    }
    const query = input.value.trim();
    const found = query ? results.matching(query) : [];
    list.replaceChildren(...(found.length ? found : results.common()));
    say(found.length ? "found" : query ? "none" : "common");
    panel.scrollTop = 0;
  }

  input.addEventListener("input", search);
  input.addEventListener("focus", search);
  // The keyboard's search key puts the keyboard away, since the answers are in the list.
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    list.querySelector("a")?.focus();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    // The browser would clear the box, and that would open the results again.
    event.preventDefault();
    panel.hidden = true;
  });
  document.addEventListener("click", (event) => {
    if (event.target === input) panel.hidden = false;
    else {
      panel.hidden = true;
      input.blur();
    }
  });
  // It may have been typed in before this script arrived.
  if (document.activeElement === input) search();
}
