// Follows a game. Its stream is quick, but a proxy may hold it back or the server refuse it. The page
// then polls, until a new stream has proved itself. Only a failed poll means "offline".

import { RETRY_MS, listen, poll } from "./transports.js";

const LONGEST_RETRY_MS = 30_000;
const SLEPT_MS = 5000;

export function follow(api, { onChange, onConnection = () => {} }) {
  let stopListening, stopPolling, retry, losses = 0;
  // A browser allows six connections to a host, and six streams would leave none for a tap. So
  // the window that was used last keeps its stream, the others poll, and hidden tabs do neither.
  const windows = new BroadcastChannel("stream");

  function disconnect() {
    clearTimeout(retry);
    stopListening?.();
    stopListening = undefined;
  }

  function connect() {
    disconnect();
    windows.postMessage("taken");
    stopListening = listen(`${api}/stream?heartbeat=1`, {
      onChange,
      onProof() {
        losses = 0;
        endPolling();
        onConnection(true);
      },
      onLost() {
        stopPolling ??= beginPolling();
        retry = setTimeout(connect, Math.min(RETRY_MS * 2 ** losses++, LONGEST_RETRY_MS));
      },
    });
  }

  function beginPolling() {
    let known, wasAway = false;
    return poll(`${api}/revision`, (revision) => {
      onConnection(Boolean(revision));
      if (revision && revision !== known) onChange();
      if (revision && wasAway) connect();
      [known, wasAway] = [revision, !revision];
    });
  }

  function endPolling() {
    stopPolling?.();
    stopPolling = undefined;
  }

  function restart() {
    disconnect();
    endPolling();
    if (document.hidden) return;
    connect();
    if (losses) stopPolling = beginPolling();
  }

  windows.addEventListener("message", () => {
    disconnect();
    if (!document.hidden) stopPolling ??= beginPolling();
  });
  addEventListener("focus", () => stopListening || restart());

  // A phone may sleep with no event to say so, and its connection die meanwhile.
  let tick = Date.now();
  setInterval(() => {
    if (Date.now() - tick > SLEPT_MS) restart();
    tick = Date.now();
  }, 500);
  document.addEventListener("visibilitychange", restart);
  addEventListener("online", restart);
  addEventListener("offline", restart);
  addEventListener("pageshow", (event) => event.persisted && restart());
  restart();
}
