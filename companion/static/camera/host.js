// The host aims each webcam by its preview.

import { post } from "../core.js";
import { advise, outline } from "./preview.js";

async function watch(section) {
  const [preview, advice] = [".preview", "[role=status]"].map((part) => section.querySelector(part));
  if (!document.hidden) {
    const seen = await post(section.dataset.preview).catch((error) => ({ trouble: error.message }));
    preview.hidden = !seen.jpeg;
    if (seen.trouble) advise(advice, [seen.trouble]);
    if (seen.jpeg) {
      preview.querySelector("img").src = `data:image/jpeg;base64,${seen.jpeg}`;
      outline(preview, seen.size, seen.cards);
      advise(advice, seen.advice);
    }
  }
  setTimeout(watch, 400, section);
}

document.querySelectorAll("[data-preview]").forEach(watch);
