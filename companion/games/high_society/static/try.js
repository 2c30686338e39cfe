// Plays the drawn film, with what the tracker had made of each frame.

import { el, post, say } from "../../../static/core.js";
import { outline, showLines } from "../../../static/camera/preview.js";

const FRAME_MS = 200;
const preview = document.querySelector(".preview");
const [loading, button, moves] = ["loading", "play", "moves"].map((id) => document.getElementById(id));

function play(film) {
  const pictures = film.pictures.map((src) => el("img", { src, alt: "" }));
  let [at, timer, shown] = [0, null, loading];

  function step() {
    const { picture, cards, moves: lines } = film.frames[at];
    if (!pictures[picture].complete) return;
    if (shown !== pictures[picture]) shown.replaceWith((shown = pictures[picture]));
    outline(preview, film.size, cards);
    showLines(moves, lines);
    at = (at + 1) % film.frames.length;
    if (!at) toggle();
  }

  function toggle() {
    timer = timer ? clearInterval(timer) : setInterval(step, FRAME_MS);
    button.textContent = say(timer ? "camera.script.pause" : "camera.script.play");
  }

  button.disabled = false;
  button.addEventListener("click", toggle);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) pictures[0].decode().then(step);
  else toggle();
}

post(document.getElementById("sample").dataset.address).then(play, (error) => (loading.textContent = error.message));
