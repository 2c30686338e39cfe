// Updates part of a page in place with Idiomorph, so that focus and scrolling survive.

import { Idiomorph } from "./vendor/idiomorph.js";

/**
 * Whether the user has changed this property of a form control.
 * @param {Element} control
 * @param {string} name
 */
function isEdited(control, name) {
  if (control instanceof HTMLOptionElement) {
    const options = [...(control.closest("select")?.options ?? [])];
    const usual = options.find((option) => option.defaultSelected) ?? options[0];
    return name === "selected" && !usual.selected;
  }
  if (control instanceof HTMLInputElement && ["checkbox", "radio"].includes(control.type)) {
    return name === "checked" && control.checked !== control.defaultChecked;
  }
  const isText = control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement;
  return isText && name === "value" && control.value !== control.defaultValue;
}

/** @param {Node} node */
const isKept = (node) => node instanceof Element && node.hasAttribute("data-keep");

/**
 * Makes `old` match the server's `fresh` copy, but keeps what the user has typed, ticked or opened.
 * An element whose id changes starts afresh with all that is in it, so a form is cleared by putting
 * the version in its id. An element with `data-keep` belongs to a script, and is left alone.
 * @param {Element} old
 * @param {Element} fresh
 */
export function patch(old, fresh) {
  const ids = new Set([...fresh.querySelectorAll("[id]")].map((each) => each.getAttribute("id")));
  for (const each of old.querySelectorAll("[id]")) {
    if (!ids.has(each.getAttribute("id")) && !each.parentElement?.closest("[data-keep]")) each.remove();
  }
  /** @type {WeakSet<Element>} */
  const unchanged = new WeakSet();
  Idiomorph.morph(old, fresh, {
    callbacks: {
      beforeNodeMorphed(node, next) {
        // Idiomorph also morphs unrelated and newly made elements, which must take the fresh `open`.
        if (next instanceof Element && node.hasChildNodes() && node.getAttribute("id") === next.getAttribute("id")) unchanged.add(node);
        return !(isKept(node) && isKept(next));
      },
      beforeAttributeUpdated: (name, element) => (name === "open" ? !unchanged.has(element) : !isEdited(element, name)),
    },
  });
}

/**
 * Makes the children of `parent` match elements that a script has just made with `el`.
 * Idiomorph copies no listeners. So `onclick` and `oninput` are carried over, and an element with
 * other listeners is marked `data-whole` to go in as it is.
 * @param {Element} parent
 * @param {...unknown} children nodes or text, in any nesting of lists; false values are left out
 */
export function patchChildren(parent, ...children) {
  const fresh = document.createElement("div");
  fresh.append(.../** @type {(Node | string)[]} */ (children.flat(Infinity).filter(Boolean)));
  const wholes = [...fresh.querySelectorAll("[data-whole]:not([data-whole] *)")];
  for (const whole of wholes) whole.replaceWith(document.createElement("slot"));
  const made = [...fresh.querySelectorAll("*")];
  Idiomorph.morph(parent, [...fresh.childNodes], { morphStyle: "innerHTML" });
  for (const [at, shown] of parent.querySelectorAll("*").entries()) {
    const { onclick, oninput } = /** @type {HTMLElement} */ (made[at]);
    Object.assign(shown, { onclick, oninput });
  }
  for (const [at, slot] of parent.querySelectorAll("slot").entries()) slot.replaceWith(wholes[at]);
}

/**
 * The page as the server draws it now, in this page's language.
 * @param {string} address
 * @param {{seconds: number, headers?: Record<string, string>}} options
 */
export async function fetchPage(address, { seconds, headers }) {
  // Our oldest browsers have no AbortSignal.timeout.
  const stop = new AbortController();
  setTimeout(() => stop.abort(), seconds * 1000);
  const reply = await fetch(address, {
    headers: { ...headers, "Accept-Language": document.documentElement.lang },
    signal: stop.signal,
  });
  return { status: reply.status, page: new DOMParser().parseFromString(await reply.text(), "text/html") };
}
