// The dialog in which one cut is renamed, moved, turned or left out.

import { el, say, toast } from "../../../../static/core.js";
import { showPicture } from "./drawing.js";
import { portrait } from "./geometry.js";
import { Outline } from "./outline.js";
import { byId, showText } from "./page.js";

/** @import { Cut, Draft } from "./draft.js" */

const dialog = byId("editor", HTMLDialogElement);
const select = byId("editor-name", HTMLSelectElement);
let listening = new AbortController();

/**
 * @param {Draft} draft
 * @param {Cut} cut
 * @param {string[]} names the list's cards, as the host reads them
 */
export function editCut(draft, cut, names) {
  listening.abort();
  listening = new AbortController();
  /** @type {(target: EventTarget, type: string, listener: (event: Event) => void) => void} */
  const on = (target, type, listener) => target.addEventListener(type, listener, { signal: listening.signal });

  const outline = new Outline(draft, (corners, snap) => draft.move(cut, portrait(corners), snap));
  byId("editor-photo").replaceChildren(outline.element);
  select.replaceChildren(
    el("option", { value: "", disabled: true, hidden: true }, say("decks.script.unnamed")),
    ...names.map((name, place) => el("option", { value: place }, name)),
  );

  function show() {
    select.value = String(cut.place ?? "");
    showPicture(byId("editor-picture", HTMLImageElement), cut);
    showText("editor-problem", draft.problemOf(cut));
    outline.show(cut.corners);
  }

  on(draft, "change", show);
  on(select, "change", () => {
    const [before, place] = [cut.place ?? -1, Number(select.value)];
    if (draft.rename(cut, place)) toast(say("decks.script.swapped", { card: names[place], other: names[before] }));
  });
  on(byId("flip"), "click", () => draft.flip(cut));
  on(byId("snap"), "click", () => draft.move(cut, cut.corners, true));
  on(byId("leave-out"), "click", () => {
    draft.remove(cut);
    dialog.close();
  });
  on(dialog, "close", () => {
    // The tiles were drawn anew, so the one that opened the dialog is gone.
    byId("cuts").querySelectorAll("button")[draft.cuts.indexOf(cut)]?.focus({ preventScroll: true });
  });

  show();
  dialog.showModal();
}
