// A form that the browser posts is sent once, however long its answer takes.

// Someone who stopped the page may try again, but a large file is given all the time it needs.
const PATIENCE_MS = 15000;

/** @param {Element} form */
const release = (form) => form.removeAttribute("aria-busy");

addEventListener(
  "submit",
  (submit) => {
    if (!(submit.target instanceof Element && submit.target.matches("[method=post][aria-busy]"))) return;
    submit.preventDefault();
    submit.stopImmediatePropagation();
  },
  true,
);

// On the window, so that a page's own listeners have had their say.
addEventListener("submit", ({ target: form, defaultPrevented }) => {
  if (defaultPrevented || !(form instanceof HTMLFormElement && form.matches("[method=post]"))) return;
  form.setAttribute("aria-busy", "true");
  if (form.enctype !== "multipart/form-data") setTimeout(release, PATIENCE_MS, form);
});

addEventListener("pageshow", ({ persisted }) => {
  if (persisted) document.querySelectorAll("form[method=post]").forEach(release);
});
