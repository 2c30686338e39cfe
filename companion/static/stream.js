// Follows a game's stream. It reads with fetch, for EventSource hides the heartbeat, and a
// connection that died while the phone slept would look alive.

const SILENCE_MS = 25000;

export function follow(address, { onChange, onConnection }) {
  let current, heard, failures = 0, tick = Date.now();

  async function connect() {
    current?.abort();
    if (document.hidden) return; // a browser allows only six connections to a host
    const mine = (current = new AbortController());
    heard = Date.now() - SILENCE_MS + 5000; // the first answer has five seconds
    try {
      const reply = await fetch(address, { signal: mine.signal, cache: "no-store" });
      if (reply.status === 404) onChange(null);
      const reader = reply.ok && reply.body.getReader();
      for (let part, text = ""; reader && !(part = await reader.read()).done; ) {
        [heard, failures] = [Date.now(), 0];
        onConnection(true);
        const events = (text + new TextDecoder().decode(part.value)).split("\n\n");
        text = events.pop();
        const ids = events.map((event) => event.match(/^id: (\d+)/)?.[1]).filter(Boolean);
        if (ids.length) onChange(Number(ids.at(-1)));
      }
    } catch {
      // Handled below, like a stream that ended.
    }
    if (mine.signal.aborted) return;
    onConnection(false);
    setTimeout(() => mine === current && connect(), Math.min(250 * 2 ** failures++, 1000));
  }

  setInterval(() => {
    const [now, before] = [Date.now(), tick];
    tick = now;
    const silent = now - heard > SILENCE_MS;
    const slept = now - before > 5000;
    if (document.hidden || !(silent || slept)) return;
    if (!slept) onConnection(false);
    connect();
  }, 500);
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", () => onConnection(false));
  addEventListener("pageshow", (event) => event.persisted && connect());
  connect();
}
