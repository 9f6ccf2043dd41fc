// A tuning run: answer its question, and let it go on until it has another.

import { post } from "./api.js";
import { $, problem, toast } from "./dom.js";
import { values } from "./forms.js";
import { follow, forget, rejoin } from "./jobs.js";
import { load, onAnswer, step } from "./steps.js";

const place = $("#tune-result");
const run = () => values($("#run"));
const showStatus = () => load("/api/tune/status", run());

function advanced() {
  forget(place);
  showStatus();
}

// While a job is at work, the run has no question and nothing to go on with.
const hideItem = () => $(".item", step)?.remove();

async function advance(more) {
  hideItem();
  try {
    follow((await post("/api/tune/advance", { ...run(), ...more })).job, place, advanced);
  } catch (error) {
    place.replaceChildren(problem(error.message));
    showStatus();
  }
}

onAnswer(async (path, answer) => {
  const reply = await load(path, { ...run(), ...answer });
  if (reply?.told) toast(reply.told);
  if (reply?.status === "ready" && $("#advance") && !path.endsWith("relabel")) advance();
});

step.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const reopen = button?.dataset.reopen;
  if (reopen) load("/api/tune/status", { ...run(), reopen });
  if (button?.id === "advance") advance();
  if (button?.id === "again") advance({ again: true, depth: $("[name=again]", step).value });
});

await showStatus();
if (rejoin(place, advanced, showStatus)) hideItem();
