// Speaks each new move, on the device where someone turned that on.

let on = false;
let spoken = document.getElementById("news")?.dataset.call;
let ended = Boolean(document.getElementById("verdict"));

function speak(text) {
  const words = new SpeechSynthesisUtterance(text.replace(/\s+/g, " ").trim());
  words.lang = document.documentElement.lang === "ko" ? "ko-KR" : "en-GB";
  speechSynthesis.speak(words);
}

function showButton() {
  const button = document.querySelector("[data-speak]");
  button?.toggleAttribute("hidden", !("speechSynthesis" in window));
  button?.setAttribute("aria-pressed", on);
}

const newsText = () => document.querySelector("#news [data-words]")?.textContent.trim() || (document.getElementById("opener")?.textContent ?? "");

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-speak]")) return;
  on = !on;
  showButton();
  // Phones allow speech only after it has once been started by a tap.
  if (on) speak(newsText());
  else speechSynthesis.cancel();
});

document.addEventListener("live", () => {
  const call = document.getElementById("news")?.dataset.call;
  const verdict = document.getElementById("verdict");
  if (on && call && call !== spoken) speak(newsText());
  if (on && verdict && !ended) speak(verdict.innerText.replace(/\n+/g, ", "));
  [spoken, ended] = [call, Boolean(verdict)];
  showButton();
});
showButton();
