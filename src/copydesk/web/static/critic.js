// The critic's gate: yes or no on each flag.

import { $ } from "./dom.js";
import { load, step } from "./steps.js";

let job;

$("#critic").addEventListener("submit", () => step.replaceChildren());
$("#critic").addEventListener("done", async (event) => {
  job = event.detail;
  await load("/api/critic/gate", { job });
  step.scrollIntoView({ block: "start" });
});

step.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-flag]");
  if (button)
    load("/api/critic/gate", { job, flag: button.dataset.flag, decision: button.value || null });
});
