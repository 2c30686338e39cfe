// A game's page: sends taps, and shows every change.
//   <button data-event='{"type": "pass", "seat": 0}'>   a list of events is one move
//   <form data-event='{"type": "bid", "seat": 0}'>      its fields go into the last event
//   data-op="undo|redo", data-claim="SEAT" (see table/seats.html), data-rematch
// After each update, "live" is dispatched on the document.

import { fromForm, post, say, toast, url } from "./core.js";
import { ignoreSecondTap } from "./double-tap.js";
import { goOnOnce } from "./next-game.js";
import { fetchPage, patch } from "./patch.js";
import { follow } from "./stream.js";

const live = document.getElementById("live");
const banner = document.getElementById("connection");
const api = live.dataset.api;
export const version = () => Number(live.dataset.version);

let online = true;
let sending = null;
// A tap stays here, through reloads, until the server has answered it. Its key makes a retry safe.
let pending = stored();

function stored(tap) {
  try {
    if (tap === undefined) return JSON.parse(localStorage.getItem(api));
    if (tap) localStorage.setItem(api, JSON.stringify(tap));
    else localStorage.removeItem(api);
  } catch {
    // Storage may be turned off; the tap is still held while the page is open.
  }
  return tap ?? null;
}

function showConnection(up) {
  online = up;
  banner.hidden = up;
  banner.textContent = up ? "" : say(pending ? "live.waiting" : "live.offline");
}

let refreshing = null;
let stale = false;

/** Fetches the page again. Calls that overlap share one more fetch. */
export function refresh() {
  stale = true;
  refreshing ??= (async () => {
    try {
      while (stale) {
        stale = false;
        await update();
      }
    } catch {
      showConnection(false);
      setTimeout(refresh, 1000);
    }
    refreshing = null;
  })();
  return refreshing;
}

async function update() {
  const reply = await fetchPage(location.href, { seconds: 5, headers: { "X-Live": "1" } });
  if (reply.status === 404) return location.reload();
  const fresh = reply.page.getElementById("live");
  const hadRematch = document.getElementById("to-rematch");
  const shown = version();
  patch(live, fresh);
  if (version() !== shown) (sending ? ignoreSecondTap : pauseMoves)();
  showConnection(true);
  document.dispatchEvent(new CustomEvent("live"));
  const rematch = document.getElementById("to-rematch");
  if (rematch && !hadRematch) goOnOnce(rematch.href);
}

const GLANCE_MS = 300;
let glance;

// Two people may tap for the same move. The later tap would land on the move after it.
function pauseMoves() {
  document.body.classList.add("just-changed");
  clearTimeout(glance);
  glance = setTimeout(() => document.body.classList.remove("just-changed"), GLANCE_MS);
}

/**
 * Sends a change, such as send("events", {event}). `op` may also be an address that takes the
 * same version and key. Gives true once the page shows it; a refusal is shown to the user.
 */
export async function send(op, body = {}) {
  const shown = version();
  // The stream may show a tap's outcome before its delivery ends. A tap on that page is no repeat.
  if (sending && sending.version !== shown) await sending.ended;
  if (pending || sending) {
    if (!online) toast(say("live.one-at-a-time"));
    return false;
  }
  const key = [...crypto.getRandomValues(new Uint32Array(3))].join("-");
  const address = op.includes("/") ? op : `${api}/${op}`;
  pending = stored({ address, body: { ...body, version: shown, key } });
  return deliver();
}

async function deliver() {
  if (!pending || sending) return false;
  const { address, body } = pending;
  let end;
  sending = { version: body.version, ended: new Promise((resolve) => (end = resolve)) };
  live.setAttribute("aria-busy", "true");
  const refusal = await post(address, body, { seconds: 6 }).then(() => null, (error) => error);
  if (refusal?.code === "offline") {
    showConnection(false);
    setTimeout(deliver, 1000);
  } else {
    pending = stored(null);
    await refresh();
  }
  sending = null;
  end();
  live.removeAttribute("aria-busy");
  if (refusal?.code === "breaks-later-events") {
    return confirm(say("live.drop-later", { reason: refusal.message })) && send(address, { ...body, drop_later: true });
  }
  if (refusal && !pending) toast(refusal.message);
  return !refusal;
}

export async function claim(seats, takeOver = []) {
  await post(`${api}/seats`, { seats, take_over: takeOver }).catch((error) => toast(error.message));
  await refresh();
}

const mySeats = () => JSON.parse(live.dataset.mine);
let claiming = Promise.resolve();

function toggleSeat({ dataset }) {
  if (dataset.takeOver && !confirm(dataset.takeOver)) return;
  const seat = Number(dataset.claim);
  const wanted = mySeats().includes(seat) ? [] : [seat];
  const takeOver = dataset.takeOver ? wanted : [];
  // One after another, or a quick tap on a second seat would give up the first.
  claiming = claiming.then(() => claim([...mySeats().filter((each) => each !== seat), ...wanted], takeOver));
}

const eventsOf = (element) => [JSON.parse(element.dataset.event)].flat();

document.addEventListener("click", (click) => {
  if (click.target.closest("[data-unfold]")) document.getElementById("seats").open = true;
  const button = click.target.closest("button");
  if (!button) return;
  const data = button.dataset;
  if (data.event) {
    click.preventDefault();
    send("events", { events: eventsOf(button) });
  } else if (data.op) send(data.op);
  else if (data.claim) toggleSeat(button);
  else if ("rematch" in data) {
    post(`${api}/rematch`).then((game) => goOnOnce(url(`g/${game.id}`)), (error) => toast(error.message));
  }
});

document.addEventListener("submit", (submit) => {
  const form = submit.target;
  if (!form.dataset.event) return;
  submit.preventDefault();
  const events = eventsOf(form);
  fromForm(form, events.at(-1), submit.submitter);
  send("events", { events });
});

try {
  // The home page offers the way back to a guest who closed the tab.
  localStorage.setItem("last-game", JSON.stringify({ path: `g/${api.split("/").pop()}`, time: Date.now() }));
} catch {
  // Storage may be turned off.
}

follow(api, {
  onChange: () => deliver().then((sent) => sent || refresh()),
  onConnection: (up) => up === online || showConnection(up),
});
