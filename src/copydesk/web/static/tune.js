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

async function advance() {
  $(".item", step)?.remove();
  try {
    follow((await post("/api/tune/advance", run())).job, place, advanced);
  } catch (error) {
    place.replaceChildren(problem(error.message));
  }
}

onAnswer(async (path, answer) => {
  const reply = await load(path, { ...run(), ...answer });
  if (reply?.told) toast(reply.told);
  if (reply?.status === "ready" && $("#advance")) advance();
});

step.addEventListener("click", ({ target }) => target.closest("#advance") && advance());

await showStatus();
rejoin(place, advanced);
