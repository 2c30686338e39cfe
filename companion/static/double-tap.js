// An answer brings the next question under the same finger, which a second tap would answer unread.

const PAUSE_MS = 300;

/** @type {number | undefined} */
let timer;

export function ignoreSecondTap() {
  document.body.style.pointerEvents = "none";
  clearTimeout(timer);
  timer = setTimeout(() => document.body.style.removeProperty("pointer-events"), PAUSE_MS);
}
