// On a static host no server reads `?with=`, so this does what companion/rulebook/mix.py does.

const fold = (text) => text.normalize("NFKC").trim().toLowerCase().replace(/[\s_-]+/g, "-");
const offered = (lines) => [...lines].map((line) => line.dataset.name);

function allows(condition, names) {
  const terms = condition.split(" ");
  if (!names) return !terms.includes("picked");
  return terms.every(
    (term) => term.replace("!", "").split("|").some((name) => names.has(name)) !== term.startsWith("!"),
  );
}

export const askedNames = () => new URLSearchParams(location.search).getAll("with").join().split(",").map(fold);

export function keepAllowed(names) {
  for (const part of document.querySelectorAll("[data-when]")) {
    if (allows(part.dataset.when, names)) part.hidden = false;
    else part.remove();
  }
}

export function keepRulesInPlay() {
  if (!document.querySelector(".in-play")) return;
  const asked = askedNames();
  const chosen = offered(document.querySelectorAll("[data-name]")).filter((name) => asked.includes(name));
  const modes = offered(document.querySelectorAll("[data-name].mode"));
  const anyMode = modes.some((mode) => chosen.includes(mode)) ? [] : modes;
  const names = chosen.length ? new Set(["picked", ...chosen, ...anyMode]) : null;

  keepAllowed(names);
  for (const line of document.querySelectorAll("[data-name]")) {
    if (!chosen.includes(line.dataset.name)) line.remove();
  }

  const unknown = asked.filter((name) => name && !chosen.includes(name));
  document.querySelector(".unknown").hidden = !unknown.length;
  document.querySelector(".unknown b").textContent = unknown.join(", ").slice(0, 200);
  if (!chosen.length) return;
  document.querySelector(".code").dataset.with = chosen.join();
  for (const link of document.querySelectorAll(".language, [data-keeps-mix]")) link.search = `with=${chosen}`;
  for (const part of document.querySelectorAll(".fold")) part.open = true;
  document.getElementById(location.hash.slice(1))?.scrollIntoView({ behavior: "instant" });
}
