// Keeps the preview and the advice in step with the form, and turns the preview's pages.
import { say, toast } from "../core.js";

const form = document.getElementById("order");
const proof = document.getElementById("proof");
const sheet = document.getElementById("sheet");
let number = 1;
let latest;

function show(source) {
  const pages = Number(proof.dataset.pages);
  number = Math.min(number, pages);
  const address = new URL(source, location.href);
  address.pathname = address.pathname.replace(/\d+\.png$/, `${number}.png`);
  if (sheet.src !== address.href) sheet.src = address.href;
  sheet.classList.toggle("stale", !sheet.complete);
  document.getElementById("page").value = say("shop.page", { number, pages });
  for (const button of proof.querySelectorAll("[data-turn]")) {
    const next = number + Number(button.dataset.turn);
    button.disabled = next < 1 || next > pages;
  }
}

async function refresh() {
  const address = `${form.action}?${new URLSearchParams(new FormData(form))}`;
  latest = address;
  sheet.classList.add("stale");
  const text = await fetch(address).then((reply) => reply.text()).catch(() => "");
  if (latest !== address) return;
  const fresh = new DOMParser().parseFromString(text, "text/html");
  if (!fresh.getElementById("proof")) {
    toast(fresh.querySelector("main p")?.textContent ?? say("script.offline"));
    return;
  }
  form.dispatchEvent(new CustomEvent("refreshed", { detail: fresh }));
  document.getElementById("advice").replaceChildren(...fresh.getElementById("advice").childNodes);
  proof.dataset.pages = fresh.getElementById("proof").dataset.pages;
  show(fresh.getElementById("sheet").getAttribute("src"));
}

form.addEventListener("change", refresh);
sheet.addEventListener("load", () => sheet.classList.remove("stale"));
sheet.addEventListener("error", () => toast(say("shop.no-preview")));
proof.addEventListener("click", ({ target }) => {
  if (!target.dataset.turn) return;
  number += Number(target.dataset.turn);
  show(sheet.src);
});
show(sheet.src);
