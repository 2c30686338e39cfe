// The tally page: photos and taps fill the sheet, and the sheet ends the game.

import { el, post, say, startGame, toast, url } from "../../../../static/core.js";
import { patchChildren } from "../../../../static/patch.js";
import { confirmScoring, fixCard, pickCards, renameCard } from "./dialogs.js";
import { ignoreSecondTap } from "../../../../static/double-tap.js";
import { doubts } from "./doubts.js";
import { keepPhoto } from "../../../../static/scan/last-photo.js";
import { overlay, readPhoto } from "../../../../static/scan/photo.js";
import { asSeen, cardButton, change, face, guesses, nameOf, owners, who, words } from "./pieces.js";
import {
  NOBODY, UNNAMED, drop, game, identify, isMoney, keep, lotsOf, moneyOf, nextQuestion, notesOf, photoQuery, playerOf, put,
  settle, sheet, start, takeHand, takeTable, tallyEvent, toggle, valueOf,
} from "./sheet.js";
import { photoViewer } from "./viewer.js";

const byId = (id) => document.getElementById(id);
const SIGNS = { prestige: "×2", fake: "−5", damage: "½", theft: words("theft-label") };
// With more cards than this, the labels of money would cover the photo until it is enlarged.
const CROWDED = 20;
let viewer = sheet.shown && viewerOf(sheet.shown);
let version = start.version;

async function photograph(button, player, how) {
  const got = await readPhoto(button, url(`ui/photo/piles?${photoQuery(player)}`), how);
  if (!got) return;
  const [photo, { piles }] = [{ ...got.photo, id: Date.now() }, got.answer];
  byId("nothing").hidden = piles.length > 0;
  if (!piles.length) return byId("nothing").scrollIntoView({ block: "nearest" });
  for (const seen of piles.flatMap((pile) => pile.cards)) seen.id ??= UNNAMED;
  viewer = viewerOf({ photo, player });
  byId("sheet").hidden = false;
  change(() => (player ? takeHand(photo, got.answer, player) : takeTable(photo, got.answer)))();
  document.querySelector(nextQuestion() ? "#question" : ".read").scrollIntoView({ block: "nearest" });
  if (!start.sample) keepPhoto(photo);
}

const showsMoney = (photo) => sheet.entries.some((entry) => entry.photo === photo && isMoney(entry.card));

function viewerOf({ photo, player }) {
  const inPhoto = () => sheet.entries.filter((entry) => entry.photo === photo);
  const entryAt = (seen) => sheet.entries.find((entry) => entry.seen === seen);
  const isAsked = (entry) => entry.owner !== NOBODY && (!entry.sure || entry.owner === null);
  const label = (entry, crowded) => {
    const mark = isAsked(entry) ? "?" : "";
    if (entry.card === UNNAMED || (crowded && isMoney(entry.card))) return mark;
    return (SIGNS[entry.card.split("-")[0]] ?? valueOf(entry.card)) + mark;
  };
  const picture = (magnified) => overlay(photo, inPhoto().map((entry) => entry.seen), {
    alt: say("photo.alt"),
    label: (seen) => label(entryAt(seen), magnified === 1 && inPhoto().length > CROWDED),
    kind: (seen) => (isAsked(entryAt(seen)) ? "unsure" : entryAt(seen).owner.replace(NOBODY, "ignored")),
    onTap: (seen) => fixCard(entryAt(seen)),
    zoom: false,
    magnified,
  });
  const caption = () => {
    const count = inPhoto().filter((entry) => entry.card !== UNNAMED).length;
    return words(player || showsMoney(photo) ? "found" : "found-no-money", { count });
  };
  return photoViewer(photo, picture, caption);
}

const QUESTIONS = {
  which: ({ entry }) => [
    el("h2", {}, words("which")),
    asSeen(entry),
    el("div", { class: "tiles" }, guesses(entry).map((card) => cardButton(card, { onclick: change(() => identify(entry, card)) }))),
    el("div", { class: "row even" },
      el("button", { onclick: () => renameCard(entry) }, words("another")),
      el("button", { onclick: change(() => drop(entry)) }, words("no-card"))),
  ],
  unnamed({ entries }) {
    const count = entries.length;
    // A card that lies with a player's is the likeliest to count.
    const ordered = [...entries].sort((a, b) => Boolean(playerOf(b.owner)) - Boolean(playerOf(a.owner)));
    const button = (entry, index) => {
      const near = playerOf(entry.owner);
      const label = words(near ? "name-near" : "name-it", { number: index + 1, name: near && nameOf(near) });
      return el("button", { class: "tile", "aria-label": label, onclick: () => renameCard(entry) },
        asSeen(entry) ?? "?", near && el("span", { class: `who ${near.colour}` }));
    };
    return [
      el("h2", {}, words("unnamed", { count })),
      el("p", {}, words(showsMoney(entries[0].photo) ? "unnamed-how" : "unnamed-how-no-money")),
      el("div", { class: "tiles unnamed" }, ordered.map(button)),
      el("button", { id: "dismiss", onclick: change(() => entries.forEach((entry) => put(entry, { owner: NOBODY }))) }, words("dismiss", { count })),
    ];
  },
  whose: ({ entries }) => [
    el("h2", {}, words("whose", { count: entries.length })),
    el("div", { class: "row" }, entries.map((entry) => face(entry.card)), entries.length === 1 && asSeen(entries[0])),
    entries.some((entry) => isMoney(entry.card)) && el("p", {}, words("spent-hint")),
    entries.length === 1 && game.red.includes(entries[0].card) && el("p", {}, words("last-red-hint")),
    owners((owner) => entries.forEach((entry) => settle(entry, { owner }))),
    entries.length > 1 && el("button", { id: "split", onclick: change(() => entries.forEach((entry) => (entry.pile = entry.card))) }, words("split")),
  ],
  reds: ({ entries }) => [
    el("h2", {}, words("reds")),
    el("div", { class: "choices" }, entries.map((entry) =>
      el("button", { onclick: change(() => put(entry, { owner: NOBODY })) }, face(entry.card), who(playerOf(entry.owner))))),
  ],
  theft({ entry, entries }) {
    const lose = (...lost) => change(() => lost.forEach((each) => put(each, { owner: NOBODY })));
    return [
      el("h2", {}, words("theft", { name: nameOf(playerOf(entry.owner)) })),
      el("div", { class: "tiles" }, entries.map((item) => cardButton(item.card, { onclick: lose(entry, item) }))),
      el("button", { onclick: lose(entry) }, words("theft-done")),
    ];
  },
};

function nameField(player) {
  const colour = say(`colour.${player.colour}`);
  const rename = ({ target }) => {
    player.name = target.value.trim();
    keep();
  };
  const field = { type: "text", maxlength: 40, autocomplete: "off", value: player.name, placeholder: colour, oninput: rename };
  return [el("span", { class: `who ${player.colour}` }), el("input", { ...field, "aria-label": words("name-of", { colour }) })];
}

function playerPanel(player) {
  const [name, amount] = [nameOf(player), moneyOf(player)];
  const tiles = (entries, size) => entries.length > 0 && el("div", { class: `tiles ${size}` }, entries.map((entry) =>
    cardButton(entry.card, { "aria-label": words("fix", { card: game.names[entry.card] }), onclick: () => fixCard(entry) })));
  const shoot = ({ currentTarget }) => photograph(currentTarget, player);
  return el(
    "section",
    { class: `panel stack player ${player.colour}`, "data-player": player.colour, "aria-label": name },
    el("div", { class: "head" },
      start.players ? who(player) : nameField(player),
      el("button", { "data-shoot": true, "aria-label": words("photo-of", { name }), onclick: shoot }, byId("lens").content.cloneNode(true))),
    sheet.shown?.player === player && viewer.element,
    tiles([...lotsOf(player.colour), ...notesOf(player.colour)], "held"),
    el("div", { class: "row spread" },
      el("p", { class: amount === null ? "money muted" : "money" }, amount === null ? words("money-unknown") : words("money-is", { amount })),
      el("button", { "data-pick": true, onclick: () => pickCards(player) }, words("pick"))),
  );
}

function draw() {
  const [question, ofTable] = [nextQuestion(), sheet.shown && !sheet.shown.player];
  if (sheet.shown) byId("intro").hidden = true;
  byId("photo").hidden = !ofTable;
  byId("photo").replaceChildren(ofTable ? viewer.element : "", ...(ofTable && !question ? doubts() : []));
  byId("question").hidden = !question;
  patchChildren(byId("question"), question && QUESTIONS[question.kind](question));
  patchChildren(byId("players"), sheet.players.map(playerPanel));
  if (sheet.shown) viewer.refresh();
  for (const button of document.querySelectorAll("[data-colour]")) button.ariaPressed = String(Boolean(playerOf(button.dataset.colour)));
}

async function send() {
  if (!start.game_id) {
    const players = sheet.players.map(({ name, colour }) => ({ name, colour }));
    const options = byId("osprey").checked ? { edition: "osprey" } : {};
    return startGame({ format: 1, game: "high-society", players, options, events: [tallyEvent()] });
  }
  await post(url(`api/games/${start.game_id}/events`), { version, event: tallyEvent() });
  location.assign(url(`g/${start.game_id}`));
}

function finish({ currentTarget: button }) {
  const uncounted = sheet.players.find((player) => moneyOf(player) === null);
  if (sheet.players.length < game.fewest) return toast(words("too-few", { least: game.fewest }));
  if (nextQuestion()) {
    byId("question").scrollIntoView({ block: "center" });
    return toast(words("answer-first"));
  }
  if (uncounted) {
    pickCards(uncounted);
    return toast(words("count-first", { name: nameOf(uncounted) }));
  }
  const notices = doubts();
  return notices.length ? confirmScoring(notices, () => score(button)) : score(button);
}

async function score(button) {
  button.disabled = true;
  try {
    await send();
    keep(false);
  } catch (refusal) {
    version = refusal.version ?? version;
    toast(refusal.code === "stale" ? words("changed") : refusal.message);
    button.disabled = false;
  }
}

for (const button of document.querySelectorAll("[data-table]")) {
  button.addEventListener("click", async () => {
    const how = button.dataset.table;
    if (how !== "sample") return photograph(button, null, { saved: how === "saved" });
    const reply = await fetch(start.sample).catch(() => toast(say("script.offline")));
    if (reply) photograph(button, null, { file: await reply.blob() });
  });
}
for (const button of document.querySelectorAll("[data-colour]")) {
  button.addEventListener("click", change(() => toggle(button.dataset.colour)));
}
byId("question").addEventListener("click", ignoreSecondTap);
byId("finish").addEventListener("click", finish);
document.addEventListener("sheet", draw);
// The browser's Back button may bring this page back as it was left.
addEventListener("pageshow", () => (byId("finish").disabled = false));
draw();
