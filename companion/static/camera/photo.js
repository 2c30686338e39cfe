// Catching up from one photo: the game's page shows what came of it.

import { readPhoto } from "../scan/photo.js";

const button = document.getElementById("catch-up");
button.addEventListener("click", async () => {
  if (await readPhoto(button, button.dataset.address)) location.assign(button.dataset.then);
});
