// Reads a lesson's step with the browser's own voice, once that is turned on.

/**
 * Gives the function that reads: the parts that it is handed, or else the whole step.
 * @param {HTMLElement} button
 * @param {() => Iterable<Element>} wholeStep
 */
export function offerReading(button, wholeStep) {
  const isOn = () => button.getAttribute("aria-pressed") === "true";

  function read(parts = wholeStep()) {
    window.speechSynthesis?.cancel();
    if (!isOn()) return;
    for (const part of parts) {
      // A heading's English name would be read in the page's own accent.
      const words = new SpeechSynthesisUtterance((part.matches("h2") ? part.firstChild : part)?.textContent?.trim());
      words.lang = document.documentElement.lang === "ko" ? "ko-KR" : "en-GB";
      speechSynthesis.speak(words);
    }
  }

  button.hidden = !("speechSynthesis" in window);
  button.addEventListener("click", () => {
    button.setAttribute("aria-pressed", String(!isOn()));
    read();
  });
  addEventListener("pagehide", () => window.speechSynthesis?.cancel());
  return read;
}
