// One photo of teaching: shows the order to lay the cards in, has the cuts checked, and saves them.

import { el, say, toast, url } from "../../../../static/core.js";
import { ignoreSecondTap } from "../../../../static/double-tap.js";
import { readPhoto } from "../../../../static/scan/photo.js";
import { Draft } from "./draft.js";
import { editCut } from "./editor.js";
import { rowLengths } from "./layout.js";
import { byId, reasonOf, showText } from "./page.js";
import { showReview } from "./review.js";

/** @import { Cut } from "./draft.js" */

/** @type {{set: string, lists: Record<string, string[]>, taught: string[], labels: Record<string, string>}} */
const start = JSON.parse(byId("start").textContent);
const { lists, labels } = start;
const checked = byId("checked", HTMLInputElement);
const saveButton = byId("save");

let { set, taught } = start;
/** @type {Draft | null} */
let draft = null;
let leaving = false;

/** The taught cards whose pictures a save would replace. */
function replaced() {
  const saved = draft ? draft.cuts.map((cut) => lists[set][cut.place ?? -1]) : lists[set];
  return saved.filter((card) => taught.includes(card));
}

function showOrder() {
  const cards = [...lists[set]];
  const item = (/** @type {string} */ card) => el(
    "li",
    {},
    el("img", { class: "card", src: url(`cards/${card}.svg`), alt: "", width: 63, height: 88 }),
    // The box's own name for a card has a line to itself.
    labels[card].split(/(?=\()/).map((line) => el("span", {}, line)),
  );
  const rows = rowLengths(cards.length);
  byId("order").style.setProperty("--columns", String(rows[0]));
  byId("order").replaceChildren(...rows.map((length) => el("ol", { class: "faces" }, cards.splice(0, length).map(item))));
}

function show() {
  const values = { set: say(`decks.set.${set}`), count: replaced().length };
  showText("replacing", values.count ? say("decks.script.replacing", values) : null);
  saveButton.textContent = values.count ? say("decks.script.replace", values) : say("decks.script.save", values);
  for (const mark of document.querySelectorAll("[data-taught]")) {
    mark.toggleAttribute("hidden", !lists[mark.getAttribute("data-taught") ?? ""].some((card) => taught.includes(card)));
  }
  byId("lay").hidden = Boolean(draft);
  byId("review").hidden = !draft;
  showText("refused", null);
  if (draft) showReview(draft, lists[set], labels, edit);
  else showOrder();
}

/** @param {Cut} cut */
function edit(cut) {
  if (draft) editCut(draft, cut, lists[set].map((card) => labels[card]));
}

/** @param {Draft | null} next */
function setDraft(next) {
  if (draft) URL.revokeObjectURL(draft.photo.url);
  draft = next;
  checked.checked = false;
  next?.addEventListener("change", () => {
    checked.checked = false; // the tick was for the names as they stood
    show();
  });
  show();
  scrollTo(0, 0);
}

/** @param {HTMLElement} button */
async function takePhoto(button) {
  const got = await readPhoto(button, url("host/decks/cuts"), { saved: "saved" in button.dataset });
  if (!got) return;
  setDraft(new Draft(got.photo, got.answer.cuts, lists[set].length));
  byId("review-title").focus({ preventScroll: true });
}

/**
 * Leads the host to whatever must be settled before saving.
 * @param {Draft} current
 * @returns {boolean} whether there is nothing
 */
function isSettled(current) {
  const faulty = current.cuts.find((cut) => current.problemOf(cut) || cut.place === null);
  if (faulty) {
    edit(faulty);
    if (!current.problemOf(faulty)) toast(say("decks.script.name-first"));
  } else if (!current.cuts.length) {
    byId("verdict").scrollIntoView({ block: "center" });
  } else if (current.doubt && !checked.checked) {
    checked.focus();
    refuse(say("decks.script.check-first"));
  } else {
    return true;
  }
  return false;
}

/** @param {string} reason */
function refuse(reason) {
  showText("refused", reason);
  byId("refused").scrollIntoView({ block: "center" });
}

/** @param {boolean} busy nothing can be changed while it is being saved */
function setBusy(busy) {
  saveButton.setAttribute("aria-busy", String(busy));
  byId("host-page").inert = busy;
}

async function save() {
  if (!draft) return;
  setBusy(true);
  await draft.settled();
  setBusy(false);
  if (!isSettled(draft)) return;
  setBusy(true);
  try {
    const { next } = await draft.save(location.href, lists[set], { replace: replaced(), checked: checked.checked });
    leaving = true;
    location.assign(next);
  } catch (error) {
    setBusy(false);
    ignoreSecondTap(); // the button may now replace what another phone saved
    const details = /** @type {{taught?: string[], card?: string}} */ (error);
    taught = details.taught ?? taught;
    const faulty = draft.cuts.find((cut) => lists[set][cut.place ?? -1] === details.card);
    if (faulty) faulty.problem = reasonOf(error);
    show();
    if (faulty) edit(faulty);
    else refuse(reasonOf(error));
  }
}

/** @param {string} chosen kept in the address, for a reload and for the save */
function chooseSet(chosen) {
  set = chosen;
  const address = new URL(location.href);
  address.searchParams.set("set", set);
  history.replaceState(null, "", address);
  show();
}

for (const radio of document.querySelectorAll("input")) {
  if (radio.name === "colour") radio.addEventListener("change", () => chooseSet(radio.value));
}
for (const button of document.querySelectorAll("button")) {
  if ("shoot" in button.dataset) button.addEventListener("click", () => takePhoto(button));
}
byId("add").addEventListener("click", () => draft && edit(draft.add([draft.size[0] / 2, draft.size[1] / 2])));
byId("turn-photo").addEventListener("click", () => draft?.turnPhoto());
byId("retake").addEventListener("click", () => setDraft(null));
checked.addEventListener("change", () => showText("refused", null));
saveButton.addEventListener("click", save);
addEventListener("beforeunload", (event) => draft?.edited && !leaving && event.preventDefault());
// After Back, a page from the browser's memory would not know what has been saved since.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
chooseSet(set);
