// The two ways to hear of a game's changes. stream.js chooses between them.

// The server speaks twice on connecting, and then at least this often (companion/server/streams.py).
const HEARTBEAT_MS = 10_000;
const LATE_MS = 2000;
const POLL_MS = 1500;
const POLL_TIMEOUT_MS = 5000;
export const RETRY_MS = 1000;

/**
 * Listens until the stream fails or is late. Some Safari versions hold back the chunks of a fetched
 * stream, so this is an EventSource.
 * @param {string} address
 * @param {{onChange: () => void, onProof: () => void, onLost: () => void}} listener
 * @returns {() => void} stops it
 */
export function listen(address, { onChange, onProof, onLost }) {
  const source = new EventSource(address);
  let deadline = setTimeout(lose, LATE_MS);
  let heard = 0;

  function stop() {
    clearTimeout(deadline);
    source.close();
  }
  function lose() {
    stop();
    onLost();
  }
  function hear() {
    heard++;
    clearTimeout(deadline);
    // A proxy may pass the first message along with the headers, and hold the rest.
    deadline = setTimeout(lose, heard === 1 ? LATE_MS : HEARTBEAT_MS + LATE_MS);
    if (heard === 2) onProof();
  }

  source.addEventListener("message", () => {
    hear();
    onChange();
  });
  source.addEventListener("heartbeat", hear);
  source.addEventListener("error", lose);
  return stop;
}

/**
 * Asks for the game's revision now, and again and again.
 * @param {string} address
 * @param {(revision: string | undefined) => void} onAnswer gets nothing if the server is away
 * @returns {() => void} stops it
 */
export function poll(address, onAnswer) {
  let stopped = false;
  let request = new AbortController();

  async function ask() {
    if (stopped) return;
    request = new AbortController();
    const timeout = setTimeout(() => request.abort(), POLL_TIMEOUT_MS);
    const revision = await fetch(address, { signal: request.signal, cache: "no-store" })
      .then(async (reply) => (reply.status === 404 ? "deleted" : (await reply.json()).revision))
      .catch(() => undefined);
    clearTimeout(timeout);
    if (stopped) return;
    setTimeout(ask, revision ? POLL_MS : RETRY_MS);
    onAnswer(revision);
  }

  ask();
  return () => {
    stopped = true;
    request.abort();
  };
}
