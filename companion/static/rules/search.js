// Searches the text that is on the page, so it needs no index and no server.

const OWNERS = "main section[id], main .ruling, main .hand";
const CONTEXT = 36;

// Split into jamo, a Korean word matches while its last syllable is still being typed.
const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[\s\u0300-\u036f’'-]/g, "");

function readPlaces() {
  const places = new Map();
  for (const part of document.querySelectorAll("main :is(p, li, tr)")) {
    const owner = part.closest(OWNERS);
    if (!owner || part.querySelector("p") || part.closest(".auction, .index")) continue;
    places.set(owner, `${places.get(owner) ?? ""} ${part.textContent}`);
  }
  return [...document.querySelectorAll(OWNERS)].map((owner) => ({
    anchor: owner.id,
    title: owner.querySelector("h2, h3, h4, strong").textContent.trim(),
    text: (places.get(owner) ?? "").replace(/\s+/g, " ").trim(),
  }));
}

// Titles first. The anchor counts as a title, so "omaha" finds 오마하.
function find(places, words) {
  const holds = (text) => words.every((word) => fold(text).includes(word));
  const named = places.filter((place) => holds(`${place.title}|${place.anchor}`));
  const others = places.filter((place) => holds(`${place.title}|${place.text}`));
  return [...new Set([...named, ...others])];
}

// The text around the first of the words, with that word marked.
function excerpt(text, words) {
  const letters = [...text];
  const origin = letters.flatMap((letter, at) => Array(fold(letter).length).fill(at));
  const folded = letters.map(fold).join("");
  const word = words.find((each) => folded.includes(each));
  const slice = (from, to) => letters.slice(from, to).join("");
  const ending = (from, length) => slice(from, from + length) + (from + length < letters.length ? "…" : "");
  if (!word) return [ending(0, 2 * CONTEXT)];
  const start = origin[folded.indexOf(word)];
  const end = origin[folded.indexOf(word) + word.length - 1] + 1;
  const from = start > CONTEXT ? letters.lastIndexOf(" ", start - CONTEXT / 2) + 1 : 0;
  return [(from ? "…" : "") + slice(from, start), element("mark", slice(start, end)), ending(end, CONTEXT)];
}

function element(name, ...children) {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

function result(place, words) {
  const link = element("a", element("b", place.title), element("span", ...excerpt(place.text, words)));
  link.href = `#${place.anchor}`;
  return element("li", link);
}

export function offerSearch(form) {
  const input = form.querySelector("input");
  const panel = form.querySelector(".results");
  const [status, list] = panel.children;
  let places;

  function search() {
    const words = input.value.split(/\s+/).map(fold).filter(Boolean);
    const found = words.length ? find((places ??= readPlaces()), words) : [];
    list.replaceChildren(...found.map((place) => result(place, words)));
    status.textContent = found.length ? `${status.dataset.found} ${found.length}` : status.dataset.none;
    panel.hidden = !words.length;
  }

  input.addEventListener("input", search);
  input.addEventListener("focus", search);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!panel.hidden) list.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Escape") panel.hidden = true;
  });
  document.addEventListener("click", (event) => {
    if (event.target === input) return;
    panel.hidden = true;
    input.blur();
  });
}
