// What every page has: the remembered model, fields that are kept, signing out and local times.

import { post } from "./api.js";
import { $, $$, toast } from "./dom.js";
import { scoped } from "./storage.js";

const MODEL = scoped("model");

function showModel() {
  const chosen = localStorage.getItem(MODEL);
  for (const select of $$("select[name=model]")) {
    if ([...select.options].some((option) => option.value === chosen)) select.value = chosen;
  }
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches("select[name=model]")) return;
  localStorage.setItem(MODEL, target.value);
  showModel();
});
showModel();

for (const field of $$("input[data-keep]")) {
  const key = scoped(`field:${field.dataset.keep}`);
  field.value ||= localStorage.getItem(key) ?? "";
  field.addEventListener("input", () => localStorage.setItem(key, field.value));
}

$("#sign-out")?.addEventListener("click", () =>
  post("/api/sign-out").then(
    () => location.reload(),
    (error) => toast(error.message),
  ),
);

function showTimes() {
  const style = { dateStyle: "medium", timeStyle: "short" };
  for (const time of $$("time[datetime]"))
    time.textContent = new Date(time.dateTime).toLocaleString([], style);
}
addEventListener("times", showTimes);
showTimes();
