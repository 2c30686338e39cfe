// The game that the sheet will end, which other phones may move on, correct or finish meanwhile.

import { Refusal, createGame, post, say, url } from "../../../../static/core.js";
import { follow } from "../../../../static/stream.js";
import { blank, keep, sheet, start, takeLots, tallyEvent } from "./sheet.js";

/**
 * @typedef {object} Standing
 * @property {number} version
 * @property {{cards: string[], money: number | null}[]} holdings what was tracked to the end
 * @property {string[][] | null} recorded each seat's lots, in a record that stops short
 * @property {number} lots how many auctions are recorded
 * @property {string | null} result its HTML, once the game is over
 */

/** @type {Standing | undefined} */
let latest = start.standing;

const setup = () => ({
  players: sheet.players.map((/** @type {{name: string, colour: string}} */ { name, colour }) => ({ name, colour })),
  options: sheet.osprey ? { edition: "osprey" } : {},
});
const record = () => ({ format: 1, game: "high-society", ...setup(), events: [tallyEvent()] });

/**
 * A sheet that made its own game stays that game's, for as long as the same people play.
 * @returns {string | undefined}
 */
const gameId = () => start.game_id ?? (sheet.scored?.setup === JSON.stringify(setup()) ? sheet.scored.id : undefined);
export const standing = () => (gameId() ? latest : undefined);
export const gameAddress = () => url(`g/${gameId()}`);

/** @param {Standing} game */
const basisOf = (game) => JSON.stringify([game.holdings, game.recorded, game.lots]);
// The sheet knows the game both before and after its end, so that it comes back after Undo.
/** @param {Standing} game */
const stage = (game) => (game.result ? "over" : "open");

/** Whether the game has changed in a way that nobody at this sheet has seen. */
export function isOutdated() {
  const game = standing();
  return game !== undefined && sheet.basis[stage(game)] !== basisOf(game);
}

/** Whether the game has ended just as the sheet has it. */
export function isTheResult() {
  const game = standing();
  /** @param {Standing["holdings"]} holdings */
  const text = (holdings) => JSON.stringify(holdings.map(({ cards, money }) => [[...cards].sort(), money]));
  return Boolean(game?.result && text(game.holdings) === text(tallyEvent().players));
}

/** The sheet stands, whatever the game says at this moment. */
export function accept() {
  const game = standing();
  sheet.basis = game ? { [stage(game)]: basisOf(game) } : {};
}

export function startAgain() {
  Object.assign(sheet, blank(start.game_id && latest));
  accept();
  keep(false);
}

export function takeTheGamesLots() {
  if (latest) takeLots(latest);
  accept();
}

/** Asks nothing where nothing would be lost. */
function reconcile() {
  const game = standing();
  if (!game || !isOutdated()) return;
  if (isTheResult()) {
    sheet.basis.over = basisOf(game);
    if (sheet.state !== "blank") keep();
  } else if (sheet.state === "blank" && !game.result) {
    takeLots({ ...game, recorded: null });
    accept();
  }
}

async function refresh() {
  const id = start.game_id ?? sheet.scored?.id;
  if (!id) return;
  const reply = await fetch(url(`ui/games/${id}/standing?lang=${document.documentElement.lang}`)).catch(() => null);
  if (reply?.status === 404) {
    sheet.scored = null;
    return;
  }
  /** @type {Standing | undefined} */
  const game = reply?.ok ? await reply.json().catch(() => undefined) : undefined;
  if (!game) throw new Refusal({ code: "offline", message: say("script.offline") });
  if (JSON.stringify(game) === JSON.stringify(latest) || game.version < (latest?.version ?? 0)) return;
  latest = game;
  reconcile();
  document.dispatchEvent(new CustomEvent("sheet"));
}

async function create() {
  const { id } = await createGame(record());
  Object.assign(sheet, { scored: { id, setup: JSON.stringify(setup()) }, basis: {} });
  latest = undefined;
}

/**
 * Ends the game with the sheet, and opens it. May throw a Refusal.
 * @returns {Promise<boolean>} false if the game has changed, which must be seen first
 */
export async function submit() {
  await refresh();
  if (isOutdated()) return false;
  const game = standing();
  try {
    if (!game) await create();
    else if (!isTheResult()) await post(url(`api/games/${gameId()}/events`), { version: game.version, event: tallyEvent() });
  } catch (refusal) {
    if (/** @type {{code?: string}} */ (refusal).code === "stale") return submit();
    throw refusal;
  }
  sheet.state = "sent";
  keep();
  location.assign(gameAddress());
  return true;
}

/** @returns {Promise<string>} the HTML of the sheet's result, of which nothing is stored */
export const preview = async () => (await post(url("ui/try/result"), record())).result;

// A sheet that was sent holds nothing that the game has not had, so a later result replaces it.
if (latest && (sheet.state === "blank" || (sheet.state === "sent" && latest.result && !isTheResult()))) {
  Object.assign(sheet, blank(latest));
  accept();
} else reconcile();

// Submitting looks again, so a look that fails here needs no word.
const look = () => refresh().catch(() => {});
if (start.game_id) follow(url(`api/games/${start.game_id}`), { onChange: look });
else addEventListener("pageshow", look);
