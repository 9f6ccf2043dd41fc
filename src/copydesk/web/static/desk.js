// The desk: its buttons and keys, and opening the draft.

import { checkSoon, trustDecisions } from "./desk/checking.js";
import { fileActions, takeFiles, told } from "./desk/files.js";
import { open } from "./desk/keeping.js";
import { askForWords, rejoinAll, revise, take } from "./desk/models.js";
import * as shown from "./desk/view.js";
import { $, isShortcut, plural, toast } from "./dom.js";
import { bringInOlderDraft } from "./older.js";
import { keep, recall } from "./storage.js";

const { choose, draft, editor, list, view } = shown;
const voice = $("select[name=voice]");
let settling = false;

// Letters are commands only after Esc. After a click, the next letters are meant for the text.
const useKeys = (on) => document.body.classList.toggle("by-keys", on);

function move(by) {
  const at = view.notes.indexOf(view.current);
  choose(view.notes.at(at < 0 ? Math.min(by, 0) : (at + by) % view.notes.length));
}

function edit(range) {
  useKeys(false);
  shown.openPanel(false);
  editor.select(range);
  editor.reveal(range.start);
}

/** Settle the current note, and go to the one that takes its place. */
async function settle(how) {
  if (settling || !view.current) return;
  const [at, kind] = [view.notes.indexOf(view.current), view.kind];
  settling = true;
  try {
    await how(view.current);
  } finally {
    settling = false;
  }
  choose(kind === view.kind ? (view.notes[at] ?? view.notes.at(-1)) : null);
}

function accept() {
  const note = view.current;
  if (note?.fix) return settle(() => draft.accept([note]));
  if (note?.edits && !note.faults.length) return settle(() => take([note]));
}

const actions = {
  ...fileActions,
  next: () => move(1),
  previous: () => move(-1),
  accept,
  dismiss: () => settle((note) => (note.edits ? draft.leave([note]) : draft.dismiss(note))),
  edit: () => edit(view.current ?? editor.selection),
  reword: () => askForWords(false),
  again: () => askForWords(true),
  revise,
  takeAll: () => take(shown.takeable()),
  leaveAll: () => draft.leave(shown.suggested()),
  fixAll: () => toast(`${plural(draft.accept(shown.safelyFixed()), "change")} made.`),
  restore: () => draft.step({ dismissed: [], flags: [] }),
  undo: () => draft.undo(),
  redo: () => draft.redo(),
  toggle() {
    const isOpen = document.body.classList.contains("panel-open");
    choose(null);
    shown.openPanel(!isOpen);
  },
};
const LETTERS = { j: "next", k: "previous", a: "accept", d: "dismiss", e: "edit", u: "undo", r: "redo" };
const IN_LIST = { ArrowDown: "next", ArrowUp: "previous" };
const WITH_CONTROL = { z: "undo", y: "redo", s: "finish", o: "open" };

function actionFor(event) {
  const key = event.key.toLowerCase();
  if (isShortcut(event)) {
    if (list.contains(event.target) && IN_LIST[event.key]) return IN_LIST[event.key];
    const isHeldDown = event.repeat && !"jk".includes(key);
    return document.body.classList.contains("by-keys") && !isHeldDown && LETTERS[key];
  }
  const isControl = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (!isControl || event.target.matches("input, textarea")) return null;
  return key === "z" && event.shiftKey ? "redo" : WITH_CONTROL[key];
}

document.addEventListener("keydown", (event) => {
  if (event.isComposing || !event.key || event.target.closest("dialog")) return;
  if (event.key === "Escape" && event.target === editor.root) {
    const at = editor.caret();
    useKeys(true);
    list.parentElement.hidden && shown.showTab("notes");
    list.focus({ preventScroll: true });
    choose(view.current ?? view.notes.find((note) => note.end >= at) ?? view.notes.at(-1));
  } else if (event.key === "Escape") {
    $("#menu").open = false;
    choose(null);
  } else if (actionFor(event)) {
    event.preventDefault();
    told(actions[actionFor(event)])();
  }
});

document.addEventListener("pointerdown", () => useKeys(false));
document.addEventListener("click", ({ target, pointerType, detail }) => {
  const [button, item] = [target.closest("[data-do]"), target.closest(".note")];
  // The second click of a double click would settle the next note, which no one has seen yet.
  if (detail > 1 && ["accept", "dismiss"].includes(button?.dataset.do)) return;
  if (button || !target.closest("#menu")) $("#menu").open = false;
  if (button) told(actions[button.dataset.do])();
  else if (item && item.note !== view.current) {
    const { note } = item; // Choosing it may hand its card to another note with the same words.
    choose(note);
    // On a phone that would raise the keyboard over the note.
    if (pointerType === "mouse") editor.select({ start: note.end, end: note.end });
  } else if (target.dataset.start) edit({ start: +target.dataset.start, end: +target.dataset.end });
});
voice.onchange = () => {
  keep("voice", voice.value);
  checkSoon(0);
};

async function begin() {
  const [last, chosen] = await Promise.all(["last", "voice"].map(recall));
  if ([...voice.options].some((option) => option.value === chosen)) voice.value = chosen;
  const older = await bringInOlderDraft().catch((error) => toast(error.message));
  const named = new URLSearchParams(location.search).get("draft");
  await open(named ?? older ?? last ?? "").catch((error) => {
    if (named) toast(error.message);
    return open("");
  });
  trustDecisions();
  rejoinAll();
  editor.root.contentEditable = "true"; // Until now, typing would have been written over.
  if (!draft.work.source) editor.select({ start: 0, end: 0 });
  takeFiles();
  checkSoon(0);
}

told(begin)();
