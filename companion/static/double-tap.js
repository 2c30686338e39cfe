// A tap brings the next question under the same finger, which a second tap would answer unread.
// So for a moment the spot that was tapped takes no other tap, even if a new page has opened.
// Taps elsewhere and the keyboard are never held up. Controls that are meant to be tapped again
// and again go in an element with `data-repeat`, and `data-repeat="false"` makes an exception.

const PAUSE_MS = 350;
// The spot is the part of the control that is within FAR of the tap, and all that is within NEAR.
const NEAR = 12;
const FAR = 40;
const CONTROLS = "a, button, label, summary, svg, [role=button], [type=checkbox], [type=radio]";
const REPEATED = "[data-repeat], .stepper, [aria-pressed][data-count]";
const KEY = "last-tap";

/** @typedef {{left: number, top: number, right: number, bottom: number}} Spot */

const page = document.documentElement;
/** @type {Spot | undefined} */
let spot;
let until = 0;
/** @type {number | undefined} */
let timer;
/** @type {{x: number, y: number, isSecond: boolean} | undefined} the finger that is down */
let press;

/** @param {number} ms */
function cover(ms) {
  if (!spot) return;
  until = performance.now() + ms;
  // base.css lays a cover over the spot, so that nothing there looks pressed or takes the focus.
  page.style.setProperty("--tapped-at", `${spot.top}px auto auto ${spot.left}px`);
  page.style.setProperty("--tapped-width", `${spot.right - spot.left}px`);
  page.style.setProperty("--tapped-height", `${spot.bottom - spot.top}px`);
  page.classList.add("tapped");
  clearTimeout(timer);
  timer = setTimeout(() => page.classList.remove("tapped"), ms);
}

/** Starts the pause afresh, for a change that comes some time after its tap. */
export function ignoreSecondTap(ms = PAUSE_MS) {
  cover(ms);
}

/**
 * @param {{x: number, y: number}} tap
 * @param {Spot} control
 * @returns {Spot}
 */
function spotAround({ x, y }, control) {
  /** @param {number} distance */
  const reach = (distance) => Math.min(Math.max(distance, NEAR), FAR);
  return {
    left: x - reach(x - control.left),
    top: y - reach(y - control.top),
    right: x + reach(control.right - x),
    bottom: y + reach(control.bottom - y),
  };
}

/** @param {PointerEvent} event */
function notePress({ clientX: x, clientY: y, timeStamp }) {
  const onSpot = spot !== undefined && x > spot.left && x < spot.right && y > spot.top && y < spot.bottom;
  // By the event's own time too, since a busy phone may hear of it late.
  press = { x, y, isSecond: onSpot && (timeStamp < until || page.classList.contains("tapped")) };
}

/** @param {MouseEvent} click */
function judgeClick(click) {
  const tap = press;
  if (!tap || !click.isTrusted || !click.detail || !(click.target instanceof Element)) return;
  press = undefined;
  if (tap.isSecond) {
    click.preventDefault();
    click.stopImmediatePropagation();
    return;
  }
  const control = click.target.closest("button, a") ?? click.target.closest(CONTROLS);
  spot = spotAround(tap, (control ?? click.target).getBoundingClientRect());
  if (!control || control.closest(REPEATED)?.matches(":not([data-repeat=false])")) {
    until = 0;
    page.classList.remove("tapped");
    return;
  }
  cover(PAUSE_MS);
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ spot, until: Date.now() + PAUSE_MS }));
  } catch {
    // Storage may be turned off.
  }
}

function coverLastPagesTap() {
  try {
    const last = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    if (!last || last.until <= Date.now()) return;
    spot = last.spot;
    cover(Math.min(last.until - Date.now(), PAUSE_MS));
  } catch {
    // Storage may be turned off.
  }
}

document.addEventListener("pointerdown", notePress, true);
document.addEventListener("click", judgeClick, true);
coverLastPagesTap();
