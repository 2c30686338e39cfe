// The rules read well without any of this. It adds search and QR codes.

import { offerSearch } from "./search.js";
import { offerCodes } from "./share.js";

const whole = document.querySelector("#all-rules");

// A link may name a section that this mix of rules leaves out: open it in the whole rulebook.
function followAnchor() {
  const anchor = location.hash.slice(1);
  if (anchor && !document.getElementById(anchor) && whole?.isConnected) {
    location.replace(whole.href + location.hash);
  }
}

// The other language opens at the section that is being read.
function keepPlace(link) {
  link.addEventListener("click", () => {
    const passed = [...document.querySelectorAll("main section[id]")].filter(
      (section) => section.getBoundingClientRect().top < innerHeight / 4,
    );
    link.hash = passed.at(-1)?.id ?? "";
  });
}

if (document.body.dataset.static !== undefined) {
  (await import("./mix.js")).keepRulesInPlay();
}
followAnchor();
addEventListener("hashchange", followAnchor);
keepPlace(document.querySelector(".language"));
offerSearch(document.querySelector(".search"));
if (!document.documentElement.matches(".old-browser")) offerCodes(document.querySelector(".code"));
