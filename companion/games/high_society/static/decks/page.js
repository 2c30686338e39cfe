// What the deck pages' scripts share.

/**
 * An element that the template is known to hold.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new TypeError(`The page has no #${id} of that kind`);
  return /** @type {T} */ (found);
}

/**
 * Shows the text in an element, or hides the element when there is none.
 * @param {string} id
 * @param {string | null} text
 */
export function showText(id, text) {
  Object.assign(byId(id), { textContent: text, hidden: !text });
}

/** @param {unknown} error a refusal, whose message is in the user's language */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));
