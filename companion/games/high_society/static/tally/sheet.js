// The score sheet behind the tally page: who holds which cards. It draws nothing.
// An entry is one card: {card, owner, sure, pile, seen, photo}. Its owner is a colour, NOBODY, or
// null until someone claims its pile. `seen` and `photo` say where a photo showed it.
// `under` is the entry that it took the place of, which comes back if the photo is taken again.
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
const KEY = `tally ${location.pathname}`;

/** Back, a reload and the other language return to a sheet. A link from another page does not. */
function isReturning() {
  const [visit] = performance.getEntriesByType("navigation");
  return visit?.type !== "navigate" || document.referrer.split("?")[0] === location.origin + location.pathname;
}

function restored() {
  try {
    const text = start.sample ? null : sessionStorage.getItem(KEY);
    const plain = JSON.parse(text);
    if (!plain || (plain.scored && !isReturning())) return null;
    const photo = keptPhoto(plain.shown?.photo);
    const kept = JSON.parse(text, (key, value) => (key !== "photo" ? value : value === photo?.id ? photo : undefined));
    // A game's players may have been seated anew, and one with no name is called by the language.
    if (start.players?.some(({ colour }, seat) => colour !== kept.players[seat]?.colour)) return null;
    if (start.players) kept.players = start.players.map((player, seat) => ({ ...kept.players[seat], ...player }));
    return { ...kept, shown: photo && { photo, player: kept.players[kept.shown.player] } };
  } catch {
    return null;
  }
}

export function keep(wanted = true) {
  if (start.sample) return;
  try {
    const shown = sheet.shown && { photo: sheet.shown.photo, player: sheet.players.indexOf(sheet.shown.player) };
    if (wanted) return sessionStorage.setItem(KEY, JSON.stringify({ ...sheet, shown }, (key, value) => (key === "photo" ? value?.id : value)));
    sessionStorage.removeItem(KEY);
    forgetPhoto();
  } catch {
    // Storage may be turned off; the sheet still lasts while the page is open.
  }
}

const newPlayer = (colour) => ({ colour, name: "", total: null });
const asEntries = (hands, players) => hands.flatMap((cards, seat) => cards.map((card) => ({ card, owner: players[seat].colour, sure: true })));

/** A new sheet, with what a game's `standing` has tracked to the end. */
export const blank = (standing) => ({
  players: standing?.holdings.map(({ money }, seat) => ({ ...start.players[seat], total: money, tracked: money }))
    ?? game.colours.slice(0, game.fewest).map((colour) => ({ ...newPlayer(colour), assumed: true })),
  entries: asEntries(standing?.holdings.map(({ cards }) => cards) ?? [], start.players),
  shown: null, // the last photo, and the player it was taken of
  cutOff: false, // cards ran off the edge of the table's photo
  everyone: 0, // how many players were said to be all of them
  osprey: false,
  state: "blank", // then "edited", or "sent"
  basis: {}, // the game as it was known here, and the game that this sheet made: see standing.js
  scored: null,
});

export const sheet = restored() ?? blank(start.standing);

/** The game's lots, in place of the sheet's. Money that was counted here stays. */
export function takeLots({ holdings, recorded }) {
  const lots = asEntries(recorded ?? holdings.map(({ cards }) => cards), sheet.players);
  sheet.entries = [...sheet.entries.filter((entry) => isMoney(entry.card)), ...lots];
  sheet.players.forEach((player, seat) => {
    if (player.total === player.tracked && !notesOf(player.colour).length) player.total = holdings[seat].money;
    player.tracked = holdings[seat].money;
  });
}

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
  else cover(entry, twin);
  sheet.entries.push(entry);
}

function cover(entry, other) {
  if (other && entry.seen) entry.under ??= other;
  drop(other);
}

function uncover(entry) {
  const isFree = entry && (isPrestige(entry.card) ? !game.prestige.every(entryOf) : !entryOf(entry.card));
  if (isFree && (playerOf(entry.owner) || entry.owner === NOBODY)) put(entry);
}

/** Takes out what photos put in, where `isOld` says so, and brings back what that had replaced. */
function forget(isOld) {
  const isGone = (entry) => entry.seen && isOld(entry);
  const lasting = (entry) => entry && (isGone(entry) ? lasting(entry.under) : Object.assign(entry, { under: lasting(entry.under) }));
  const gone = sheet.entries.filter(isGone);
  sheet.entries = sheet.entries.filter((entry) => !isGone(entry)).map(lasting);
  gone.map(lasting).forEach(uncover);
}

/** Whether a photo put in any card, or any of this player's. */
export const isPhotographed = (player) => sheet.entries.some((entry) => entry.seen && (!player || entry.owner === player.colour));

/** The guest says which card it is. On a whole table, money goes to the player of its colour. */
export function identify(entry, card) {
  let owner = entry.card === UNNAMED ? entry.beside : entry.owner;
  if (isOfTable(entry) && isMoney(card) && owner !== NOBODY && colourOf(card) !== colourOf(entry.card)) owner = colourOf(card);
  const { under } = entry;
  const isOther = card !== entry.card && !(isPrestige(card) && isPrestige(entry.card));
  if (isOther) entry.under = undefined;
  settle(entry, { card, sure: true, owner: owner === NOBODY || playerOf(owner) ? owner : null });
  if (isOther) uncover(under);
}

/** Answers a question. A prestige card replaces one that its owner had from before this photo. */
export function settle(entry, answer) {
  const isEarlier = (other) => other.sure && isPrestige(other.card) && other.owner === answer.owner && other.photo !== entry.photo;
  if (isPrestige(answer.card ?? entry.card) && entry.photo && playerOf(answer.owner)) cover(entry, sheet.entries.find(isEarlier));
  put(entry, answer);
}

export const isOfTable = (entry) => entry.pile !== undefined;

/** Three prestige cards may share one face, so a photo counts them rather than naming them. */
function enter(photo, seen, owner, pile) {
  const entry = { card: seen.id, owner, beside: owner, sure: seen.sure, pile, seen, photo };
  if (seen.sure && isPrestige(seen.id)) {
    const isAnother = (other) => seen.marks?.length && other.seen?.marks?.length && other.seen.id !== seen.id;
    const earlier = sheet.entries.filter((other) => isPrestige(other.card) && other.photo !== photo && !isAnother(other));
    cover(entry, earlier.find((other) => other.owner === owner) ?? (pile !== undefined && earlier.find((other) => other.card === seen.id)));
  }
  // A pile that nobody has claimed may hold cards whose owners are already known.
  const known = owner === null && seen.sure && !isPrestige(seen.id) ? entryOf(seen.id)?.owner : null;
  put(entry, { owner: known ?? owner });
}

/** What the server needs to know of the players, to say whose the cards in a photo are. */
export function photoQuery(player) {
  const seated = sheet.players.filter((each) => !(each.assumed && isUntouched(each))).map((each) => ["seated", each.colour]);
  return new URLSearchParams([...seated, ...(start.players ? [["fixed", ""]] : []), ...(player ? [["player", player.colour]] : [])]);
}

/** A photo replaces all earlier photos, unless it `adds` to them. What was tapped in stays. */
export function takeTable(photo, { piles, colours, cut_off: cutOff }, adds) {
  if (!adds) forget(() => true);
  Object.assign(sheet, { shown: { photo }, cutOff: cutOff || (adds && sheet.cutOff) });
  const newcomers = colours.filter((colour) => !playerOf(colour));
  seat(colours, colours.length ? 0 : game.fewest);
  for (const colour of newcomers) playerOf(colour).assumed = true;
  if (newcomers.length) sheet.everyone = 0;
  piles.forEach(({ owner, cards }, pile) => {
    // The server counted as seated some whom only the replaced photo had seated.
    for (const seen of cards) enter(photo, seen, owner === NOBODY || playerOf(owner) ? owner : null, `${photo.id} ${pile}`);
  });
}

/** It replaces what earlier photos gave this player, unless it `adds` to that. */
export function takeHand(photo, { piles, colours: [colour] }, player, adds) {
  if (!adds) forget((entry) => entry.owner === player.colour);
  sheet.shown = { photo, player };
  // A table that tracked nothing has not said who is which colour, but their money does.
  const other = playerOf(colour);
  if (!start.players && colour && !held(player.colour).length && (!other || isUntouched(other))) {
    if (other) other.colour = player.colour;
    player.colour = colour;
  }
  for (const { owner, cards } of piles) {
    // A neighbour's money at the edge of this photo is still the neighbour's.
    const unclaimed = cards.filter((seen) => owner !== NOBODY || !entryOf(seen.id));
    for (const seen of unclaimed) enter(photo, seen, owner === NOBODY ? NOBODY : player.colour);
  }
}

/** The colours of the money in a photo are the players, in place of those that were only assumed. */
export function seat(owners, fewest = game.fewest) {
  const colours = game.colours.filter((colour) => owners.includes(colour));
  sheet.players.push(...colours.filter((colour) => !playerOf(colour)).map(newPlayer));
  for (const player of [...sheet.players].reverse()) {
    if (player.assumed && isUntouched(player) && !colours.includes(player.colour) && sheet.players.length > fewest) toggle(player.colour);
  }
}

export function toggle(colour) {
  if (!playerOf(colour)) return sheet.players.push(newPlayer(colour));
  if (sheet.shown?.player === playerOf(colour)) sheet.shown = null;
  sheet.players = sheet.players.filter((player) => player.colour !== colour);
  // Their cards are asked about rather than lost.
  for (const entry of sheet.entries) if (entry.owner === colour) Object.assign(entry, { owner: null, pile: colour });
}

/** A player with no money left shows none in the table's photo, and decides who is out. */
function unseenMoney() {
  if (!sheet.entries.some((entry) => entry.seen && isOfTable(entry) && isMoney(entry.card) && playerOf(entry.owner))) return null;
  const player = sheet.players.find((each) => moneyOf(each) === null);
  if (player) return { kind: "broke", player };
  const count = sheet.players.length;
  const isKnown = start.players || start.sample || [game.colours.length, sheet.everyone].includes(count);
  return isKnown || (count >= game.fewest && sheet.players.some((each) => moneyOf(each) === 0)) ? null : { kind: "others" };
}

/** The first thing that must be settled before the game can be scored, if any. */
export function nextQuestion() {
  const open = sheet.entries.filter((entry) => !entry.sure && entry.owner !== NOBODY);
  const unsure = open.find((entry) => entry.card !== UNNAMED);
  if (unsure) return { kind: "which", entry: unsure };
  if (open.length) return { kind: "unnamed", entries: open };
  const loose = sheet.entries.filter((entry) => entry.owner === null);
  if (loose.length) return { kind: "whose", entries: loose.filter((entry) => entry.pile === loose[0].pile) };
  const unseen = unseenMoney();
  if (unseen) return unseen;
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
