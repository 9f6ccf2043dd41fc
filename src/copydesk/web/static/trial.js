// Blind labelling. A unit is sound, or has defects, each with a severity.

import { $, $$ } from "./dom.js";
import { values } from "./forms.js";
import { load, onAnswer, step } from "./steps.js";
import { keep, recall } from "./storage.js";

const settings = $("#run");
const name = settings.elements.by;
let defects, naming;

async function show(path, fields = {}) {
  const reply = await load(path, { ...values(settings), ...fields });
  if (reply) [defects, naming] = [new Map(), null];
  return reply;
}

function draw() {
  for (const button of $$("[data-defect]", step)) {
    const { defect } = button.dataset;
    button.setAttribute("aria-pressed", defect === naming || defects.has(defect));
  }
  const answer = [...defects].map((pair) => pair.join(" ")).join("; ");
  $("#severities").hidden = !naming;
  $("#saving").hidden = !answer || Boolean(naming);
  $("#save").value = answer;
  $("#save").firstChild.textContent = `Save: ${answer}`;
}

step.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const { open, defect, severity } = button?.dataset ?? {};
  if (open) return show("/api/trial/item", { item: open === "next" ? "" : open });
  if (defect) {
    const wasChosen = defects.delete(defect) || naming === defect;
    naming = wasChosen ? null : defect;
  } else if (severity) {
    defects.set(naming, severity);
    naming = null;
  } else return;
  draw();
  if (severity) $("#save").focus();
});

onAnswer(async (path, answer) => {
  if (!(await show(path, answer)) && !name.value.trim()) name.focus();
});

settings.addEventListener("submit", (event) => {
  event.preventDefault();
  step.focus();
});
name.addEventListener("input", () => keep("labeller", name.value));
settings.elements.scope.addEventListener("change", () => show("/api/trial/item"));

name.value ||= (await recall("labeller")) ?? "";
await show("/api/trial/item");
if (!name.value) name.focus();
