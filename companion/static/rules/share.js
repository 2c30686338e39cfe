// A section's QR code, drawn here so that it works on a static host at any address.

import { placeBeingRead, titleOf } from "./places.js";

const QUIET_ZONE = 4;

function addressOf(dialog, anchor) {
  const address = new URL(dialog.dataset.address || ".", location.href);
  if (dialog.dataset.with) address.search = `with=${dialog.dataset.with}`;
  address.hash = anchor;
  return address.href;
}

async function draw(svg, text) {
  const { generate, correction } = await import("./lean-qr.js");
  const code = generate(text, { minCorrectionLevel: correction.M });
  let path = "";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) {
      if (code.get(x, y)) path += `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`;
    }
  }
  const side = code.size + 2 * QUIET_ZONE;
  svg.setAttribute("viewBox", `0 0 ${side} ${side}`);
  svg.querySelector("path").setAttribute("d", path);
}

export function offerCodes(dialog) {
  document.addEventListener("click", async (event) => {
    if (event.target === dialog) dialog.close();
    if (!event.target.closest(".share")) return;
    event.preventDefault();
    const place = placeBeingRead();
    const address = addressOf(dialog, place?.id ?? "");
    await draw(dialog.querySelector("svg"), address);
    dialog.querySelector("h2").textContent = place ? titleOf(place).title : document.querySelector("h1").textContent;
    dialog.querySelector(".address").textContent = address;
    dialog.showModal();
  });
}
