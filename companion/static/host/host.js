// The host's pages: a question before what cannot be undone, and parts that keep themselves fresh.

import { fetchPage, patch } from "../patch.js";

const REFRESH_MS = 3000;

document.addEventListener("submit", (event) => {
  const { target: form } = event;
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) event.preventDefault();
});

// So that a reload does not say "Saved" again.
if (document.getElementById("done")) history.replaceState(null, "", location.pathname);

const refreshed = document.getElementById("refreshed");

async function refresh() {
  if (!document.hidden) {
    let fresh = null;
    try {
      const reply = await fetchPage(refreshed.dataset.address, { seconds: 10 });
      if (reply.status === 403) return location.assign(refreshed.dataset.address);
      fresh = reply.page.getElementById("refreshed");
    } catch {
      // Said below.
    }
    if (fresh) patch(refreshed, fresh);
    document.getElementById("stopped").hidden = Boolean(fresh);
  }
  setTimeout(refresh, REFRESH_MS);
}

if (refreshed) setTimeout(refresh, REFRESH_MS);
