// Keeps the filming phone's screen on. Chrome grants that at once. WebKit grants it only after a
// tap, and from then on for as long as the page lives. So a refusal means nothing until a tap.

const button = /** @type {HTMLElement} */ (document.getElementById("stay-awake"));
const warning = /** @type {HTMLElement} */ (document.getElementById("may-sleep"));

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let held;

/** @param {HTMLElement} [notice] */
function showOnly(notice) {
  for (const each of [button, warning]) each.hidden = each !== notice;
}

/** @param {HTMLElement} ifRefused */
function ask(ifRefused) {
  if (!wanted || held || document.hidden) return;
  if (!navigator.wakeLock) return showOnly(warning);
  held = navigator.wakeLock.request("screen").then(
    (lock) => {
      showOnly();
      // The phone takes it back when the page is hidden, and may do so to save its battery.
      lock.addEventListener("release", () => {
        held = undefined;
        ask(button);
      });
      return lock;
    },
    () => {
      held = undefined;
      if (wanted) showOnly(ifRefused);
      return undefined;
    },
  );
}

export function stayAwake() {
  wanted = true;
  ask(button);
}

export function allowSleep() {
  wanted = false;
  showOnly();
  held?.then((lock) => lock?.release());
}

button.addEventListener("click", () => ask(warning));
document.addEventListener("visibilitychange", () => ask(button));
