// Keeps the dock above Undo and Redo, which take a second line when the text is large.

const buttons = /** @type {HTMLElement} */ (document.getElementById("history-buttons"));

new ResizeObserver(() => {
  document.documentElement.style.setProperty("--history-height", `${buttons.offsetHeight}px`);
}).observe(buttons);
