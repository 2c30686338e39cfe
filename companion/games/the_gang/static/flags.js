// Names on the photo, each beside its cards and clear of every label.

import { shape } from "../../../static/core.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * @param {Box} one
 * @param {Box} other
 */
function sharedArea(one, other) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

/**
 * @param {SVGSVGElement} picture
 * @param {{x: number, y: number}[]} cards
 * @param {string} text
 * @param {string} colour
 */
export function nameFlag(picture, cards, text, colour) {
  const box = picture.viewBox.baseVal;
  const size = Math.max(box.width, box.height * 0.8) / 22;
  const [width, height] = [size * [...text].reduce((sum, letter) => sum + (letter > "ÿ" ? 1 : 0.58), 0.9), size * 1.4];
  const middle = { x: cards.reduce((sum, card) => sum + card.x, 0) / cards.length, y: cards.reduce((sum, card) => sum + card.y, 0) / cards.length };
  const labels = [...picture.querySelectorAll("rect")].map((rect) =>
    ({ x: rect.x.baseVal.value, y: rect.y.baseVal.value, width: rect.width.baseVal.value, height: rect.height.baseVal.value }));
  const steps = Array.from({ length: 25 }, (_, at) => ((at - 12) * size) / 2);
  const spots = steps.flatMap((right) => steps.map((down) => ({
    x: Math.min(Math.max(middle.x + right - width / 2, box.x), box.x + box.width - width),
    y: Math.min(Math.max(middle.y + down - height / 2, box.y), box.y + box.height - height),
    width,
    height,
  })));
  /** @param {Box} spot */
  function cost(spot) {
    const room = { x: spot.x - size / 5, y: spot.y - size / 5, width: width + size * 0.4, height: height + size * 0.4 };
    const covered = labels.reduce((sum, label) => sum + sharedArea(room, label), 0);
    // Just below its cards is best, and straight above or below is better than aside.
    const away = Math.hypot(1.5 * (spot.x + width / 2 - middle.x), spot.y + height / 2 - middle.y - size / 2);
    return (covered && 100 * size + covered) + away;
  }
  const { x, y } = spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
  const plate = shape("rect", { x, y, width, height, rx: size * 0.7 });
  const words = shape("text", { x: x + width / 2, y: y + size * 1.05, "font-size": size }, text);
  return picture.appendChild(shape("g", { class: `flag ${colour}` }, plate, words));
}
