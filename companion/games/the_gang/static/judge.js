// The judge on its own: no game, no names, and chips only if the table wants its order checked.

import { fromForm, post, say, toast, url } from "../../../static/core.js";
import { tapInOrder } from "./cards.js";
import { Sheet } from "./sheet.js";

const [deal, challenges, verdict, again, root] = ["deal", "challenges", "verdict", "again", "sheet"].map((id) => document.getElementById(id));
const variants = JSON.parse(deal.dataset.variants);
let order = [];

function table() {
  const variant = variants[deal.variant.value];
  const seats = [...Array(Number(deal.hands.value)).keys()];
  const player = (seat) => ({ name: say("gang.ui.hand", { number: seat + 1 }), chip: order.indexOf(seat) + 1, tools: ["lock-pick", "smoke-grenade"] });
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

const sheet = new Sheet("judge", table(), {
  onChange: () => showVerdict(""),
  onChip(seat) {
    order = tapInOrder(order, seat, Number(deal.hands.value));
    refresh();
  },
  /** A photo of several hands says how many there are. One more hand joins those that are in. */
  beforePhoto({ seats }) {
    const { draft } = sheet;
    const full = draft.table.waiting.every((seat) => draft.isComplete(`pocket-${seat}`));
    const isNew = seats.length === 1 && !seats[0].pocket.some(([card]) => draft.find(card));
    const hands = seats.length > 1 ? seats.length : Math.min(draft.table.waiting.length + (full && isNew), draft.table.mostHands);
    if (seats.length > 1) Object.assign(draft, { rows: { board: draft.rows.board }, effects: {} });
    if (seats.length > 1 || hands !== Number(deal.hands.value)) order = [];
    deal.hands.value = hands;
    draft.table = table();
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
    post(url(`ui/the-gang/verdict?chips=${order.length}`), showdown).then(({ html }) => showVerdict(html), (error) => toast(error.message));
  },
});

deal.addEventListener("change", ({ target }) => {
  if (target === deal.hands) order = [];
  refresh();
});
challenges.addEventListener("change", refresh);
again.addEventListener("click", () => {
  order = [];
  challenges.retina_scan.value = challenges.fingerprint_scan.value = "";
  sheet.clear();
  refresh();
});
refresh();
