// What the server is asked about a photo, and the draft's rows drawn back onto it.

import { say, url } from "../../../static/core.js";
import { overlay } from "../../../static/scan/photo.js";
import { titleOf, written } from "./cards.js";
import { kindOf, seatOf } from "./draft.js";
import { nameFlag } from "./flags.js";
import { cardsOf, isUnanswered, starredOwner } from "./owners.js";

const SEAT_COLOURS = ["mint", "orange", "blue", "purple", "khaki", "rose"];

export function photoAddress(draft) {
  const { table, sharedRows, v } = draft;
  const { variant, known, waiting, mostHands } = table;
  const seats = mostHands ?? (sharedRows.length ? table.players : waiting).length;
  const board = sharedRows.includes("board") ? draft.places("board").flat() : [];
  return url(`ui/the-gang/photo?${new URLSearchParams({ variant: variant.id, pocket: variant.pocket, seats, known, board, ...(v && { v }) })}`);
}

/** The photo, with each card named and each row ringed in its owner's colour under their name. */
export function drawn(draft, { photo, answer, readings }, { onCard, onOwner }) {
  const rowOf = (seen) => draft.find(seen.id)?.row;
  const isHand = (row) => ["pocket", "open"].includes(kindOf(row));
  const colour = (row) => (isHand(row) ? SEAT_COLOURS[seatOf(row)] : "shared");
  const pending = (draft.question?.pending ?? []).flatMap(cardsOf);
  const isUnsure = (seen) => (readings ? seen.letter === "V" : draft.unsure.includes(seen.id));
  const picture = overlay(photo, answer.cards, {
    alt: say("gang.ui.photo-alt"),
    label: (seen) => written(readings && isUnsure(seen) ? `V${seen.id[1]}` : seen.id) + (isUnsure(seen) ? "?" : ""),
    kind: (seen) => {
      const waits = readings || pending.includes(seen.id);
      return !waits && !rowOf(seen) ? "ignored" : isUnsure(seen) ? "unsure" : waits ? "shared" : colour(rowOf(seen));
    },
    onTap: (seen) => onCard(seen.id),
  });
  if (readings) return picture;
  const starred = answer.cards.filter((seen) => draft.question?.starred.includes(seen.id));
  if (isUnanswered(draft) && starred.length) nameFlag(picture, starred, "★", "shared");
  const owner = draft.table.anonymous ? null : starredOwner(draft);
  for (const row of draft.openRows) {
    const cards = answer.cards.filter((seen) => rowOf(seen) === row && !pending.includes(seen.id));
    const star = seatOf(row) === owner && cards.some((seen) => starred.includes(seen)) ? "★" : "";
    const name = row === "board" ? say("gang.ui.board-short") : kindOf(row) === "pocket" ? titleOf(draft, row) : "";
    if (!cards.length || !(star || name)) continue;
    const flag = nameFlag(picture, cards, `${star} ${[...name].slice(0, 10).join("")}`.trim(), colour(row));
    if (isHand(row)) flag.addEventListener("click", (click) => [click.stopPropagation(), onOwner(seatOf(row))]);
  }
  return picture;
}
