// What every page's script shares: words, requests, forms and dialogs.

import { withParticle } from "./korean.js";

const words = JSON.parse(document.getElementById("words").textContent);

/** A path below the app's root, which may be a sub-path. */
export const url = (path) => document.body.dataset.root + path.replace(/^\//, "");

/** The catalogue's words, with the formats of companion/words but for `@` and `nth`. */
export function say(key, values = {}) {
  return words[key].replace(/\{(\w+)((?::[^:{}]+)*)\}/g, (_, name, styles) =>
    styles.split(":").slice(1).reduce(format, values[name]));
}

function format(value, style) {
  if (style.includes("|")) return style.split("|")[value === 1 ? 0 : 1];
  return withParticle(String(value), ...style.split("/"));
}

// Held here, since it may be inside a dialog when that leaves the page.
const box = document.getElementById("toast");
let toastTimer;
export function toast(text) {
  // An open dialog covers everything outside itself.
  (document.querySelector("dialog[open]") ?? document.querySelector("body > footer")).append(box);
  box.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), 3000 + 50 * text.length);
}

/** `message` is in the user's language. `code` is "offline" when no answer came. */
export class Refusal extends Error {
  constructor({ message, ...details }) {
    super(message);
    Object.assign(this, details);
  }
}

/** POSTs JSON, or a Blob or FormData as it is. Gives the answer, or throws a Refusal. */
export async function post(address, body = {}, { seconds = 60 } = {}) {
  const raw = body instanceof Blob || body instanceof FormData;
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), seconds * 1000);
  let reply, text;
  try {
    reply = await fetch(address, {
      method: "POST",
      body: raw ? body : JSON.stringify(body),
      headers: { Accept: "application/json", "Accept-Language": document.documentElement.lang },
      signal: stop.signal,
    });
    text = await reply.text();
  } catch {
    throw new Refusal({ code: "offline", message: say("script.offline") });
  } finally {
    clearTimeout(timer);
  }
  const isJson = reply.headers.get("Content-Type")?.includes("json");
  const answer = isJson ? JSON.parse(text) : {};
  if (reply.ok) return answer;
  // A proxy's own error page means that the server behind it is away.
  const code = reply.status >= 500 ? "offline" : "no-answer";
  throw new Refusal(answer.error ?? { code, message: say(`script.${code}`) });
}

/** Gives true to start a second game at a table, and false if closed. Joining leaves the page. */
function wantsAnotherGame(message, address) {
  const dialog = el("dialog", { id: "table-in-use", "aria-labelledby": "in-use" },
    el("form", { class: "stack", method: "dialog" },
      el("p", { id: "in-use" }, message),
      el("a", { class: "button primary", href: address }, say("script.join-that")),
      el("button", { value: "another" }, say("script.start-another"))));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue === "another");
  }));
}

/** Makes a game at this phone's table, if it has one, and asks first if that table is in use. */
export async function createGame(record) {
  const table = new URLSearchParams(location.search).get("table") ?? document.getElementById("at-table")?.dataset.table;
  if (!table) return post(url("api/games"), record);
  const here = `?table=${encodeURIComponent(table)}`;
  return post(url(`api/games${here}&if_free=true`), record).catch(async (refusal) => {
    if (refusal.code !== "table-in-use" || !(await wantsAnotherGame(refusal.message, url(`g/${refusal.game}${here}`)))) throw refusal;
    return post(url(`api/games${here}`), record);
  });
}

// Held until the page is left, so that a second tap on a slow line starts no second game.
let starting = null;
addEventListener("pagehide", () => (starting = null));

/** Starts a game from a record and opens it. */
export async function startGame(record) {
  const game = await (starting ??= createGame(record)).catch((refusal) => {
    starting = null;
    throw refusal;
  });
  location.assign(url(`g/${game.id}`));
}

/**
 * Lays a form's fields over `base`. A name is a path: `seat`, `paid.2[]`, `options.open_money`.
 * `[]` adds to a list, and any other checkbox is true or false. Empty fields are left out.
 */
export function fromForm(form, base = {}, submitter = null) {
  for (const field of form.elements) {
    if (!field.name || field.matches(":disabled")) continue;
    if (field.tagName === "BUTTON" && field !== submitter) continue;
    const many = field.name.endsWith("[]");
    const flag = field.type === "checkbox" && !many;
    if (!flag && (field.value === "" || (["checkbox", "radio"].includes(field.type) && !field.checked))) continue;
    const path = field.name.replace("[]", "").split(".");
    const last = path.pop();
    const parent = path.reduce((node, key, i) => (node[key] ??= /^\d+$/.test(path[i + 1] ?? last) ? [] : {}), base);
    if (many) (parent[last] ??= []).push(field.value);
    else parent[last] = flag ? field.checked : field.value;
  }
  return base;
}

/** An element. Strings among its children stay text. */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter((child) => child !== false && child != null));
  return node;
}

/** The same for SVG. */
export function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-open]");
  if (opener) document.getElementById(opener.dataset.open).showModal();
});
