// The card picker: one tap a card, then on to the next empty place.

import { el, say } from "../../../static/core.js";
import { ignoreSecondTap } from "../../../static/double-tap.js";
import { cardButton, face, RANKS, redChip, slideUp, spoken, SUITS, titleOf, written } from "./cards.js";
import { kindOf, seatOf } from "./draft.js";
import { awaitsGuess, awaitsTool, nextEmpty, onTopOf } from "./spots.js";

// Undo and the verdict lie under the picker, so a card that closes it is guarded for longer.
const UNCOVERED_MS = 1000;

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

function owners(draft, card, onMoved) {
  const own = draft.find(card)?.row;
  const move = (row) => () => {
    draft.move(card, row);
    onMoved();
  };
  return el("div", { class: "choices two" }, draft.openRows.filter((row) => row !== own).map((row) => el("button", { onclick: move(row) }, titleOf(draft, row))));
}

/**
 * `hints(card)` gives the cards that the camera thought likely in its place.
 * `note()` is a line under the title, `action()` a button, and `onGuessDue()` follows a stop for a scan.
 */
export function pickCards(draft, start, { changed, hints = (_) => [], note, action, onGuessDue = () => {}, mayMove = true }) {
  const mending = Boolean(draft.cardAt(start));
  let spot = start;
  let lastCard = null;
  const goTo = (next) => {
    changed();
    spot = next ?? spot;
    (next ? picker.update : picker.close)();
  };
  const moveOn = () => {
    const next = nextEmpty(draft, spot.row);
    if (!next) return goTo(onTopOf(draft, spot) && spot);
    if (next.row === spot.row) return goTo(next);
    if (awaitsTool(draft, spot.row)) return goTo(null);
    if (!awaitsGuess(draft, next.row)) return goTo(next);
    goTo(null);
    onGuessDue();
  };
  const picker = slideUp(() => {
    const { known, stacks, jack, players } = draft.table;
    const [held, inPocket] = [draft.cardAt(spot), kindOf(spot.row) === "pocket"];
    const last = lastCard && draft.find(lastCard);
    const pick = (card) => () => {
      ignoreSecondTap();
      if (card === lastCard && last && !held) return;
      draft.put(spot, card);
      lastCard = card;
      if (mending) goTo(null);
      else moveOn();
      if (!picker.dialog.open) ignoreSecondTap(UNCOVERED_MS);
    };
    const key = (card) => {
      const state = card === held ? "" : draft.find(card) ? "taken" : hints(held).includes(card) ? "likely" : "";
      return cardButton(card, { class: state, disabled: known.includes(card), "aria-current": card === held && "true", onclick: pick(card) });
    };
    const suit = (letter) => [...[...RANKS].reverse().map((rank) => key(rank + letter)), letter === "c" && jack && inPocket ? key("Jx") : el("span")];
    const remove = () => {
      draft.remove(held);
      goTo(mending ? null : nextEmpty(draft, spot.row));
    };
    // A stack is usually entered just after its first card, when the picker has already moved on.
    const places = draft.places(spot.row);
    const top = onTopOf(draft, held ? spot : spot.depth ? null : last ?? { row: spot.row, at: spot.at - 1 });
    const under = top && draft.cardAt({ ...top, depth: top.depth - 1 });
    const chip = inPocket && players[seatOf(spot.row)].chip;
    return [
      [titleOf(draft, spot.row), note()],
      el("div", { class: "holder" }, chip ? redChip(chip) : null, slots(draft, spot.row, goTo, spot)),
      // With data-repeat, double-tap.js does not put the tapped spot, and so the card, in storage.
      el("div", { class: "deck", "data-repeat": true }, SUITS.flatMap(suit)),
      el("div", { class: "actions" },
        !held && last && el("button", { id: "change-last", onclick: () => goTo(last) }, say("gang.ui.change", { card: written(lastCard) })),
        (top || (stacks && !inPocket)) && el("button", { id: "stack", disabled: !top, onclick: () => goTo(top) }, top ? say("gang.ui.stack-on", { card: written(under) }) : say("gang.ui.stack")),
        held ? el("button", { id: "remove-card", onclick: remove }, say("gang.ui.remove")) : action(),
        held && mayMove && !inPocket && el("button", { onclick: () => [places.reverse(), goTo(null)] }, say("gang.ui.reverse"))),
      held && mending && mayMove && el("details", { class: "fold" }, el("summary", {}, say("gang.ui.move")), owners(draft, held, () => goTo(null))),
    ];
  });
  const follow = () => {
    if (!picker.dialog.open) return;
    if (draft.openRows.includes(spot.row)) picker.update();
    else if (mending) picker.close();
    else moveOn();
  };
  return { ...picker, follow };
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
