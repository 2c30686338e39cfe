// What the camera has read, over its picture and under it.

import { el, say, shape } from "../core.js";

/** Outlines and names `cards` in a picture of `size`. Names that would collide are stacked. */
export function outline(preview, size, cards) {
  const svg = preview.querySelector("svg");
  const height = Math.max(...size) / 30;
  const taken = [];
  const names = cards.map(({ name, squares }) => {
    const [corners] = [...squares].sort((a, b) => a[0][1] - b[0][1]);
    const half = (name.length + 0.8) * height * 0.33;
    const x = Math.min(Math.max((corners[0][0] + corners[2][0]) / 2, half), size[0] - half);
    let y = Math.max(Math.min(...corners.map((corner) => corner[1])) - height / 3, height);
    const step = y < 4 * height ? height : -height;
    while (taken.some((other) => Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < height * 0.9)) y += step;
    taken.push({ x, y, half });
    return shape("text", { x, y, "font-size": height }, name);
  });
  const edges = cards.flatMap(({ squares }) => squares.map((corners) => shape("polygon", { points: corners.join(" ") })));
  svg.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  svg.replaceChildren(...edges, ...names);
}

/** Leaves lines alone that have not changed, so that a screen reader does not repeat them. */
export function showLines(box, lines, tag = "li", attributes = {}) {
  if (box.textContent !== lines.join("")) box.replaceChildren(...lines.map((line) => el(tag, attributes, line)));
}

export function advise(box, advice) {
  showLines(box, advice.length ? advice : [say("camera.script.good")], "p", { class: `notice ${advice.length ? "warn" : "good"}` });
}
