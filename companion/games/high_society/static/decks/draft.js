// A photo and its cuts, until they are saved. Corners are in the photo as it is shown, which may be turned.

import { post, say, url } from "../../../../static/core.js";
import { centre, covers, distance, inRows, lean, lieSideways, rotated, shifted, turned } from "./geometry.js";
import { lieAsShown, lieEvenly } from "./layout.js";
import { nameInOrder, rename } from "./names.js";
import { reasonOf } from "./page.js";

/** @import { Point, Quad } from "./geometry.js" */
/** @typedef {{blob: Blob, url: string, width: number, height: number}} Photo */
/** @typedef {{corners: Quad, jpeg: string, problem: string | null}} Found a cut as the server gives it */
/**
 * @typedef {object} Cut
 * @property {Quad} corners
 * @property {string} jpeg its picture, in base64
 * @property {boolean} flipped whether that picture is to be shown upside down
 * @property {string | null} problem
 * @property {number | null} place in the list
 * @property {boolean} chosen whether the host named it
 * @property {Promise<unknown> | null} request the latest one for its picture, until that is answered
 */

/** @type {(found: Found) => Cut} */
const newCut = (found) => ({ ...found, flipped: false, place: null, chosen: false, request: null });

/** Tells of every change with a "change" event. */
export class Draft extends EventTarget {
  /** Quarter turns clockwise. */
  turns = 0;
  edited = false;

  /**
   * @param {Photo} photo
   * @param {Found[]} found
   * @param {number} listed how many cards the list has
   */
  constructor(photo, found, listed) {
    super();
    this.photo = photo;
    this.listed = listed;
    this.cuts = found.map(newCut);
    this.cameSideways = this.#sideways;
    this.#turnUpright();
    this.#arrange();
  }

  /** @returns {Point} */
  get size() {
    const { width, height } = this.photo;
    return this.turns % 2 ? [height, width] : [width, height];
  }

  /** Why the names cannot be trusted, if so. */
  get doubt() {
    if (!this.cuts.length) return "none-found";
    if (this.cuts.length !== this.listed) return this.cuts.length < this.listed ? "too-few" : "too-many";
    const rows = inRows(this.cuts);
    const asShown = lieAsShown(rows, this.listed);
    const topIsKnown = !this.cameSideways || (asShown && rows[0].length > rows[rows.length - 1].length);
    if (this.#sideways || !topIsKnown) return "which-way-up";
    return asShown || lieEvenly(rows) ? null : "odd-rows";
  }

  /**
   * Why a cut cannot be saved, if so.
   * @param {Cut} cut
   * @returns {string | null}
   */
  problemOf(cut) {
    const overlaps = this.cuts.some((other) => other !== cut && !other.problem && covers(other.corners, centre(cut.corners)));
    return cut.problem ?? (overlaps ? say("decks.script.overlap") : null);
  }

  /**
   * A new cut, shaped like the nearest one until it has found its card's edge.
   * @param {Point} point
   */
  add([x, y]) {
    const away = (/** @type {Cut} */ cut) => distance(centre(cut.corners), [x, y]);
    const [nearest] = this.cuts.filter((cut) => !cut.problem).sort((a, b) => away(a) - away(b));
    const unit = Math.min(...this.size) / 30;
    /** @type {Quad} */
    const model = nearest?.corners ?? [[0, 0], [5 * unit, 0], [5 * unit, 7 * unit], [0, 7 * unit]];
    const [middleX, middleY] = centre(model);
    const cut = newCut({ corners: model, jpeg: "", problem: null });
    this.cuts.push(cut);
    this.move(cut, shifted(model, [x - middleX, y - middleY]), true);
    return cut;
  }

  /**
   * @param {Cut} cut
   * @param {Quad} corners
   * @param {boolean} snap to the edge of the card that lies there
   */
  async move(cut, corners, snap) {
    const [width, height] = this.size;
    cut.corners = corners.map(([x, y]) => [Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)]);
    const request = this.#send(url("host/decks/cut"), { corners: this.#inPhoto(cut.corners), snap });
    cut.request = request;
    this.#edit();
    /** @type {Partial<Cut>} */
    const outcome = await request.then(
      (found) => ({ ...found, corners: this.#inView(found.corners), flipped: false }),
      (error) => ({ jpeg: "", problem: reasonOf(error) }),
    );
    if (cut.request !== request) return;
    Object.assign(cut, outcome, { request: null });
    this.#arrange();
  }

  /** @param {Cut} cut */
  remove(cut) {
    this.cuts = this.cuts.filter((other) => other !== cut);
    this.#edit();
  }

  /** @param {Cut} cut */
  flip(cut) {
    this.#flip(cut);
    this.#edit();
  }

  /**
   * @param {Cut} cut
   * @param {number} place
   * @returns {boolean} whether it swapped names with another
   */
  rename(cut, place) {
    const swapped = rename(this.cuts, this.listed, cut, place);
    this.#edit();
    return swapped;
  }

  turnPhoto() {
    this.#turn();
    this.#edit();
  }

  /** Resolves when every cut has its picture. */
  async settled() {
    while (this.cuts.some((cut) => cut.request)) await Promise.allSettled(this.cuts.map((cut) => cut.request));
  }

  /**
   * @param {string} address
   * @param {string[]} list
   * @param {{replace: string[], checked: boolean}} consent
   * @returns {Promise<{next: string}>}
   */
  save(address, list, consent) {
    const cuts = this.cuts.map((cut) => ({ card: list[cut.place ?? -1], corners: this.#inPhoto(cut.corners) }));
    return this.#send(address, { cuts, ...consent });
  }

  /** @type {(address: string, fields: object) => Promise<any>} */
  #send(address, fields) {
    const form = new FormData();
    form.append("json", JSON.stringify(fields));
    form.append("photo", this.photo.blob);
    return post(address, form);
  }

  #edit() {
    this.edited = true;
    this.#arrange();
  }

  #arrange() {
    this.cuts = inRows(this.cuts).flat();
    nameInOrder(this.cuts, this.listed);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Cut} cut */
  #flip(cut) {
    Object.assign(cut, { corners: turned(cut.corners, 2), flipped: !cut.flipped });
    // An answer on its way would turn it back.
    if (cut.request) this.move(cut, cut.corners, true);
  }

  get #sideways() {
    return lieSideways(this.cuts.map((cut) => cut.corners));
  }

  #turn() {
    for (const cut of this.cuts) cut.corners = rotated(cut.corners, this.size, 1);
    this.turns = (this.turns + 1) % 4;
    if (this.#sideways) return;
    for (const cut of this.cuts) if (Math.cos(lean(cut.corners)) < 0) this.#flip(cut);
  }

  /** A phone held flat cannot tell which way is up, but the cards and their rows can. */
  #turnUpright() {
    if (this.#sideways) this.#turn();
    // Two half turns leave it as it was, when neither way looks right.
    for (let tried = 0; tried < 2 && !lieAsShown(inRows(this.cuts), this.listed); tried++) {
      this.#turn();
      this.#turn();
    }
  }

  /** @param {Quad} corners */
  #inView(corners) {
    return rotated(corners, [this.photo.width, this.photo.height], this.turns);
  }

  /** @param {Quad} corners */
  #inPhoto(corners) {
    return rotated(corners, this.size, (4 - this.turns) % 4);
  }
}
