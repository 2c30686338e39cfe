// On a static host no server reads `?with=`, so this does what companion/rulebook/mix.py does.

const fold = (text) => text.normalize("NFKC").trim().toLowerCase().replace(/[\s_-]+/g, "-");
const offered = (within) => [...within.querySelectorAll("[value]")].filter((each) => each.value);

function allows(condition, names) {
  const terms = condition.split(" ");
  if (!names) return !terms.includes("picked");
  return terms.every(
    (term) => term.replace("!", "").split("|").some((name) => names.has(name)) !== term.startsWith("!"),
  );
}

export function keepRulesInPlay() {
  const picker = document.querySelector(".picker");
  if (!picker) return;
  const asked = new URLSearchParams(location.search).getAll("with").join().split(",").map(fold);
  const controls = offered(picker).filter((control) => asked.includes(control.value));
  const chosen = controls.map((control) => control.value);
  const modes = offered(picker.querySelector("select")).map((option) => option.value);
  const anyMode = modes.some((mode) => chosen.includes(mode)) ? [] : modes;
  const names = chosen.length ? new Set(["picked", ...chosen, ...anyMode]) : null;

  for (const part of document.querySelectorAll("[data-when]")) {
    if (allows(part.dataset.when, names)) part.hidden = false;
    else part.remove();
  }
  for (const line of document.querySelectorAll("[data-name]")) {
    if (!chosen.includes(line.dataset.name)) line.remove();
  }
  for (const control of controls) control.checked = control.selected = true;

  const unknown = asked.filter((name) => name && !chosen.includes(name));
  document.querySelector(".unknown").hidden = !unknown.length;
  document.querySelector(".unknown b").textContent = unknown.join(", ").slice(0, 200);
  if (!chosen.length) return;
  document.querySelector(".code").dataset.with = chosen.join();
  document.querySelector(".language").search = `with=${chosen}`;
  document.getElementById(location.hash.slice(1))?.scrollIntoView({ behavior: "instant" });
}
