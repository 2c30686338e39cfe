// Not a module, so that it runs before the page is drawn. Until the modules have run, a button
// would do nothing and a form would be sent bare. So they wait, and base.css shows that they do.
{
  const page = document.documentElement;
  page.classList.add("loading");

  /** @param {Event} event */
  const holdBack = (event) => {
    const isControl = event.type === "submit" || (event.target instanceof Element && event.target.closest("button"));
    if (!isControl || !page.matches(".loading, .broken")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", holdBack, true);
  addEventListener("submit", holdBack, true);

  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && page.classList.add("broken"), true);
  addEventListener("DOMContentLoaded", () => page.classList.remove("loading"));
}
