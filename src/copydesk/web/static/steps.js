// One item at a time, by keyboard: the critic's gate, trial labels and tune's questions.

import { post } from "./api.js";
import { $, $$, ignoreDoubleClicks, isShortcut, problem } from "./dom.js";
import { values } from "./forms.js";

export const step = $("#step");
step.tabIndex = -1;
ignoreDoubleClicks(step);
let busy = false;
let awaitingNote = null;

/** Ask for an item and show it. While that is under way, keys answer nothing. */
export async function load(path, body) {
  if (busy) return null;
  busy = true;
  $(".problem", step)?.remove();
  try {
    const reply = await post(path, body);
    awaitingNote = null;
    step.innerHTML = reply.html;
    step.focus({ preventScroll: true });
    if (step.getBoundingClientRect().top < 0) step.scrollIntoView();
    return reply;
  } catch (error) {
    const shown = problem(error.message);
    ($(".item", step) ?? step).append(shown);
    shown.scrollIntoView({ block: "nearest" });
    return null;
  } finally {
    busy = false;
  }
}

/** Call `send` with the action and the fields of whichever form is answered. */
export function onAnswer(send) {
  step.addEventListener("submit", (event) => {
    event.preventDefault();
    const { target: form, submitter } = event;
    const needed = form.elements[submitter.dataset.needs];
    if (needed && !needed.value.trim()) {
      awaitingNote = submitter;
      needed.placeholder = "Say what is wrong, then press Enter.";
      needed.focus();
      return;
    }
    const answer = { item: submitter.dataset.item, ...values(form), choice: submitter.value };
    send(form.getAttribute("action"), answer);
  });
}

step.addEventListener("keydown", (event) => {
  const inLine = event.target.matches("input");
  if (event.isComposing || !(event.key === "Escape" || (event.key === "Enter" && inLine))) return;
  // Left alone, Enter would press the form's first button, which is a verdict.
  event.preventDefault();
  event.stopPropagation();
  if (event.key === "Enter" && awaitingNote) awaitingNote.click();
  else step.focus({ preventScroll: true });
});

document.addEventListener("keydown", (event) => {
  // A key that is held down must not answer item after item.
  if (!isShortcut(event) || event.repeat || busy) return;
  if (event.key === "Enter" && event.target.closest("a, button, summary")) return;
  const control = $$("[aria-keyshortcuts], [data-key]", step).find(
    (each) =>
      (each.dataset.key ?? each.getAttribute("aria-keyshortcuts")) === event.key &&
      each.offsetParent,
  );
  if (!control) return;
  event.preventDefault();
  if (control.dataset.key) control.focus();
  else control.click();
});
