// Search the principles as the user types. The address keeps the search.

import { get } from "./api.js";
import { $, isShortcut, problem } from "./dom.js";

const form = $("#search");
let latest;

async function search(event) {
  event.preventDefault();
  const query = (latest = new URLSearchParams(
    [...new FormData(form)].filter(([, value]) => value),
  ));
  try {
    const { html } = await get(`/api/guides?${query}`);
    if (query !== latest) return;
    $("#found").innerHTML = html;
    history.replaceState(null, "", `/guides?${query}`);
  } catch (error) {
    $("#found").replaceChildren(problem(error.message));
  }
}

form?.addEventListener("input", search);
form?.addEventListener("submit", search);
document.addEventListener("keydown", (event) => {
  if (!form || event.key !== "/" || !isShortcut(event)) return;
  event.preventDefault();
  form.elements.q.focus();
});
