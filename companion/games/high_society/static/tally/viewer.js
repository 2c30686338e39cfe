// A whole photo that can be enlarged and panned, so that small cards can be checked and tapped.

import { el, say } from "../../../../static/core.js";

const ZOOMS = [1, 2, 4];

/**
 * Call `refresh` whenever `element` has been put into the page. The zoom and the place are kept.
 * @param {{width: number, height: number}} photo
 * @param {(zoom: number) => SVGElement} picture draws the photo and its marks
 * @param {() => string} caption
 * @returns {{element: HTMLElement, refresh: () => void}}
 */
export function photoViewer(photo, picture, caption) {
  let level = 0;
  let centre = { x: 0.5, y: 0.5 }; // of the view, in parts of the photo

  /** @type {HTMLElement} */
  const frame = el("div", { class: "frame", tabindex: 0, role: "group", "aria-label": say("photo.frame") });
  frame.style.aspectRatio = `${photo.width} / ${photo.height}`;
  frame.addEventListener("scroll", () => {
    if (!frame.isConnected) return;
    centre = {
      x: (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth,
      y: (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight,
    };
  });

  /** @type {(step: number, sign: string, label: string) => HTMLButtonElement} */
  const zoomButton = (step, sign, label) => {
    const zoom = () => {
      level += step;
      refresh();
    };
    return el("button", { "data-zoom": step, "aria-label": label, onclick: zoom }, sign);
  };
  const zoomOut = zoomButton(-1, "−", say("photo.zoom-out"));
  const zoomIn = zoomButton(1, "+", say("photo.zoom-in"));
  /** @type {HTMLElement} */
  const text = el("p", { class: "muted" });

  function refresh() {
    const drawn = picture(ZOOMS[level]);
    drawn.style.width = drawn.style.height = `${100 * ZOOMS[level]}%`;
    frame.replaceChildren(drawn);
    frame.scrollTo(centre.x * frame.scrollWidth - frame.clientWidth / 2, centre.y * frame.scrollHeight - frame.clientHeight / 2);
    zoomOut.disabled = level === 0;
    zoomIn.disabled = level === ZOOMS.length - 1;
    text.textContent = caption();
  }

  return { element: el("figure", { class: "read", "data-whole": true }, frame, el("figcaption", {}, text, zoomOut, zoomIn)), refresh };
}
