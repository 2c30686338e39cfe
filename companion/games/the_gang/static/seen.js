// From what the camera saw to the draft's rows, and back onto the photo.

import { say, shape, url } from "../../../static/core.js";
import { overlay } from "../../../static/scan/photo.js";
import { written } from "./cards.js";
import { kindOf, seatOf } from "./draft.js";

const SEAT_COLOURS = ["mint", "orange", "blue", "purple", "khaki", "rose"];

export function photoAddress({ table, sharedRows }) {
  const { variant, known, waiting, mostHands } = table;
  const seats = mostHands ?? (sharedRows.length ? table.players : waiting).length;
  return url(`ui/the-gang/photo?${new URLSearchParams({ variant: variant.id, pocket: variant.pocket, seats, known })}`);
}

function fill(draft, row, places) {
  if (!places.length) return;
  for (const card of places.flat()) draft.remove(card);
  draft.rows[row] = structuredClone(places);
}

/** Gives the photo's seats, which come clockwise, to real ones. The marked one goes to `owner`. */
export function seat(draft, owner) {
  const { found, seats, marked } = draft.question;
  draft.question.owner = owner;
  const rows = found.flatMap((each, at) => {
    const real = seats.at((seats.indexOf(owner) + at - marked) % seats.length);
    return Object.entries(each).map(([kind, places]) => [`${kind}-${real}`, places]);
  });
  for (const [row, places] of rows) fill(draft, row, places);
}

/** Takes a photo's answer into the draft. Where the owners are not known, it leaves a question. */
export function absorb(draft, answer) {
  const { players, waiting, photographer, anonymous } = draft.table;
  const hands = answer.seats.filter((each) => each.pocket.length);
  // Seats whose pockets are still face down count when the photo goes all round the table.
  const ring = !hands.length || answer.seats.length === waiting.length || answer.seats.some((each) => each.gap.length);
  const found = ring ? answer.seats : hands;
  // One hand is a second try at a hand that is in already, or else the next one.
  const again = hands[0]?.pocket.map(([card]) => draft.find(card)?.row).find((row) => row?.startsWith("pocket"));
  const next = again ? seatOf(again) : waiting.find((each) => !draft.isComplete(`pocket-${each}`)) ?? waiting[0];
  const seats = found.length === 1 && hands.length ? [next] : waiting.slice(0, ring ? undefined : found.length).sort();
  const owner = hands.length === 1 ? next : anonymous ? seats[0] : hands.length === players.length ? photographer : null;

  fill(draft, "board", answer.board);
  draft.question = null;
  if (found.length) {
    const marked = hands[0] ?? found[0];
    const starred = [marked.pocket, marked.open, marked.gap].find((row) => row.length).flat();
    const [asked, ofGap] = [!anonymous && hands.length !== 1, !hands.length && marked.gap.length > 0];
    draft.question = { found, seats, marked: found.indexOf(marked), starred, asked, ofGap };
    seat(draft, owner ?? seats[0]);
    draft.question.owner = owner;
  }
  const seen = answer.cards.map((card) => card.id);
  draft.unsure = [...draft.unsure.filter((card) => !seen.includes(card)), ...answer.cards.filter((card) => !card.sure).map((card) => card.id)];
  offerJack(draft);
}

/** The camera cannot read the specialist's card, so it is offered to the one pocket that is short. */
function offerJack(draft) {
  const { jack, anonymous, waiting, known } = draft.table;
  const short = waiting.map((each) => `pocket-${each}`).filter((row) => draft.places(row).flat().length === draft.size(row) - 1);
  if (!jack || anonymous || short.length !== 1 || draft.find("Jx") || known.includes("Jx")) return;
  draft.move("Jx", short[0]);
  draft.unsure.push("Jx");
  draft.question?.found.find((each) => each.pocket.some(([card]) => draft.find(card)?.row === short[0]))?.pocket.push(["Jx"]);
}

export const isUnanswered = ({ question }) => Boolean(question) && question.owner == null;

/** The photo, with each card named and each row ringed in its owner's colour under their name. */
export function drawn(draft, { photo, answer }, { onCard, onOwner }) {
  const rowOf = (seen) => draft.find(seen.id)?.row;
  const isHand = (row) => ["pocket", "open"].includes(kindOf(row));
  const colour = (row) => (isHand(row) ? SEAT_COLOURS[seatOf(row)] : "shared");
  const picture = overlay(photo, answer.cards, {
    alt: say("gang.ui.photo-alt"),
    label: (seen) => written(seen.id) + (draft.unsure.includes(seen.id) ? "?" : ""),
    kind: (seen) => (!rowOf(seen) ? "ignored" : draft.unsure.includes(seen.id) ? "unsure" : colour(rowOf(seen))),
    onTap: (seen) => onCard(seen.id),
  });
  const starred = draft.question?.asked ? draft.question.starred : [];
  for (const row of draft.openRows) {
    const cards = answer.cards.filter((seen) => rowOf(seen) === row);
    const star = cards.some((seen) => starred.includes(seen.id)) ? "★" : "";
    const name = row === "board" ? say("gang.ui.board-short") : kindOf(row) === "pocket" && !isUnanswered(draft) ? draft.title(row) : "";
    if (!cards.length || !(star || name)) continue;
    const flag = nameFlag(picture, cards, `${star} ${[...name].slice(0, 10).join("")}`.trim(), colour(row));
    if (isHand(row)) flag.addEventListener("click", (click) => [click.stopPropagation(), onOwner(seatOf(row))]);
  }
  return picture;
}

/** A name under some cards of the photo, or above them where there is no room. */
function nameFlag(picture, cards, text, colour) {
  const box = picture.viewBox.baseVal;
  const size = Math.max(box.width, box.height * 0.8) / 22;
  const width = size * ([...text].reduce((sum, letter) => sum + (letter > "ÿ" ? 1 : 0.58), 0) + 0.9);
  const middle = cards.reduce((sum, seen) => sum + seen.x, 0) / cards.length;
  const ys = cards.map((seen) => seen.y);
  const x = Math.min(Math.max(middle - width / 2, box.x), box.x + box.width - width);
  const below = Math.max(...ys) + size * 0.9;
  const y = below + size * 1.4 < box.y + box.height ? below : Math.min(...ys) - size * 2.3;
  const plate = shape("rect", { x, y, width, height: size * 1.4, rx: size * 0.7 });
  const words = shape("text", { x: x + width / 2, y: y + size * 1.05, "font-size": size }, text);
  return picture.appendChild(shape("g", { class: `flag ${colour}` }, plate, words));
}
