// The tally page: photos and taps fill the sheet, and the sheet ends the game.

import { el, post, say, startGame, toast, url } from "../core.js";
import { fixCard, pickCards, renameCard } from "./dialogs.js";
import { overlay, readPhoto } from "./photo.js";
import { asSeen, cardButton, change, face, nameOf, owners, redraw, who, words } from "./pieces.js";
import {
  NOBODY, drop, game, isMoney, keep, lotsOf, moneyCard, moneyOf, nextQuestion, notesOf, playerOf, put,
  sheet, start, takeHand, takeTable, tallyEvent, toggle, valueOf,
} from "./sheet.js";

const byId = (id) => document.getElementById(id);
const SIGNS = { prestige: "×2", fake: "−5", damage: "½", theft: words("theft-label") };
let shown = null; // the last photo, and the player it was taken of
let version = start.version;

async function photograph(button, player, how) {
  const got = await readPhoto(button, url("ui/photo/piles"), how);
  if (!got) return;
  const { photo, answer: { piles } } = got;
  byId("nothing").hidden = piles.length > 0;
  if (!piles.length) return byId("nothing").scrollIntoView({ block: "nearest" });
  shown = { photo, player };
  byId("intro").hidden = true;
  byId("sheet").hidden = false;
  change(() => (player ? takeHand(photo, piles, player) : takeTable(photo, piles)))();
  document.querySelector(nextQuestion() ? "#question" : ".read").scrollIntoView({ block: "nearest" });
}

function photoWithCards() {
  const entries = sheet.entries.filter((entry) => entry.photo === shown.photo);
  const entryAt = (seen) => entries.find((entry) => entry.seen === seen);
  const isAsked = (entry) => entry.owner !== NOBODY && (!entry.sure || entry.owner === null);
  const label = (entry) => (SIGNS[entry.card.split("-")[0]] ?? valueOf(entry.card)) + (isAsked(entry) ? "?" : "");
  const picture = overlay(shown.photo, entries.map((entry) => entry.seen), {
    alt: say("photo.alt"),
    label: (seen) => label(entryAt(seen)),
    kind: (seen) => (isAsked(entryAt(seen)) ? "unsure" : entryAt(seen).owner.replace(NOBODY, "ignored")),
    onTap: (seen) => fixCard(entryAt(seen)),
  });
  return el("figure", { class: "read" }, picture, el("figcaption", { class: "muted" }, words("found", { count: entries.length })));
}

const QUESTIONS = {
  which({ entry }) {
    const own = (card) => (isMoney(card) && playerOf(entry.owner) ? moneyCard(entry.owner, valueOf(card)) : card);
    const likely = new Set([entry.card, ...(entry.seen?.alternatives ?? [])].map(own));
    return [
      el("h2", {}, words("which")),
      asSeen(entry),
      el("div", { class: "tiles" }, [...likely].map((card) => cardButton(card, { onclick: change(() => put(entry, { card, sure: true })) }))),
      el("div", { class: "row even" },
        el("button", { onclick: () => renameCard(entry) }, words("another")),
        el("button", { onclick: change(() => drop(entry)) }, words("no-card"))),
    ];
  },
  whose: ({ entries }) => [
    el("h2", {}, words("whose", { count: entries.length })),
    el("div", { class: "row" }, entries.map((entry) => face(entry.card))),
    owners((owner) => entries.forEach((entry) => put(entry, { owner }))),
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
    shown?.player === player && photoWithCards(),
    tiles([...lotsOf(player.colour), ...notesOf(player.colour)], "held"),
    el("div", { class: "row spread" },
      el("p", { class: amount === null ? "money muted" : "money" }, amount === null ? words("money-unknown") : words("money-is", { amount })),
      el("button", { "data-pick": true, onclick: () => pickCards(player) }, words("pick"))),
  );
}

function draw() {
  const [question, ofTable] = [nextQuestion(), shown && !shown.player];
  byId("photo").hidden = !ofTable;
  byId("photo").replaceChildren(ofTable ? photoWithCards() : "");
  byId("question").hidden = !question;
  redraw(byId("question"), question && QUESTIONS[question.kind](question));
  redraw(byId("players"), sheet.players.map(playerPanel));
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

async function finish({ currentTarget: button }) {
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
byId("finish").addEventListener("click", finish);
document.addEventListener("sheet", draw);
// The browser's Back button may bring this page back as it was left.
addEventListener("pageshow", () => (byId("finish").disabled = false));
draw();
