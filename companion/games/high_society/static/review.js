// Steps through the replay in place. Without this script, the buttons load each step as a page.

import { say, toast } from "../../../static/core.js";
import { patch } from "../../../static/patch.js";

const replay = document.getElementById("replay");
let wanted;

async function show(step) {
  wanted = step;
  try {
    const page = await (await fetch(`?step=${step}`, { headers: { "X-Live": "1" } })).text();
    if (step !== wanted) return;
    const fresh = new DOMParser().parseFromString(page, "text/html").getElementById("replay");
    if (!fresh) return location.reload(); // the end was undone meanwhile
    patch(replay, fresh);
    replay.querySelector("[type=range]").value = step;
  } catch {
    toast(say("script.offline"));
  }
}

replay.addEventListener("submit", (event) => {
  event.preventDefault();
  show(event.submitter.value);
});
replay.addEventListener("input", ({ target }) => show(target.value));
