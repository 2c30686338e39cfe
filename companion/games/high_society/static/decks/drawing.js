// A draft's photo and its cuts' pictures, as the review and the editor both show them.

import { shape } from "../../../../static/core.js";

/** @import { Cut, Draft } from "./draft.js" */
/** @import { Point } from "./geometry.js" */

/**
 * The whole photo, turned as the draft has it.
 * @param {Draft} draft
 * @returns {SVGSVGElement}
 */
export function drawPhoto({ photo, size, turns }) {
  const transform = `translate(${size[0] / 2} ${size[1] / 2}) rotate(${90 * turns}) translate(${-photo.width / 2} ${-photo.height / 2})`;
  const image = shape("image", { href: photo.url, width: photo.width, height: photo.height, transform });
  return shape("svg", { class: "cut-photo", viewBox: `0 0 ${size.join(" ")}` }, image);
}

/**
 * Where in the photo a finger or the mouse is.
 * @param {SVGSVGElement} photo
 * @param {MouseEvent} event
 * @returns {Point}
 */
export function pointIn(photo, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(photo.getScreenCTM()?.inverse());
  return [x, y];
}

/**
 * @param {HTMLImageElement} image
 * @param {Cut} cut
 */
export function showPicture(image, cut) {
  // An <img> with no picture would show a broken icon.
  image.src = cut.jpeg ? `data:image/jpeg;base64,${cut.jpeg}` : "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>";
  image.classList.toggle("flipped", cut.flipped);
  image.classList.toggle("waiting", Boolean(cut.request));
  return image;
}
