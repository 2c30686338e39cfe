// A game of The Gang: the red chips, the vote's count, and the showdown's sheet.

import { post, say, url } from "../../../static/core.js";
import { claim, send } from "../../../static/live.js";
import { redChip, tapInOrder } from "./cards.js";
import { noteStage } from "./kept.js";
import { Sheet } from "./sheet.js";

const BEAT_MS = 900;
const byId = (id) => document.getElementById(id);

const game = byId("live").dataset.api.split("/").pop();
let sheet = null;
let guideFolded = false;
let stage = byId("score").dataset.stage;

function askGuess() {
  const guesses = document.querySelectorAll(".guess");
  for (const guess of guesses) guess.open = true;
  guesses[0].scrollIntoView({ block: "start" });
}

const showdown = {
  askGuess,
  blocked(seats) {
    const { guessDue, waiting } = sheet.draft.table;
    return guessDue && seats.length === waiting.length && [say("gang.ui.guess-first"), askGuess];
  },
  onV: (v) => post(url(`ui/the-gang/games/${game}/v`), { v }).catch(() => null),
  submit(draft, seats) {
    const hands = seats.map((seat) => ({ seat, ...draft.hand(seat) }));
    send("events", { event: { type: "show", ...draft.shared, hands } });
  },
};

function update() {
  if (stage !== byId("score").dataset.stage) scrollTo(0, 0);
  if (guideFolded && byId("guide")) byId("guide").open = false;
  stage = byId("score").dataset.stage;
  const [data, heist] = [byId("showdown")?.dataset, parseInt(stage)];
  if (!data || sheet?.heist !== heist) {
    sheet?.close();
    sheet = null;
  }
  noteStage(game, heist, Boolean(data));
  if (!data) return;
  const table = JSON.parse(data.sheet);
  sheet ??= new Sheet(game, heist, table, showdown);
  // Drawing again for someone else's tap would stop a photo's spinner.
  if (sheet.root !== byId("sheet") || JSON.stringify(sheet.draft.table) !== JSON.stringify(table)) sheet.show(byId("sheet"), table);
}

async function tapChip(button) {
  const buttons = [...button.parentElement.children];
  const mark = (order) => {
    button.parentElement.dataset.order = JSON.stringify(order);
    buttons.forEach((each, seat) => {
      each.setAttribute("aria-pressed", order.includes(seat));
      each.firstElementChild.replaceWith(redChip(order.indexOf(seat) + 1));
    });
  };
  const order = tapInOrder(JSON.parse(button.parentElement.dataset.order ?? "[]"), buttons.indexOf(button), buttons.length);
  mark(order);
  if (order.length < buttons.length) return;
  const stars = buttons.map((_, seat) => order.indexOf(seat) + 1);
  if (!(await send("events", { event: { type: "chips", stars } }))) mark([]);
}

let counting;
function count(beats) {
  clearTimeout(counting);
  byId("count").textContent = beats || say("gang.ui.point");
  navigator.vibrate?.(beats ? 30 : 200);
  if (beats) counting = setTimeout(() => byId("vote").open && count(beats - 1), BEAT_MS);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.matches("#chip-order > *")) tapChip(button);
  else if (button?.matches("[data-pass-round]")) claim(JSON.parse(button.dataset.passRound));
  else if (button?.matches("[data-count]")) {
    byId("vote").showModal();
    count(3);
  } else if (button?.matches("[data-next-heist]")) {
    button.closest("details").open = false;
    scrollTo(0, 0);
  }
});

// A table that knows the game folds the guide once, not in every heist.
document.addEventListener("toggle", ({ target }) => target.id === "guide" && (guideFolded = !target.open), true);
document.addEventListener("live", update);
update();
