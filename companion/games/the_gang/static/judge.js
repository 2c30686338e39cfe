// The judge on its own: no game, no names, and chips only if the table wants its order checked.

import { fromForm, post, say, toast, url } from "../../../static/core.js";
import { tapInOrder } from "./cards.js";
import { keep, kept } from "./kept.js";
import { makeRoom } from "./room.js";
import { Sheet } from "./sheet.js";

const [deal, challenges, verdict, again, root] = ["deal", "challenges", "verdict", "again", "sheet"].map((id) => document.getElementById(id));
const variants = JSON.parse(deal.dataset.variants);
const fields = [...deal.elements, ...challenges.elements];
const valueName = (field) => (field.type === "checkbox" ? "checked" : "value");

// The cards mean nothing without the form, so it is kept with them.
const saved = kept("judge form");
for (const field of saved ? fields : []) field[valueName(field)] = saved.values[field.name];
let order = saved?.order ?? [];
// How many hands somebody chose, or the last verdict had. A photo that shows fewer has missed some.
let counted = saved?.counted ?? 2;
let judged = false;
let asked = 0;

function keepForm() {
  const values = Object.fromEntries(fields.map((field) => [field.name, field[valueName(field)]]));
  keep("judge form", { values, order, counted, judged });
}

function table() {
  const variant = variants[deal.variant.value];
  const seats = [...Array(Number(deal.hands.value)).keys()];
  const player = (seat) => ({ name: say(`alias.the-gang.${seat}`), chip: order.indexOf(seat) + 1, tools: ["lock-pick", "smoke-grenade"] });
  return {
    variant: { ...variant, pocket: variant.pocket + challenges.cameras.checked },
    players: seats.map(player),
    waiting: seats,
    known: [],
    stacks: true,
    jack: true,
    effects: ["muscle", "extra_card", "left_out"],
    anonymous: true,
    mostHands: Number([...deal.hands.options].at(-1).value),
  };
}

function guesses() {
  const { cameras, ...made } = fromForm(challenges);
  return made;
}

function showVerdict(html) {
  asked += 1;
  judged = Boolean(html);
  if (judged) counted = Number(deal.hands.value);
  keepForm();
  verdict.innerHTML = html;
  again.hidden = !html;
  if (!html) return;
  verdict.querySelector("h2").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function refresh() {
  showVerdict("");
  sheet.show(root, table());
}

const sheet = new Sheet("judge", 0, table(), {
  onChange: () => showVerdict(""),
  onChip(seat) {
    order = tapInOrder(order, seat, Number(deal.hands.value));
    refresh();
  },
  onClear() {
    order = [];
    challenges.retina_scan.value = challenges.fingerprint_scan.value = "";
    Object.assign(sheet.draft, { table: table(), v: undefined, vs: [] });
  },
  beforePhoto(reading) {
    const { hands, isRenumbered } = makeRoom(sheet.draft, reading, judged);
    const count = Math.min(Math.max(hands, counted), sheet.draft.table.mostHands);
    if (isRenumbered || count !== Number(deal.hands.value)) order = [];
    deal.hands.value = count;
    sheet.draft.table = table();
  },
  blocked(seats) {
    const needsChips = order.length > 0 || Object.keys(guesses()).length > 0;
    return needsChips && order.length < seats.length && [say("gang.ui.chips-first"), () => toast(say("gang.ui.chips-hint"))];
  },
  submit(draft, seats) {
    const players = seats.map((seat) => {
      const { name, chip } = draft.table.players[seat];
      return { name, chip: chip || seat + 1, ...draft.hand(seat) };
    });
    const showdown = { variant: deal.variant.value, ...draft.shared, players, ...guesses() };
    // A verdict that comes after the cards have changed is not theirs.
    const mine = asked;
    post(url(`ui/the-gang/verdict?chips=${order.length}`), showdown).then(({ html }) => mine === asked && showVerdict(html), (error) => toast(error.message));
  },
});

deal.addEventListener("change", ({ target }) => {
  if (target === deal.hands) [order, counted] = [[], Number(deal.hands.value)];
  refresh();
});
challenges.addEventListener("change", refresh);
again.addEventListener("click", () => sheet.clear());
// Back may wake this page as it was left, and the sheet may have changed since in the other language.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
refresh();
if (saved?.judged) document.getElementById("submit")?.onclick();
