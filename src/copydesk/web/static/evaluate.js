// The Evaluate page: the draft is checked at each pause in typing, and its notes lie beside it.

import { post, postForResponse, upload } from "./api.js";
import { $, $$, h, isShortcut, onDrop, onPick, plural, problem, saveFile, toast } from "./dom.js";
import { BLANK, Draft, difference, identity, moved } from "./draft.js";
import { follow, forget, rejoin } from "./jobs.js";
import { drawMarks, reveal, shortest } from "./marks.js";
import { drawNotes, revealNote } from "./notes.js";
import { SAMPLE } from "./sample.js";
import { keep, keepLarge, recall, scoped } from "./storage.js";

const PAUSE = 220;
const [area, layer, list, judged] = ["#draft", "#marks", "#notes", "#judge-result"].map((id) =>
  $(id),
);
const [format, voice] = ["format", "voice"].map((name) => $(`select[name=${name}]`));

const [kept, keptVoice, keptFile] = await Promise.all(["draft", "voice", "file"].map(recall));
const draft = new Draft(kept, changed);
const files = new Map(keptFile ? [[keptFile.id, keptFile]] : []);
let storedFile = keptFile?.id;
let notes = [];
let current = null;
let checked = null; // What the notes were last asked for.
let timer, checking;

// Checking

const question = () => ({ draft: draft.forServer, voice: voice.value });
const isStale = () => JSON.stringify(question()) !== checked;

/** One request at a time. If the text has moved on by the reply, it is asked again. */
async function check() {
  if (checking || !isStale()) return;
  checking = true;
  const asked = question();
  const reply = await post("/api/check", asked).catch((error) => error);
  checking = false;
  if (JSON.stringify(asked) !== JSON.stringify(question())) return check();
  checked = JSON.stringify(asked);
  const failed = reply instanceof Error;
  Object.assign($("#problem"), { hidden: !failed, textContent: failed ? reply.message : "" });
  $("#checks").innerHTML = reply.checks ?? "";
  $("#summary").innerHTML = reply.summary ?? "";
  $("#words").textContent = failed ? "Not checked" : plural(reply.words, "word");
  draft.set({ notes: reply.notes ?? [] });
  if (reply.offline) setTimeout(checkAfresh, 3000);
}

function checkAfresh() {
  checked = null;
  check();
}

function changed() {
  const { source, name, file } = draft.state;
  if (area.value !== source) {
    const { start, replacement } = difference(area.value, source);
    area.value = source;
    area.setSelectionRange(start + replacement.length, start + replacement.length);
  }
  if (document.activeElement !== $("#name")) $("#name").value = name;
  format.value = draft.state.format;
  format.disabled = files.has(file);
  if (files.has(file) && file !== storedFile) keepLarge("file", files.get((storedFile = file)));
  notes = draft.openNotes;
  current = (current && notes.find((note) => identity(note) === identity(current))) ?? null;
  draw();
  clearTimeout(timer);
  if (isStale()) timer = setTimeout(check, PAUSE);
  list.setAttribute("aria-busy", isStale());
}

// Drawing

const safelyFixed = () => notes.filter((note) => note.fix?.safe);

function draw() {
  const { source } = draft.state;
  drawMarks(layer, source, notes, current);
  drawNotes(list, source, notes, current);
  const [safe, dismissed] = [safelyFixed().length, draft.allNotes.length - notes.length];
  const fixes = `Accept ${safe} safe ${safe === 1 ? "fix" : "fixes"}`;
  Object.assign($("#fix-all"), { hidden: !safe, textContent: fixes });
  Object.assign($("#restore"), {
    hidden: !dismissed,
    textContent: `Restore ${dismissed} dismissed`,
  });
  $("#count").textContent = notes.length || "";
  $("#welcome").hidden = Boolean(source);
  $("#undo").disabled = !draft.canUndo;
  $("#redo").disabled = !draft.canRedo;
  $("#download").disabled = !source;
  const [title, advice] = source.trim()
    ? ["No notes", "Summary says what was checked, and Style goes deeper."]
    : ["Notes appear here", "Stock phrases, wordiness and lapses of craft are marked as you type."];
  $("#no-notes").replaceChildren(h("h3", {}, title), h("p", {}, advice));
  $("#no-notes").hidden = Boolean(notes.length || (source && isStale()) || !$("#problem").hidden);
}

function showTab(tab) {
  for (const each of $$("[role=tab]")) {
    each.setAttribute("aria-selected", each === tab);
    document.getElementById(each.getAttribute("aria-controls")).hidden = each !== tab;
  }
}

// Acting on notes

function choose(note, { focus = true } = {}) {
  current = note ?? null;
  draw();
  if (focus) {
    showTab($("#tab-notes"));
    ($(".current", list) ?? list).focus({ preventScroll: true });
    if (current) reveal(layer, current.start);
  }
  revealNote(list);
}

const firstFrom = (offset) => notes.find((note) => note.start >= offset) ?? notes.at(-1);

function move(by) {
  const at = notes.indexOf(current);
  choose(at < 0 ? notes.at(by > 0 ? 0 : -1) : notes.at((at + by) % notes.length));
}

function edit({ start, end }) {
  area.focus({ preventScroll: true });
  area.setSelectionRange(start, end);
  reveal(layer, start);
}

/** Settle the current note, and go to the one that takes its place. */
function settle(how, message) {
  const at = notes.indexOf(current);
  how(current);
  choose(notes[at] ?? notes.at(-1));
  toast(`${message} Press u to undo.`);
}

/** The notes that were kept with a past state may have been on their way out. */
function travel(go) {
  checked = null;
  go();
  changed();
}

const actions = {
  next: () => move(1),
  previous: () => move(-1),
  accept: () => current?.fix && settle((note) => draft.accept([note]), "Accepted."),
  dismiss: () => current && settle((note) => draft.dismiss(note), "Dismissed."),
  edit: () => (current ? edit(current) : area.focus()),
  fixAll: () =>
    safelyFixed().length && toast(`Fixes made: ${draft.accept(safelyFixed())}. Press u to undo.`),
  undo: () => travel(() => draft.undo()),
  redo: () => travel(() => draft.redo()),
  open: () => $("#file").click(),
  download,
};
const BARE_KEYS = {
  j: "next",
  k: "previous",
  a: "accept",
  d: "dismiss",
  e: "edit",
  f: "fixAll",
  u: "undo",
  r: "redo",
};
const LIST_KEYS = { ArrowDown: "next", ArrowUp: "previous" };
const CONTROL_KEYS = { z: "undo", y: "redo", s: "download", o: "open" };

function actionFor(event) {
  const key = event.key.toLowerCase();
  if (isShortcut(event))
    return BARE_KEYS[key] ?? (list.contains(event.target) && LIST_KEYS[event.key]);
  if (
    !(event.ctrlKey || event.metaKey) ||
    event.altKey ||
    event.target.matches("input, textarea:not(#draft)")
  )
    return null;
  return key === "z" && event.shiftKey ? "redo" : CONTROL_KEYS[key];
}

document.addEventListener("keydown", (event) => {
  if (event.isComposing || !event.key) return;
  if (event.key === "Escape") {
    if (event.target === area) choose(current ?? firstFrom(area.selectionStart));
    else choose(null, { focus: false });
  } else if (actions[actionFor(event)]) {
    event.preventDefault();
    actions[actionFor(event)]();
  }
});

list.addEventListener("click", ({ target }) => {
  const [button, item] = [target.closest("button"), target.closest(".note")];
  if (button) actions[button.value]();
  else if (item && item.note !== current) choose(item.note);
});

area.addEventListener("input", () => {
  checked = null; // Even text that is typed back as it was has lost the notes that it touched.
  draft.typed(area.value, area.selectionEnd);
});
area.addEventListener("beforeinput", (event) => {
  const action = { historyUndo: "undo", historyRedo: "redo" }[event.inputType];
  if (!action) return;
  event.preventDefault(); // The browser's own history knows nothing of fixes.
  actions[action]();
});

function followCaret(event) {
  if (event.type === "keyup" && !/^(Arrow|Home|End|Page)/.test(event.key)) return;
  const at = area.selectionStart;
  const here = shortest(notes.filter((note) => note.start <= at && at <= note.end)) ?? null;
  if (here && event.type === "click") showTab($("#tab-notes"));
  if (here !== current) choose(here, { focus: false });
}
area.addEventListener("click", followCaret);
area.addEventListener("keyup", followCaret);

$("#summary").addEventListener("click", ({ target }) => {
  const { start, end } = target.dataset;
  if (start) edit({ start: Number(start), end: Number(end) });
});

// Files

function begin(state) {
  const hadText = Boolean(draft.state.source);
  forget(judged);
  judged.replaceChildren();
  draft.step({ ...BLANK, notes: [], ...state });
  checkAfresh();
  area.setSelectionRange(0, 0);
  area.focus({ preventScroll: true });
  return hadText ? "Undo brings the last draft back." : "";
}

async function open(file) {
  try {
    const original = { ...(await upload(file)), id: `${Date.now()} ${Math.random()}` };
    const { notices, ...opened } = await post("/api/open", original);
    files.set(original.id, original);
    await keepLarge("file", original);
    storedFile = original.id;
    const undoing = begin({ ...opened, file: original.id });
    toast([`Opened ${opened.name}.`, ...notices, undoing].join(" "));
  } catch (error) {
    toast(error.message);
  }
}

async function download() {
  const { name, source } = draft.forServer;
  const original = files.get(draft.state.file);
  const asText = () => saveFile(new Blob([source]), name.replace(/\.docx$/i, ".txt"));
  if (!original) return asText();
  try {
    const response = await postForResponse("/api/download", { draft: draft.forServer, original });
    // The bytes are in the opened file's format, whatever the draft is called now.
    const suffix = original.name.match(/\.[^.]+$/)?.[0] ?? "";
    saveFile(await response.blob(), name.replace(/\.[a-z]+$/i, "") + suffix);
  } catch (error) {
    if (confirm(`${error.message}\n\nDownload the text as UTF-8 instead?`)) asText();
  }
}

onDrop(document.body, open);
onPick($("#file"), open);

// The style guides

function takeJudgement(result, job) {
  if (draft.state.judgedBy === job) return; // Its notes are here already, from before a reload.
  const since = difference(result.source, draft.state.source);
  const same = result.source === draft.state.source;
  draft.set({ judged: same ? result.notes : moved(result.notes, since), judgedBy: job });
  if (result.notes.length) toast(`The judge added ${plural(result.notes.length, "note")}.`);
}

$("#judge").addEventListener("submit", async (event) => {
  event.preventDefault();
  const { model, effort } = event.target.elements;
  try {
    const asked = { ...question(), model: model?.value, effort: effort?.value || null };
    follow((await post("/api/style", asked)).job, judged, takeJudgement);
  } catch (error) {
    judged.replaceChildren(problem(error.message));
  }
});

// Controls

const clicks = {
  new: () => toast(begin({})),
  sample: () => begin({ source: SAMPLE, name: "sample.md" }),
  restore: () => draft.step({ dismissed: [] }),
  "fix-all": actions.fixAll,
  ...Object.fromEntries(["open", "undo", "redo", "download"].map((id) => [id, actions[id]])),
};
for (const [id, act] of Object.entries(clicks)) document.getElementById(id).onclick = act;
for (const tab of $$("[role=tab]")) tab.onclick = () => showTab(tab);
$("#name").oninput = (event) => draft.set({ name: event.target.value });
format.onchange = () => {
  const { suffix } = format.selectedOptions[0].dataset;
  draft.step({ format: format.value, name: draft.forServer.name.replace(/(\.\w+)?$/, suffix) });
};
voice.onchange = () => {
  keep("voice", voice.value);
  changed();
};

// Another tab's draft is taken up, not written over. Undo still leads back to this tab's.
addEventListener("storage", async (event) => {
  if (event.key !== scoped("draft") || !event.newValue) return;
  const theirs = JSON.parse(event.newValue);
  if (theirs.file && !files.has(theirs.file))
    files.set((storedFile = theirs.file), await recall("file"));
  draft.adopt(theirs);
});

if ([...voice.options].some((option) => option.value === keptVoice)) voice.value = keptVoice;
changed();
check();
rejoin(judged, takeJudgement);
area.readOnly = false; // Until now, typing would have been written over.
area.setSelectionRange(0, 0);
if (!area.value) area.focus();
