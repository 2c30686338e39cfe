// The score sheet behind the tally page: who holds which cards. It draws nothing.
// An entry is one card: {card, owner, sure, pile, seen, photo}. Its owner is a colour, NOBODY, or
// null until someone claims its pile. `seen` and `photo` say where a photo showed it.
// A card that a photo could not name is UNNAMED and unsure, and `beside` is whose it would be.

import { forgetPhoto, keptPhoto } from "../../../../static/scan/last-photo.js";

export const NOBODY = "nobody";
export const UNNAMED = "";
export const start = JSON.parse(document.getElementById("start").textContent);
export const game = start.game;

export const isMoney = (card) => card.startsWith("money-");
export const valueOf = (card) => Number(card.split("-").at(-1));
export const moneyCard = (colour, value) => `money-${colour}-${value}`;
export const colourOf = (card) => (isMoney(card) ? card.split("-")[1] : null);
export const isPrestige = (card) => game.prestige.includes(card);

// A phone may reload the page when its camera closes, so the sheet is kept for the tab.
const KEY = `tally ${location.pathname} ${start.version}`;

function restored() {
  try {
    const kept = start.sample ? null : JSON.parse(sessionStorage.getItem(KEY));
    if (!kept) return null;
    const photo = keptPhoto(kept.shown?.photo);
    const entries = kept.entries.map((entry) => ({ ...entry, photo: photo && entry.photo === photo.id ? photo : undefined }));
    return { ...kept, entries, shown: photo && { photo, player: kept.players[kept.shown.player] } };
  } catch {
    return null;
  }
}

export function keep(wanted = true) {
  try {
    const entries = sheet.entries.map((entry) => ({ ...entry, photo: entry.photo?.id }));
    const shown = sheet.shown && { photo: sheet.shown.photo.id, player: sheet.players.indexOf(sheet.shown.player) };
    if (wanted) return sessionStorage.setItem(KEY, JSON.stringify({ ...sheet, entries, shown }));
    sessionStorage.removeItem(KEY);
    forgetPhoto();
  } catch {
    // Storage may be turned off; the sheet still lasts while the page is open.
  }
}

const newPlayer = (colour) => ({ colour, name: "", total: null });

export const sheet = restored() ?? {
  players: start.players?.map(({ colour, name, money }) => ({ colour, name, total: money }))
    ?? game.colours.slice(0, game.fewest).map((colour) => ({ ...newPlayer(colour), assumed: true })),
  entries: (start.players ?? []).flatMap(({ colour, cards }) => cards.map((card) => ({ card, owner: colour, sure: true }))),
  shown: null, // the last photo, and the player it was taken of
  photographed: false,
  cutOff: false, // cards ran off the edge of the table's photo
};

export const playerOf = (colour) => sheet.players.find((player) => player.colour === colour);
const order = (card) => (isMoney(card) ? 100 + valueOf(card) : game.lots.indexOf(card));
const held = (colour) => sheet.entries.filter((entry) => entry.owner === colour && entry.sure).sort((a, b) => order(a.card) - order(b.card));
export const lotsOf = (colour) => held(colour).filter((entry) => !isMoney(entry.card));
export const notesOf = (colour) => held(colour).filter((entry) => isMoney(entry.card));
const isUntouched = (player) => !player.name && !held(player.colour).length && player.total === null;
export const entryOf = (card) => sheet.entries.find((entry) => entry.sure && entry.card === card);
export const heldReds = () => game.red.map(entryOf).filter((entry) => playerOf(entry?.owner));

/** Null until it has been counted. */
export function moneyOf(player) {
  const notes = notesOf(player.colour);
  return notes.length ? notes.reduce((sum, entry) => sum + valueOf(entry.card), 0) : player.total;
}

export function setTotal(player, total) {
  notesOf(player.colour).forEach(drop);
  player.total = total;
}

export function drop(entry) {
  sheet.entries = sheet.entries.filter((other) => other !== entry);
}

/** Enters or changes a card. There is one of each, so it leaves wherever else it was. */
export function put(entry, changes = {}) {
  Object.assign(entry, changes);
  drop(entry);
  const player = playerOf(entry.owner);
  if (entry.sure && player && isMoney(entry.card)) {
    entry.card = moneyCard(entry.owner, valueOf(entry.card));
    player.total = null;
  }
  if (entry.sure && isPrestige(entry.card) && entryOf(entry.card)) {
    entry.card = game.prestige.find((card) => !entryOf(card)) ?? entry.card;
  }
  // Two cards in one photo cannot be the same card, so the other is asked about again.
  const twin = entry.sure && entryOf(entry.card);
  if (twin?.photo && twin.photo === entry.photo) twin.sure = false;
  else drop(twin);
  sheet.entries.push(entry);
}

/** The guest says which card it is. On a whole table, money goes to the player of its colour. */
export function identify(entry, card) {
  let owner = entry.card === UNNAMED ? entry.beside : entry.owner;
  if (isOfTable(entry) && isMoney(card) && owner !== NOBODY && colourOf(card) !== colourOf(entry.card)) owner = colourOf(card);
  settle(entry, { card, sure: true, owner: owner === NOBODY || playerOf(owner) ? owner : null });
}

/** Answers a question. A prestige card replaces one that its owner had from before this photo. */
export function settle(entry, answer) {
  const isEarlier = (other) => other.sure && isPrestige(other.card) && other.owner === answer.owner && other.photo !== entry.photo;
  if (isPrestige(answer.card ?? entry.card) && entry.photo && playerOf(answer.owner)) drop(sheet.entries.find(isEarlier));
  put(entry, answer);
}

export const isOfTable = (entry) => entry.pile !== undefined;

/** Three prestige cards may share one face, so a photo counts them rather than naming them. */
function enter(photo, seen, owner, pile) {
  if (seen.sure && isPrestige(seen.id)) {
    const earlier = sheet.entries.filter((entry) => isPrestige(entry.card) && entry.photo !== photo);
    drop(earlier.find((entry) => entry.owner === owner) ?? (pile !== undefined && earlier.find((entry) => entry.card === seen.id)));
  }
  // A pile that nobody has claimed may hold cards whose owners are already known.
  const known = owner === null && seen.sure && !isPrestige(seen.id) ? entryOf(seen.id)?.owner : null;
  put({ card: seen.id, owner: known ?? owner, beside: owner, sure: seen.sure, pile, seen, photo });
}

/** Questions about an earlier photo go when it is taken again. */
function dropQuestions(owner) {
  const asked = (entry) => !entry.sure || entry.owner === null || entry.owner === NOBODY;
  sheet.entries = sheet.entries.filter((entry) => !asked(entry) || (owner && entry.owner !== owner));
}

/** What the server needs to know of the players, to say whose the cards in a photo are. */
export function photoQuery(player) {
  const seated = sheet.players.filter((each) => !(each.assumed && isUntouched(each))).map((each) => ["seated", each.colour]);
  return new URLSearchParams([...seated, ...(start.players ? [["fixed", ""]] : []), ...(player ? [["player", player.colour]] : [])]);
}

export function takeTable(photo, { piles, colours, cut_off: cutOff }) {
  Object.assign(sheet, { shown: { photo }, photographed: true, cutOff });
  dropQuestions();
  seat(colours);
  piles.forEach(({ owner, cards }, pile) => {
    for (const seen of cards) enter(photo, seen, owner, pile);
  });
}

export function takeHand(photo, { piles, colours: [colour] }, player) {
  Object.assign(sheet, { shown: { photo, player }, photographed: true });
  dropQuestions(player.colour);
  // A table that tracked nothing has not said who is which colour, but their money does.
  const other = playerOf(colour);
  if (!start.players && colour && !held(player.colour).length && (!other || isUntouched(other))) {
    if (other) other.colour = player.colour;
    player.colour = colour;
  }
  for (const { owner, cards } of piles) {
    for (const seen of cards) enter(photo, seen, owner === NOBODY ? NOBODY : player.colour);
  }
}

/** The colours of the money in a photo are the players, in place of those that were only assumed. */
export function seat(owners) {
  const colours = game.colours.filter((colour) => owners.includes(colour));
  sheet.players.push(...colours.filter((colour) => !playerOf(colour)).map(newPlayer));
  for (const player of [...sheet.players].reverse()) {
    if (player.assumed && isUntouched(player) && !colours.includes(player.colour) && sheet.players.length > game.fewest) toggle(player.colour);
  }
}

export function toggle(colour) {
  if (!playerOf(colour)) return sheet.players.push(newPlayer(colour));
  if (sheet.shown?.player === playerOf(colour)) sheet.shown = null;
  sheet.players = sheet.players.filter((player) => player.colour !== colour);
  // Their cards are asked about rather than lost.
  for (const entry of sheet.entries) if (entry.owner === colour) Object.assign(entry, { owner: null, pile: colour });
}

/** The first thing that must be settled before the game can be scored, if any. */
export function nextQuestion() {
  const open = sheet.entries.filter((entry) => !entry.sure && entry.owner !== NOBODY);
  const unsure = open.find((entry) => entry.card !== UNNAMED);
  if (unsure) return { kind: "which", entry: unsure };
  if (open.length) return { kind: "unnamed", entries: open };
  const loose = sheet.entries.filter((entry) => entry.owner === null);
  if (loose.length) return { kind: "whose", entries: loose.filter((entry) => entry.pile === loose[0].pile) };
  const reds = heldReds();
  if (reds.length === game.red.length) return { kind: "reds", entries: reds };
  const theft = entryOf("theft");
  const items = playerOf(theft?.owner) ? lotsOf(theft.owner).filter((entry) => game.items.includes(entry.card)) : [];
  return items.length ? { kind: "theft", entry: theft, entries: items } : null;
}

export const tallyEvent = () => ({
  type: "tally",
  players: sheet.players.map((player) => ({ cards: lotsOf(player.colour).map((entry) => entry.card), money: moneyOf(player) })),
});
