// The camera's question on a game's page. The page itself updates once the server has the answer.

import { post, toast } from "../core.js";

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#camera button");
  if (!button) return;
  const { question, address } = button.closest("[data-question]")?.dataset ?? {};
  const sent = question ? post(address, { question, choice: button.dataset.choice }) : post(button.dataset.dismiss);
  sent.catch((error) => toast(error.message));
});
