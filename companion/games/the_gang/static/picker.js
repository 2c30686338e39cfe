// The card picker: one tap a card, then on to the next empty place.

import { el, say } from "../../../static/core.js";
import { cardButton, face, RANKS, slideUp, spoken, SUITS, titleOf } from "./cards.js";
import { kindOf } from "./draft.js";

/** A row's places as buttons. `onTap` is given the spot that was tapped. */
export function slots(draft, row, onTap, current = null) {
  const slot = (card, spot) => {
    const here = current?.at === spot.at && current.depth === spot.depth;
    const common = { onclick: () => onTap(spot), "aria-current": here && "true" };
    if (!card) return el("button", { ...common, class: "face blank", "aria-label": say("gang.ui.empty", { row: titleOf(draft, row) }) }, "+");
    const unsure = draft.unsure.includes(card) && { class: "unsure", "aria-label": say("gang.ui.unsure-card", { card: spoken(card) }) };
    return cardButton(card, { ...common, ...unsure });
  };
  const places = draft.places(row).map((place, at) => {
    const cards = !place.length || (current?.at === at && current.depth === place.length) ? [...place, null] : place;
    return el("span", { class: "place" }, cards.map((card, depth) => slot(card, { row, at, depth })));
  });
  return el("div", { class: "cards", "data-row": row }, places);
}

/** After the shared cards comes the first hand. After a hand, the picker rests. */
function nextEmpty(draft, { row }) {
  const rows = draft.openRows.slice(draft.openRows.indexOf(row));
  for (const next of rows) {
    const at = draft.places(next).findIndex((place) => !place.length);
    if (at >= 0) return { row: next, at, depth: 0 };
    if (kindOf(next) === "pocket") return null;
  }
  return null;
}

function owners(draft, card, onMoved) {
  const own = draft.find(card)?.row;
  const move = (row) => () => {
    draft.move(card, row);
    onMoved();
  };
  return el("div", { class: "choices two" }, draft.openRows.filter((row) => row !== own).map((row) => el("button", { onclick: move(row) }, titleOf(draft, row))));
}

/** `hints(card)` gives the cards that the camera thought likely in its place. */
export function pickCards(draft, start, { changed, hints }) {
  let spot = start;
  slideUp(({ update, close }) => {
    const { known, stacks, jack } = draft.table;
    const [held, inPocket] = [draft.cardAt(spot), kindOf(spot.row) === "pocket"];
    const goTo = (next) => {
      changed();
      spot = next;
      (next ? update : close)();
    };
    const pick = (card) => () => {
      draft.put(spot, card);
      goTo(held ? null : nextEmpty(draft, spot));
    };
    const key = (card) => {
      const state = card === held ? "" : draft.find(card) ? "taken" : hints(held).includes(card) ? "likely" : "";
      return cardButton(card, { class: state, disabled: known.includes(card), "aria-current": card === held && "true", onclick: pick(card) });
    };
    const suit = (letter) => [...[...RANKS].reverse().map((rank) => key(rank + letter)), letter === "c" && jack && inPocket ? key("Jx") : el("span")];
    const remove = () => {
      draft.remove(held);
      goTo(null);
    };
    // A stack is usually entered just after its first card, when the picker has already moved on.
    const places = draft.places(spot.row);
    const under = held || spot.depth ? spot.at : spot.at - 1;
    const mayStack = stacks && !inPocket && [1, 2].includes(places[under]?.length) && (held || !spot.depth);
    return [
      titleOf(draft, spot.row),
      slots(draft, spot.row, goTo, spot),
      el("div", { class: "deck" }, SUITS.flatMap(suit)),
      el("div", { class: "row even" },
        stacks && !inPocket && el("button", { disabled: !mayStack, onclick: () => goTo({ row: spot.row, at: under, depth: places[under].length }) }, say("gang.ui.stack")),
        el("button", { disabled: !held, onclick: remove }, say("gang.ui.remove")),
        held && !inPocket && el("button", { onclick: () => [places.reverse(), goTo(null)] }, say("gang.ui.reverse"))),
      held && el("details", { class: "fold" }, el("summary", {}, say("gang.ui.move")), owners(draft, held, () => goTo(null))),
    ];
  });
}

/** For a card that the camera saw and could give to nobody. */
export function placeCard(draft, card, changed) {
  slideUp(({ close }) => [say("gang.ui.where"), face(card), owners(draft, card, () => [changed(), close()])]);
}

export function pickOwner(draft, seat, changed) {
  slideUp(({ close }) => {
    const give = (other) => () => {
      draft.swapSeats(seat, other);
      changed();
      close();
    };
    const choice = (other) => el("button", { onclick: give(other), "aria-pressed": String(other === seat) }, draft.table.players[other].name);
    return [
      say("gang.ui.owner"),
      el("div", { class: "cards" }, draft.places(`pocket-${seat}`).flat().map(face)),
      el("div", { class: "choices two" }, draft.table.waiting.map(choice)),
    ];
  });
}
