// The showdown's sheet: a photo or taps fill its rows, and one button sends what is complete.

import { el, say } from "../../../static/core.js";
import { patchChildren } from "../../../static/patch.js";
import { readPhoto } from "../../../static/scan/photo.js";
import { cardButton, face, redChip } from "./cards.js";
import { Draft, kindOf } from "./draft.js";
import { effectTags, hasEffects, pickEffects } from "./effects.js";
import { pickCards, pickOwner, placeCard, slots } from "./picker.js";
import { absorb, drawn, isUnanswered, photoAddress, seat } from "./seen.js";

// A phone may reload the page while its camera is open, and undo brings a showdown back.
function stored(key, draft) {
  try {
    if (draft) sessionStorage.setItem(key, JSON.stringify(draft));
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

export class Sheet {
  /**
   * `page` has submit(draft, seats), and may have:
   *   blocked(seats)     why these seats cannot be shown yet, as [words, what a tap does]
   *   beforePhoto(answer), onChip(seat), onChange()
   */
  constructor(key, table, page) {
    Object.assign(this, { key, page, shot: null, draft: new Draft(table, stored(key)) });
  }

  show(root, table) {
    this.root = root;
    this.draft.table = table;
    this.draw();
  }

  changed = () => {
    stored(this.key, this.draft);
    this.page.onChange?.();
    this.draw();
  };

  clear() {
    Object.assign(this, { shot: null, draft: new Draft(this.draft.table) });
    this.changed();
  }

  /** After hands were sent, the photo has done its work. */
  putPhotoAway() {
    this.shot = this.draft.question = null;
    this.changed();
  }

  async takePhoto(button, saved) {
    const shot = await readPhoto(button, photoAddress(this.draft), { saved });
    if (!shot) return;
    this.page.beforePhoto?.(shot.answer);
    this.shot = shot;
    absorb(this.draft, shot.answer);
    this.changed();
    this.root.querySelector(".overlay").scrollIntoView({ block: "start" });
  }

  get loose() {
    const placed = (card) => this.draft.find(card) || this.draft.table.known.includes(card);
    return (this.shot?.answer.cards ?? []).map((seen) => seen.id).filter((card) => !placed(card));
  }

  pick = (spot) => {
    const alternatives = (card) => this.shot?.answer.cards.find((seen) => seen.id === card)?.alternatives ?? [];
    const before = this.draft.cardAt(spot);
    const changed = () => {
      this.relabel(before, this.draft.cardAt(spot));
      this.changed();
    };
    pickCards(this.draft, spot, { changed, hints: (card) => [...alternatives(card), ...this.loose] });
  };

  /** A misread card that was put right keeps its place on the photo, and with its seat. */
  relabel(wrong, right) {
    const cards = this.shot?.answer.cards ?? [];
    const seen = cards.find((each) => each.id === wrong);
    if (!seen || !right || this.draft.find(wrong) || cards.some((each) => each.id === right)) return;
    seen.id = right;
    for (const place of (this.draft.question?.found ?? []).flatMap((each) => Object.values(each).flat())) {
      if (place.includes(wrong)) place[place.indexOf(wrong)] = right;
    }
  }

  tapCard = (card) => (this.draft.find(card) ? this.pick(this.draft.find(card)) : placeCard(this.draft, card, this.changed));

  tapOwner = (owner) => pickOwner(this.draft, owner, this.changed);

  draw() {
    const { draft, shot, loose } = this;
    const unsure = draft.unsure.some((card) => draft.find(card));
    patchChildren(this.root,
      shot ? drawn(draft, shot, { onCard: this.tapCard, onOwner: this.tapOwner }) : this.photoButtons(),
      this.ownerQuestion(),
      !isUnanswered(draft) && [
        unsure && el("p", { class: "notice warn" }, say("gang.ui.unsure")),
        this.sharedRows(),
        draft.table.waiting.map((each) => this.hand(each)),
        loose.length && el("p", { class: "muted" }, say("gang.ui.loose")),
        loose.length && el("div", { class: "cards" }, loose.map((card) => cardButton(card, { onclick: () => this.tapCard(card) }))),
        this.page.onChip && el("p", { class: "muted" }, say("gang.ui.chips-hint")),
        this.muscleQuestion(),
      ],
      shot && this.photoButtons(),
      el("div", { class: "dock" }, this.submitButton(unsure)));
  }

  photoButtons() {
    const button = (key, saved, style) =>
      el("button", { class: style, "data-photo": key, onclick: ({ currentTarget }) => this.takePhoto(currentTarget, saved) }, say(`gang.ui.${key}`));
    return [
      el("div", { class: "photo-buttons" }, this.shot ? button("photo-again", false) : button("photo", false, "primary"), button("saved", true, "quiet")),
      !this.shot && el("p", { class: "muted" }, say("gang.ui.photo-hint")),
    ];
  }

  question(id, words, choices, chosen, choose) {
    const choice = ([value, name]) => {
      const onclick = () => [choose(value), this.changed()];
      return el("button", { "aria-pressed": String(value === chosen), onclick }, name);
    };
    return el("fieldset", { id }, el("legend", {}, words), el("div", { class: "choices names" }, choices.map(choice)));
  }

  named = (seats) => seats.map((each) => [each, this.draft.table.players[each].name]);

  ownerQuestion() {
    const { question } = this.draft;
    if (!question?.asked) return null;
    const cards = el("span", { class: "change" }, question.starred.map(face));
    const words = [say(question.ofGap ? "gang.ui.whose-gap" : "gang.ui.whose-hand"), " ", cards];
    return this.question("whose", words, this.named(question.seats), question.owner, (owner) => seat(this.draft, owner));
  }

  muscleQuestion() {
    const { draft } = this;
    const choices = [...this.named(draft.table.waiting), [-1, say("gang.ui.nobody")]];
    return draft.table.askMuscle && this.question("muscle", say("gang.ui.who-muscle"), choices, draft.muscle, (holder) => (draft.muscle = holder));
  }

  row(row) {
    const tooMany = this.draft.places(row).length > this.draft.size(row);
    return [slots(this.draft, row, this.pick), tooMany && el("p", { class: "notice warn" }, say("gang.ui.too-many"))];
  }

  sharedRows() {
    const { draft } = this;
    const rows = draft.sharedRows;
    if (rows[0] !== "board") {
      const gap = (row) => el("div", { class: "line" }, el("bdi", {}, draft.title(row)), ...this.row(row));
      return rows.length && [el("h3", { class: "eyebrow" }, say("gang.ui.gaps")), rows.map(gap)];
    }
    const reverse = () => [draft.places("board").reverse(), this.changed()];
    return el("div", { class: "line" },
      el("div", { class: "holder whole" }, el("strong", {}, say("gang.ui.board")), el("small", { class: "muted" }, say("gang.ui.flop-first")),
        el("button", { class: "quiet", "aria-label": say("gang.ui.reverse"), onclick: reverse }, "⇄")),
      ...this.row("board"));
  }

  hand(owner) {
    const { draft, page } = this;
    const { name, chip } = draft.table.players[owner];
    const tags = effectTags(draft, owner);
    const giveChip = { class: "quiet", "aria-label": say("gang.ui.give-chip", { name }), onclick: () => page.onChip(owner) };
    const label = (row) => kindOf(row) === "open" && el("small", { class: "muted whole" }, say("gang.ui.face-up"));
    return el("div", { class: "line", "data-hand": owner },
      el("div", { class: "holder" },
        page.onChip ? el("button", giveChip, redChip(chip)) : redChip(chip),
        el("button", { class: "quiet name", "aria-label": say("gang.ui.change-owner", { name }), onclick: () => this.tapOwner(owner) }, el("bdi", {}, name))),
      ...draft.rowsOf(owner).reverse().flatMap((row) => [label(row), ...this.row(row), kindOf(row) === "pocket" && hasEffects(draft, owner) &&
        el("button", { class: "effects", "aria-label": say("gang.ui.effects-of", { name }), onclick: () => pickEffects(draft, owner, this.changed) }, say("gang.ui.effects"))]),
      tags.length > 0 && el("p", { class: "row whole" }, tags));
  }

  /** What stands between these seats and the button: its words, and where a tap leads. */
  obstacle(seats) {
    const { draft } = this;
    const reveal = (id) => () => this.root.querySelector(id).scrollIntoView({ block: "center" });
    if (isUnanswered(draft)) return [say("gang.ui.whose-first"), reveal("#whose")];
    const row = draft.openRows.find((each) => !draft.isComplete(each));
    if (row && (!seats.length || draft.table.anonymous)) {
      const at = Math.max(draft.places(row).findIndex((place) => !place.length), 0);
      return [say("gang.ui.fill", { row: draft.title(row) }), () => this.pick({ row, at, depth: 0 })];
    }
    if (draft.table.askMuscle && draft.muscle === undefined) return [say("gang.ui.muscle-first"), reveal("#muscle")];
    return this.page.blocked?.(seats);
  }

  submitButton(unsure) {
    const { draft } = this;
    const seats = draft.ready;
    const obstacle = this.obstacle(seats);
    if (obstacle) return el("button", { class: "wide", id: "not-ready", onclick: obstacle[1] }, obstacle[0]);
    const names = seats.map((each) => draft.table.players[each].name).join(", ");
    const words = seats.length < draft.table.waiting.length ? say("gang.ui.show", { names }) : say(unsure ? "gang.ui.judge-unsure" : "gang.ui.judge");
    return el("button", { class: "primary wide", id: "submit", onclick: () => this.page.submit(draft, seats) }, words);
  }
}
