// Cards' outlines in a photo, and the rows that they lie in.

/** @typedef {[number, number]} Point */
/** @typedef {Point[]} Quad four corners, clockwise from the card's top left */

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(points: Point[]) => Point} */
export const centre = (points) => [sum(points.map(([x]) => x)) / points.length, sum(points.map(([, y]) => y)) / points.length];

/** @type {(quad: Quad) => number} */
export const heightOf = ([a, b, c, d]) => (distance(a, d) + distance(b, c)) / 2;

/** @type {(quad: Quad, by: Point) => Quad} */
export const shifted = (quad, [dx, dy]) => quad.map(([x, y]) => [x + dx, y + dy]);

/**
 * The same outline, with another side as its top.
 * @type {(quad: Quad, quarters: number) => Quad}
 */
export const turned = (quad, quarters) => quad.map((_, index) => quad[(index + quarters) % 4]);

/**
 * Where an outline lies once its photo, of this size, is turned clockwise.
 * @type {(quad: Quad, size: Point, quarters: number) => Quad}
 */
export const rotated = (quad, [width, height], quarters) =>
  quarters ? rotated(quad.map(([x, y]) => [height - y, x]), [height, width], quarters - 1) : quad;

/** @type {(quad: Quad, point: Point) => boolean} */
export const covers = (quad, [x, y]) =>
  quad.every(([ax, ay], index) => {
    const [bx, by] = quad[(index + 1) % 4];
    return (bx - ax) * (y - ay) >= (by - ay) * (x - ax);
  });

/**
 * How far a card leans clockwise from upright, in radians.
 * @param {Quad} quad
 */
export function lean([a, b, c, d]) {
  const [top, bottom] = [centre([a, b]), centre([c, d])];
  return Math.atan2(top[0] - bottom[0], bottom[1] - top[1]);
}

/**
 * The same outline with a short side as its top: the present one, or else the upper one.
 * @param {Quad} quad
 */
export function portrait(quad) {
  const across = turned(quad, 1);
  if (heightOf(quad) >= heightOf(across)) return quad;
  return Math.cos(lean(across)) > 0 ? across : turned(quad, 3);
}

/** @param {Quad[]} quads */
export const lieSideways = (quads) => sum(quads.map((quad) => Math.cos(2 * lean(quad)))) < 0;

/**
 * In rows from the top, each from the left. The rows may slope, as the cards do.
 * @template {{corners: Quad}} T
 * @param {T[]} cuts
 * @returns {T[][]}
 */
export function inRows(cuts) {
  // Four times the angle is the same whichever side of a card is its top.
  const angles = cuts.map((cut) => 4 * lean(cut.corners));
  const slope = Math.atan2(sum(angles.map(Math.sin)), sum(angles.map(Math.cos))) / 4;
  const [cos, sin] = [Math.cos(slope), Math.sin(slope)];
  const placed = cuts.map((cut) => {
    const [x, y] = centre(cut.corners);
    return { cut, across: x * cos + y * sin, down: y * cos - x * sin };
  });
  placed.sort((a, b) => a.down - b.down);
  /** @type {(typeof placed)[]} */
  const rows = [];
  placed.forEach((each, index) => {
    if (!index || each.down - placed[index - 1].down > 0.4 * heightOf(each.cut.corners)) rows.push([]);
    rows[rows.length - 1].push(each);
  });
  return rows.map((row) => row.sort((a, b) => a.across - b.across).map((each) => each.cut));
}
