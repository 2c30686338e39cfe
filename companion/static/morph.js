// Makes a part of the page match a fresh copy, and keeps what the user was in the middle of.
// An element with the same tag and id stays, with its focus, ticks and open state; so put the
// version in a form's id to have it cleared. Inside [data-keep] nothing is touched.

const same = (a, b) => a.nodeName === b.nodeName && a.getAttribute?.("id") === b.getAttribute?.("id");

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep")) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const spare = [...old.childNodes];
  const pairs = [...fresh.childNodes].map((child) => {
    const at = spare.findIndex((candidate) => same(candidate, child));
    return [at < 0 ? null : spare.splice(at, 1)[0], child];
  });
  for (const node of spare) node.remove();
  let place = old.firstChild;
  for (const [kept, child] of pairs) {
    if (kept) morph(kept, child);
    // Moving an element takes its focus and closes a dialog, so only text moves around it.
    while (kept?.nodeType === Node.ELEMENT_NODE && place !== kept && place.nodeType !== Node.ELEMENT_NODE) {
      const text = place;
      place = place.nextSibling;
      old.append(text);
    }
    if (kept && kept === place) place = place.nextSibling;
    else old.insertBefore(kept ?? child, place);
  }
}
