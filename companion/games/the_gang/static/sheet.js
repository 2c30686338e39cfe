// The showdown's sheet: a photo or taps fill its rows, and one button sends what is complete.

import { el, say, toast } from "../../../static/core.js";
import { patchChildren } from "../../../static/patch.js";
import { keepPhoto, keptPhoto } from "../../../static/scan/last-photo.js";
import { readPhoto } from "../../../static/scan/photo.js";
import { absorb } from "./absorb.js";
import { cardButton, redChip, titleOf } from "./cards.js";
import { Draft, kindOf } from "./draft.js";
import { effectTags, hasEffects, pickEffects } from "./effects.js";
import { follow, hasShownWrongV, lostTool, settleV } from "./follow.js";
import { keep, kept } from "./kept.js";
import { isUnanswered } from "./owners.js";
import { pickCards, pickOwner, placeCard, slots } from "./picker.js";
import { missingHands, muscleQuestion, ownerQuestion, toolQuestion, vQuestion } from "./questions.js";
import { drawn, photoAddress } from "./seen.js";

const closePicker = () => document.querySelector(".slide-up:not(#own-picker)")?.close();

export class Sheet {
  /**
   * `page` has submit(draft, seats), and may have:
   *   blocked(seats)     why these seats cannot be shown yet, as [words, what a tap does]
   *   beforePhoto(answer), onChip(seat), onChange(), onClear(), onV(rank), askGuess()
   */
  constructor(game, heist, table, page) {
    const saved = kept(game);
    const { draft, last = null } = saved?.heist === heist ? saved : {};
    // `last` is the last photo: {photo, answer, known}, with `readings` until somebody says what V is.
    if (last) last.photo = keptPhoto(last.photo);
    Object.assign(this, { game, heist, page, last, draft: new Draft(table, { ...draft, v: saved?.v }) });
  }

  show(root, table) {
    const { draft } = this;
    const [rows, told] = [draft.openRows.join(), this.root && draft.table.v];
    this.root = root;
    draft.table = table;
    // Another phone has shown a hand, so the picker's place may be gone.
    if (rows !== draft.openRows.join() && !this.picker?.dialog.open) closePicker();
    if (!follow(draft)) {
      closePicker();
      this.last = null;
      toast(say("gang.ui.overtaken"));
    }
    const v = table.v && table.v !== told ? table.v : draft.v;
    if (v) this.settleV(v);
    // A blank sheet leaves the last heist's in the tab, with the photo that Undo may want.
    if (draft.cards.length || kept(this.game)?.heist === this.heist) this.keep();
    else keep(this.game, { ...kept(this.game), v });
    this.draw();
    this.picker?.follow();
  }

  /** Its showdown is over, though a picker may be open or a photo on its way. */
  close() {
    this.root = null;
    closePicker();
  }

  keep() {
    const { heist, draft, last } = this;
    keep(this.game, { heist, draft, v: draft.v, last: last && { ...last, photo: last.photo?.id } });
  }

  changed = () => {
    if (!this.root) return;
    this.page.onChange?.();
    this.keep();
    this.draw();
  };

  clear() {
    this.last = null;
    this.draft.clear();
    this.page.onClear?.();
    this.changed();
  }

  /** The last photo, until hands are shown after it. Undo brings it back with them. */
  get shot() {
    return this.last?.known >= this.draft.table.known.length ? this.last : null;
  }

  async takePhoto(button, saved) {
    const got = await readPhoto(button, photoAddress(this.draft), { saved });
    if (!got || !this.root) return;
    const { readings, v } = got.answer;
    if (v) this.answerV(v);
    const photo = { ...got.photo, id: Date.now() };
    this.last = { photo, answer: readings?.J ?? got.answer, readings, known: this.draft.table.known.length };
    if (!readings) this.absorb();
    else if (this.draft.v) this.settleV(this.draft.v);
    this.changed();
    keepPhoto(photo);
    this.root.querySelector(".overlay").scrollIntoView({ block: "start" });
  }

  absorb() {
    this.page.beforePhoto?.(this.last.answer);
    absorb(this.draft, this.last.answer);
  }

  answerV = (rank) => {
    this.settleV(rank);
    this.page.onV?.(rank);
  };

  settleV(rank) {
    const { last, shot } = this;
    for (const [old, card] of settleV(this.draft, rank)) {
      for (const seen of last?.answer.cards ?? []) if (seen.id === old) seen.id = card;
    }
    if (!shot?.readings) return;
    Object.assign(last, { answer: last.readings[rank], readings: undefined });
    this.absorb();
  }

  /** The question that must be answered before the photo's cards have places. */
  get firstQuestion() {
    if (this.shot?.readings) return [say("gang.ui.v-first"), this.reveal("#which-v")];
    return isUnanswered(this.draft) ? [say("gang.ui.whose-first"), this.reveal("#whose")] : null;
  }

  reveal = (selector) => () => this.root.querySelector(selector).scrollIntoView({ block: "center" });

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
    const hints = (card) => [...alternatives(card), ...this.loose];
    const note = () => this.draft.table.lastShown;
    this.picker = pickCards(this.draft, spot, { changed, hints, note, action: () => this.showButton(), onGuessDue: this.page.askGuess });
  };

  /** A misread card that was put right keeps its place on the photo, and with its seat. */
  relabel(wrong, right) {
    const cards = this.shot?.answer.cards ?? [];
    const seen = cards.find((each) => each.id === wrong);
    if (!seen || !right || this.draft.find(wrong) || cards.some((each) => each.id === right)) return;
    seen.id = right;
    const starred = this.draft.question?.starred ?? [];
    if (starred.includes(wrong)) starred[starred.indexOf(wrong)] = right;
  }

  tapCard = (card) => {
    if (this.firstQuestion) this.firstQuestion[1]();
    else if (this.draft.find(card)) this.pick(this.draft.find(card));
    else if (!this.draft.table.known.includes(card)) placeCard(this.draft, card, this.changed);
  };

  tapOwner = (owner) => pickOwner(this.draft, owner, this.changed);

  draw() {
    const { draft, shot, loose } = this;
    const unsure = draft.cards.filter((card) => draft.unsure.includes(card));
    const cards = (list, style) => el("div", { class: "cards" }, list.map((card) => cardButton(card, { class: style, onclick: () => this.tapCard(card) })));
    const hasV = shot?.readings || draft.vs.some((card) => draft.find(card) || draft.table.known.includes(card));
    const clear = () => confirm(say("gang.ui.clear-sure")) && this.clear();
    patchChildren(this.root,
      shot?.photo ? drawn(draft, shot, { onCard: this.tapCard, onOwner: this.tapOwner }) : this.photoButtons(),
      hasV && vQuestion(draft, this.answerV, this.changed),
      !shot?.readings && [missingHands(draft), ownerQuestion(draft, this.changed)],
      !this.firstQuestion && [
        draft.isBack && el("p", { class: "notice", id: "brought-back" }, say("gang.ui.brought-back")),
        unsure.length && el("div", { class: "notice warn stack", id: "unsure" }, el("p", {}, say("gang.ui.unsure")), cards(unsure, "unsure")),
        loose.length && el("div", { class: "notice stack", id: "loose" }, el("p", {}, say("gang.ui.loose")), cards(loose)),
        this.sharedRows(),
        draft.table.waiting.map((each) => this.hand(each)),
        this.page.onChip && el("p", { class: "muted" }, say("gang.ui.chips-hint")),
        draft.table.askMuscle && muscleQuestion(draft, this.changed),
      ],
      shot?.photo && this.photoButtons(),
      (shot || draft.cards.length) && el("button", { class: "quiet", id: "clear-sheet", onclick: clear }, say("gang.ui.clear")));
    const dock = document.getElementById("dock");
    dock.classList.toggle("idle", !shot && !draft.cards.length);
    patchChildren(dock, this.submitButton(unsure));
  }

  photoButtons() {
    const button = (key, saved, style) =>
      el("button", { class: style, "data-photo": key, onclick: ({ currentTarget }) => this.takePhoto(currentTarget, saved) }, say(`gang.ui.${key}`));
    return [
      el("div", { class: "photo-buttons" }, this.shot ? button("photo-again", false) : button("photo", false, "primary"), button("saved", true, "quiet")),
      !this.shot && el("p", { class: "muted" }, say("gang.ui.photo-hint")),
    ];
  }

  row(row) {
    const tooMany = this.draft.places(row).length > this.draft.size(row);
    return [slots(this.draft, row, this.pick), tooMany && el("p", { class: "notice warn" }, say("gang.ui.too-many"))];
  }

  sharedRows() {
    const { draft } = this;
    const rows = draft.sharedRows;
    if (rows[0] !== "board") {
      const gap = (row) => el("div", { class: "line" }, el("bdi", {}, titleOf(draft, row)), ...this.row(row));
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
      tags.length > 0 && el("p", { class: "row whole" }, tags),
      toolQuestion(draft, owner, this.changed));
  }

  /** What stands between these seats and the button: its words, and where a tap leads. */
  obstacle(seats) {
    const { draft } = this;
    if (this.firstQuestion) return this.firstQuestion;
    if (hasShownWrongV(draft)) return [say("gang.ui.v-shown"), this.reveal("#which-v")];
    const row = draft.openRows.find((each) => !draft.isComplete(each));
    if (row && (!seats.length || draft.table.anonymous)) {
      const at = Math.max(draft.places(row).findIndex((place) => !place.length), 0);
      return [say("gang.ui.fill", { row: titleOf(draft, row) }), () => this.pick({ row, at, depth: 0 })];
    }
    if (draft.table.askMuscle && draft.muscle === undefined) return [say("gang.ui.muscle-first"), this.reveal("#muscle")];
    const toolless = seats.find((each) => lostTool(draft, each));
    if (toolless !== undefined) return [say("gang.ui.tool-first", draft.table.players[toolless]), this.reveal(".lost-tool")];
    return this.page.blocked?.(seats);
  }

  showButton() {
    const { draft } = this;
    const seats = draft.ready;
    if (!seats.length || this.obstacle(seats) || draft.cards.some((card) => draft.unsure.includes(card))) return null;
    const names = seats.map((each) => draft.table.players[each].name).join(", ");
    return el("button", { class: "primary", id: "show-now", onclick: () => this.page.submit(draft, seats) }, el("span", {}, say("gang.ui.show", { names })));
  }

  submitButton(unsure) {
    const { draft } = this;
    const seats = draft.ready;
    const obstacle = this.obstacle(seats);
    if (obstacle) return el("button", { class: "wide", id: "not-ready", onclick: obstacle[1] }, el("span", {}, obstacle[0]));
    const names = seats.map((each) => draft.table.players[each].name).join(", ");
    const rows = [...draft.sharedRows, ...seats.flatMap((each) => draft.rowsOf(each))];
    const doubt = unsure.some((card) => rows.includes(draft.find(card).row)) ? "-unsure" : "";
    const words = say(`gang.ui.${seats.length < draft.table.waiting.length ? "show" : "judge"}${doubt}`, { names });
    return el("button", { class: "primary wide", id: "submit", onclick: () => this.page.submit(draft, seats) }, el("span", {}, words));
  }
}
