// The cards of a showdown while they are being entered. No page elements in here.
// A row is "board", or "gap-2", "open-2" or "pocket-2" for a seat. It is a list of places, and a
// place is a list of cards: none while it is empty, and two or three for a joker's stack.

export const kindOf = (row) => row.split("-")[0];
export const seatOf = (row) => Number(row.split("-")[1]);

export class Draft {
  /** `table` is what companion.games.the_gang.web.presenters.sheet gives. */
  constructor(table, saved) {
    Object.assign(this, { table, rows: {}, effects: {}, unsure: [], vs: [], restored: {} }, saved);
  }

  toJSON() {
    const { table, ...entered } = this;
    return entered;
  }

  /** Takes every card off. What V is stays known. */
  clear() {
    Object.assign(this, { rows: {}, effects: {}, unsure: [], muscle: undefined, question: null, isBack: false });
  }

  get cards() {
    return this.openRows.flatMap((row) => this.places(row).flat());
  }

  /** The board or the gaps, until the first hand has brought them. */
  get sharedRows() {
    const { variant, players, known } = this.table;
    if (known.length) return [];
    return variant.board ? ["board"] : variant.gap ? players.map((_, seat) => `gap-${seat}`) : [];
  }

  rowsOf(seat) {
    return [...(this.table.variant.open ? [`open-${seat}`] : []), `pocket-${seat}`];
  }

  get openRows() {
    return [...this.sharedRows, ...this.table.waiting.flatMap((seat) => this.rowsOf(seat))];
  }

  size(row) {
    const extra = kindOf(row) === "pocket" && this.effectsOf(seatOf(row)).extra_card;
    return this.table.variant[kindOf(row)] + (extra ? 1 : 0);
  }

  effectsOf(seat) {
    return (this.effects[seat] ??= {});
  }

  /** The row's places, with empty ones up to its size and none beyond. */
  places(row) {
    const places = (this.rows[row] ??= []);
    while (places.length > this.size(row) && places.some((place) => !place.length)) {
      places.splice(places.findLastIndex((place) => !place.length), 1);
    }
    while (places.length < this.size(row)) places.push([]);
    return places;
  }

  isComplete(row) {
    return this.places(row).length === this.size(row) && this.places(row).every((place) => place.length);
  }

  /** The seats that can be shown now: the next in chip order, as far as their cards are in. */
  get ready() {
    const { waiting } = this.table;
    if (!this.sharedRows.every((row) => this.isComplete(row))) return [];
    const stop = waiting.findIndex((seat) => !this.rowsOf(seat).every((row) => this.isComplete(row)));
    return stop < 0 ? waiting : waiting.slice(0, stop);
  }

  /** Where a card lies, as {row, at, depth}. */
  find(card) {
    for (const row of this.openRows) {
      const at = this.places(row).findIndex((place) => place.includes(card));
      if (at >= 0) return { row, at, depth: this.rows[row][at].indexOf(card) };
    }
    return null;
  }

  cardAt({ row, at, depth }) {
    return this.places(row)[at]?.[depth];
  }

  /** A card that lies elsewhere changes places with the one that was here. */
  put(spot, card) {
    const [from, old] = [this.find(card), this.cardAt(spot)];
    const place = this.places(spot.row)[spot.at];
    if (from) this.rows[from.row][from.at].splice(from.depth, 1, ...(old ? [old] : []));
    place[Math.min(spot.depth, place.length)] = card;
    this.unsure = this.unsure.filter((other) => other !== card);
    if (!from) this.vs = this.vs.filter((other) => other !== card);
  }

  /** Replaces a row. Its new cards leave the places where they were. */
  fill(row, places) {
    for (const card of places.flat()) this.remove(card);
    this.rows[row] = structuredClone(places);
  }

  remove(card) {
    const spot = this.find(card);
    if (spot) this.rows[spot.row][spot.at].splice(spot.depth, 1);
  }

  move(card, row) {
    this.remove(card);
    const places = this.places(row);
    (places.find((place) => !place.length) ?? places[places.push([]) - 1]).push(card);
  }

  swapSeats(one, other) {
    for (const kind of ["pocket", "open"]) {
      const [a, b] = [`${kind}-${one}`, `${kind}-${other}`];
      [this.rows[a], this.rows[b]] = [this.rows[b] ?? [], this.rows[a] ?? []];
    }
  }

  /** A tool's changes, without those for cards that have left the pocket since. */
  changes(seat, effect) {
    const pocket = this.places(`pocket-${seat}`).flat();
    return Object.fromEntries(Object.entries(this.effectsOf(seat)[effect] ?? {}).filter(([card]) => pocket.includes(card)));
  }

  /** One hand, as a showdown file and the `show` event have it. */
  hand(seat) {
    const { variant, players, effects } = this.table;
    const hand = { pocket: this.places(`pocket-${seat}`).flat() };
    if (variant.open) hand.open = this.places(`open-${seat}`);
    for (const effect of players[seat].tools.map((tool) => tool.replace("-", "_"))) {
      if (Object.keys(this.changes(seat, effect)).length) hand[effect] = this.changes(seat, effect);
    }
    for (const effect of effects) if (this.effectsOf(seat)[effect]) hand[effect] = true;
    if (this.table.askMuscle && this.muscle === seat) hand.muscle = true;
    return hand;
  }

  get shared() {
    const rows = this.sharedRows.map((row) => this.places(row));
    return !rows.length ? {} : this.table.variant.board ? { board: rows[0] } : { gaps: rows };
  }
}
