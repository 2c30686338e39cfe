// One cut up close, with an outline that can be dragged whole or by a corner.

import { say, shape } from "../../../../static/core.js";
import { drawPhoto, pointIn } from "./drawing.js";
import { centre, distance, shifted } from "./geometry.js";

/** @import { Draft } from "./draft.js" */
/** @import { Point, Quad } from "./geometry.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// In parts of the side of the view.
const [GRIP, KNOB, KEY_STEP, LEAST_DRAG] = [0.09, 0.028, 0.01, 0.012];

export class Outline {
  /** @type {Quad} */
  #corners = [];
  #side = 1;
  #held = false;

  /**
   * @param {Draft} draft
   * @param {(corners: Quad, snap: boolean) => void} onMoved
   */
  constructor(draft, onMoved) {
    this.onMoved = onMoved;
    this.photoSide = Math.max(...draft.size);
    const grip = (/** @type {string} */ label) => ({ tabindex: 0, role: "button", "aria-label": label });
    /** @type {SVGElement} */
    this.body = shape("polygon", grip(say("decks.script.outline")));
    /** @type {SVGElement} */
    this.top = shape("polyline", {});
    /** @type {SVGElement[]} */
    this.handles = [1, 2, 3, 4].map((number) =>
      shape("g", { class: "handle", ...grip(say("decks.script.corner", { number })) }, shape("circle", { r: GRIP }), shape("circle", { r: KNOB })));
    this.element = drawPhoto(draft);
    this.element.append(this.body, this.top, ...this.handles);
    this.#listen(this.body, null);
    this.handles.forEach((handle, corner) => this.#listen(handle, corner));
  }

  /**
   * Centres the view on the outline, unless a finger is on it.
   * @param {Quad} corners
   */
  show(corners) {
    if (this.#held) return;
    const [x, y] = centre(corners);
    this.#side = Math.max(3.2 * Math.max(...corners.map((corner) => distance(corner, [x, y]))), this.photoSide / 8);
    this.element.setAttribute("viewBox", [x - this.#side / 2, y - this.#side / 2, this.#side, this.#side].join(" "));
    this.#draw(corners);
  }

  /** @param {Quad} corners */
  #draw(corners) {
    this.#corners = corners;
    this.body.setAttribute("points", corners.join(" "));
    this.top.setAttribute("points", corners.slice(0, 2).join(" "));
    this.handles.forEach((handle, corner) => handle.setAttribute("transform", `translate(${corners[corner]}) scale(${this.#side})`));
  }

  /**
   * @param {SVGElement} part
   * @param {number | null} corner null for the whole outline
   */
  #listen(part, corner) {
    /** @type {(quad: Quad, by: Point) => Quad} */
    const moved = (quad, by) => shifted(quad, by).map((point, index) => (corner === null || index === corner ? point : quad[index]));

    part.addEventListener("pointerdown", (down) => {
      if (this.#held || down.button) return;
      this.#held = true;
      part.setPointerCapture(down.pointerId);
      const [before, from, drag] = [this.#corners, pointIn(this.element, down), new AbortController()];
      let far = false;
      part.addEventListener("pointermove", (event) => {
        if (event.pointerId !== down.pointerId) return;
        const to = pointIn(this.element, event);
        far ||= distance(from, to) > LEAST_DRAG * this.#side;
        if (far) this.#draw(moved(before, [to[0] - from[0], to[1] - from[1]]));
      }, { signal: drag.signal });
      part.addEventListener("lostpointercapture", () => {
        drag.abort();
        this.#held = false;
        // A corner is dragged where the edge was not found, so it stays where it is put.
        if (far) this.onMoved(this.#corners, corner === null);
      }, { signal: drag.signal });
    });

    part.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      const [dx, dy] = ARROWS[event.key].map((way) => way * KEY_STEP * this.#side);
      this.#draw(moved(this.#corners, [dx, dy]));
    });
    part.addEventListener("keyup", ({ key }) => key in ARROWS && this.onMoved(this.#corners, false));
  }
}
