// The tally page: photos and taps fill the sheet, and the sheet ends the game.

import { el, say, toast, url } from "../../../../static/core.js";
import { patchChildren } from "../../../../static/patch.js";
import { confirmClearing, confirmScoring, fixCard, pickCards, renameCard } from "./dialogs.js";
import { doubts } from "./doubts.js";
import { keepPhoto } from "../../../../static/scan/last-photo.js";
import { aboutGame, changedGame, finishLabel, resultOf } from "./notices.js";
import { overlay, readPhoto } from "../../../../static/scan/photo.js";
import { asSeen, cardButton, change, face, guesses, nameOf, owners, who, words } from "./pieces.js";
import {
  NOBODY, UNNAMED, drop, game, identify, isMoney, isPhotographed, keep, lotsOf, moneyOf, nextQuestion, notesOf, photoQuery,
  playerOf, put, setTotal, settle, sheet, start, takeHand, takeTable, toggle, valueOf,
} from "./sheet.js";
import { isOutdated, preview, startAgain, submit } from "./standing.js";
import { photoViewer } from "./viewer.js";

const byId = (id) => document.getElementById(id);
const lens = () => byId("lens").content.cloneNode(true);
const SIGNS = { prestige: "×2", fake: "−5", damage: "½", theft: words("theft-label") };
// With more cards than this, the labels of money would cover the photo until it is enlarged.
const CROWDED = 20;
let viewer = sheet.shown && viewerOf(sheet.shown);

async function photograph(button, player, how) {
  const adds = "add" in button.dataset;
  const got = await readPhoto(button, url(`ui/photo/piles?${photoQuery(player)}`), how);
  if (!got) return;
  const [photo, { piles }] = [{ ...got.photo, id: Date.now() }, got.answer];
  byId("nothing").hidden = piles.length > 0;
  if (!piles.length) return byId("nothing").scrollIntoView({ block: "nearest" });
  for (const seen of piles.flatMap((pile) => pile.cards)) seen.id ??= UNNAMED;
  viewer = viewerOf({ photo, player });
  byId("sheet").hidden = false;
  change(() => (player ? takeHand(photo, got.answer, player, adds) : takeTable(photo, got.answer, adds)))();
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
  broke: ({ player }) => [
    el("h2", {}, words("broke", { name: nameOf(player) })),
    el("div", { class: "choices" },
      el("button", { id: "none-left", onclick: change(() => setTotal(player, 0)) }, words("no-money")),
      el("button", { onclick: () => pickCards(player) }, words("pick")),
      !start.players && el("button", { onclick: change(() => toggle(player.colour)) }, words("did-not-play"))),
  ],
  others: () => [
    el("h2", {}, words("others")),
    el("p", {}, words("others-why")),
    sheet.players.length >= game.fewest && el("button", { class: "primary", id: "everyone", onclick: change(() => (sheet.everyone = sheet.players.length)) },
      words("everyone", { count: sheet.players.length })),
    el("div", { class: "choices" }, game.colours.filter((colour) => !playerOf(colour)).map((colour) =>
      el("button", { "data-other": colour, onclick: change(() => toggle(colour)) }, who({ colour })))),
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
    drawStanding();
  };
  const field = { type: "text", maxlength: 40, autocomplete: "off", value: player.name, placeholder: colour, oninput: rename };
  return [el("span", { class: `who ${player.colour}` }), el("input", { ...field, "aria-label": words("name-of", { colour }) })];
}

function playerPanel(player) {
  const [name, amount] = [nameOf(player), moneyOf(player)];
  const tiles = (entries) => entries.length > 0 && el("div", { class: "tiles" }, entries.map((entry) =>
    cardButton(entry.card, { "aria-label": words("fix", { card: game.names[entry.card] }), onclick: () => fixCard(entry) })));
  const shoot = ({ currentTarget }) => photograph(currentTarget, player);
  return el(
    "section",
    { class: `panel stack player ${player.colour}`, "data-player": player.colour, "aria-label": name },
    el("div", { class: "head" },
      start.players ? who(player) : nameField(player),
      !isPhotographed(player) && el("button", { "data-shoot": true, "aria-label": words("photo-of", { name }), onclick: shoot }, lens())),
    sheet.shown?.player === player && viewer.element,
    tiles([...lotsOf(player.colour), ...notesOf(player.colour)]),
    isPhotographed(player) && el("div", { class: "row even again" },
      el("button", { "data-shoot": true, "aria-label": words("retake-of", { name }), onclick: shoot }, lens(), words("retake")),
      el("button", { "data-add": true, "aria-label": words("add-of", { name }), onclick: shoot }, words("add"))),
    el("div", { class: "row spread" },
      el("p", { class: amount === null ? "money muted" : "money" }, amount === null ? words("money-unknown") : words("money-is", { amount })),
      el("button", { "data-pick": true, onclick: () => pickCards(player) }, words("pick"))),
  );
}

function drawStanding() {
  const outdated = isOutdated();
  if (outdated) byId("edit").close();
  if (outdated && byId("changed").hidden) scrollTo(0, 0);
  [byId("changed").hidden, byId("counting").hidden] = [!outdated, outdated];
  patchChildren(byId("changed"), outdated && changedGame());
  patchChildren(byId("about"), aboutGame());
  byId("finish").textContent = finishLabel();
}

function draw() {
  drawStanding();
  byId("result")?.replaceChildren();
  for (const part of document.querySelectorAll("[data-if-photo]")) part.hidden = part.dataset.ifPhoto !== String(isPhotographed());
  if (byId("osprey")) byId("osprey").checked = sheet.osprey;
  if (byId("clear")) byId("clear").hidden = sheet.state === "blank";
  const [question, ofTable] = [nextQuestion(), sheet.shown && !sheet.shown.player];
  byId("intro").hidden = Boolean(sheet.shown);
  byId("photo").hidden = !ofTable;
  byId("photo").replaceChildren(ofTable ? viewer.element : "", ...(ofTable && !question ? doubts() : []));
  byId("question").hidden = !question;
  patchChildren(byId("question"), question && QUESTIONS[question.kind](question));
  patchChildren(byId("players"), sheet.players.map(playerPanel));
  if (sheet.shown) viewer.refresh();
  for (const button of document.querySelectorAll("[data-colour]")) button.ariaPressed = String(Boolean(playerOf(button.dataset.colour)));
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

async function showSample() {
  byId("result").replaceChildren(...resultOf(await preview()), byId("after-sample").content.cloneNode(true));
  byId("result").scrollIntoView();
}

async function score(button) {
  if (button.disabled) return;
  button.disabled = true;
  try {
    if (await (start.sample ? showSample() : submit())) return;
  } catch (refusal) {
    toast(refusal.message);
  }
  button.disabled = false;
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
byId("osprey")?.addEventListener("change", change(({ target }) => (sheet.osprey = target.checked)));
byId("clear")?.addEventListener("click", () => confirmClearing(() => {
  startAgain();
  byId("nothing").hidden = true;
  draw();
  scrollTo(0, 0);
}));
byId("finish").addEventListener("click", finish);
document.addEventListener("sheet", draw);
// The browser's Back button may bring this page back as it was left.
addEventListener("pageshow", () => {
  byId("finish").disabled = false;
  draw();
});
draw();
