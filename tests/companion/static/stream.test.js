import assert from "node:assert/strict";
import { test } from "node:test";

import { follow } from "../../../companion/static/stream.js";

/** A page that follows a game, in a browser whose clock and network the test drives. */
function open(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  const page = { streams: [], polls: 0, changes: 0, up: true, answer: () => Response.json({ revision: "a" }) };
  Object.assign(globalThis, {
    document: Object.assign(new EventTarget(), { hidden: false }),
    addEventListener() {},
    BroadcastChannel: class extends EventTarget {
      postMessage() {}
    },
    EventSource: class extends EventTarget {
      constructor() {
        super();
        page.streams.push(this);
      }
      close() {
        this.closed = true;
      }
    },
    async fetch(_, { signal }) {
      page.polls++;
      return page.answer(signal);
    },
  });
  page.hear = (...names) => names.forEach((name) => page.streams.at(-1).dispatchEvent(new Event(name)));
  page.wait = async (seconds) => {
    for (let tenths = 0; tenths < seconds * 10; tenths++) {
      t.mock.timers.tick(100);
      await new Promise(setImmediate);
    }
  };
  follow("/game", { onChange: () => page.changes++, onConnection: (up) => Object.assign(page, { up }) });
  return page;
}

test("a stream that keeps beating is never polled or replaced", async (t) => {
  const page = open(t);
  page.hear("message");
  for (let beats = 0; beats < 5; beats++) {
    page.hear("heartbeat");
    await page.wait(10);
  }
  assert.deepEqual([page.streams.length, page.polls, page.changes], [1, 0, 1]);
});

for (const [what, heard, seconds] of [
  ["says nothing", [], 2],
  ["says only its first message", ["message"], 2],
  ["is refused", ["error"], 0],
  ["dies with no error", ["message", "heartbeat"], 12],
]) {
  test(`a stream that ${what} is closed, and polls bring each change once`, async (t) => {
    const page = open(t);
    page.hear(...heard);
    await page.wait(seconds + 0.1);
    assert.deepEqual([page.streams[0].closed, page.polls], [true, 1]);
    page.changes = 0;
    page.answer = () => Response.json({ revision: "b" });
    await page.wait(20);
    assert.deepEqual([page.changes, page.up], [1, true]);
  });
}

test("polling ends once a later stream has proved itself", async (t) => {
  const page = open(t);
  page.hear("error");
  await page.wait(1);
  page.hear("message", "heartbeat");
  page.polls = 0;
  await page.wait(10);
  assert.equal(page.polls, 0);
});

for (const [what, answer] of [
  ["a proxy's error page", () => new Response("<h1>Bad Gateway</h1>", { status: 502 })],
  ["no answer", (signal) => new Promise((_, reject) => signal.addEventListener("abort", reject))],
]) {
  test(`${what} means offline, until the server is back`, async (t) => {
    const page = open(t);
    const healthy = page.answer;
    page.answer = answer;
    await page.wait(8);
    assert.deepEqual([page.up, page.changes], [false, 0]);
    page.answer = healthy;
    await page.wait(7);
    assert.deepEqual([page.up, page.changes], [true, 1]);
  });
}

test("a game that was deleted counts as a change", async (t) => {
  const page = open(t);
  await page.wait(3);
  page.answer = () => new Response("", { status: 404 });
  await page.wait(3);
  assert.deepEqual([page.up, page.changes], [true, 2]);
});

test("a hidden page holds no connection", async (t) => {
  const page = open(t);
  await page.wait(3.5);
  document.hidden = true;
  document.dispatchEvent(new Event("visibilitychange"));
  page.polls = 0;
  await page.wait(60);
  assert.deepEqual([page.polls, page.streams.filter((stream) => !stream.closed)], [0, []]);
});
