// What the desk shows of the draft: the text with its marks, and the notes beside it.

import { $, $$, h, plural } from "../dom.js";
import { Draft, identity } from "./draft.js";
import { Editor } from "./editor.js";
import { shortest } from "./lines.js";
import { KINDS, drawNotes, drawPassage, kindOf, revealNote } from "./notes.js";

export const draft = new Draft();
export const list = $("#notes");
export const view = { notes: [], current: null, kind: "", near: 0 };
export const isNarrow = () => matchMedia("(max-width: 56rem)").matches;
export const controls = (name) => $$(`[data-do=${name}]`);

const PANEL_PAUSE = 150;
const canAsk = Boolean($("#suggest select[name=model]"));
let panelTimer;
// The browser walks every element of the text at each keystroke, so notes are underlined only near
// the screen. An underline takes no room, and so nothing moves as they come and go.
let underlined = { start: 0, end: 8000 };
let redrawAll = false;
let hadSuggestions = false;

export const editor = new Editor($("#draft"), {
  edit(edit, { redraw = false } = {}) {
    redrawAll = redraw;
    draft.typed(edit);
  },
  undo: () => draft.undo(),
  redo: () => draft.redo(),
  select: drawScope,
});

export const safelyFixed = () => view.notes.filter((note) => note.fix?.safe);
export const suggested = () => view.notes.filter((note) => note.edits);
export const takeable = () => suggested().filter((note) => !note.faults.length);

function marksOf(note) {
  if (!note.edits?.length) return [{ start: note.start, end: note.end, level: note.level }];
  return note.edits.flatMap(({ start, end, replacement }) => [
    { start, end, kind: "cut" },
    { start: end, end, kind: "new", label: replacement.replace(/\s*\n\s*/g, " ¶ ") },
  ]);
}

function drawText(within) {
  const { current, notes } = view;
  const lit = current ? [{ start: current.start, end: current.end, kind: "current" }] : [];
  const reaching = (from, to) => {
    const near = (each) => each.start <= to && from <= each.end;
    const isShown = (each) => each.start <= underlined.end && underlined.start <= each.end;
    const marks = notes.filter((note) => note.edits || isShown(note)).flatMap(marksOf);
    return [...draft.found.looks.filter(near), ...marks, ...lit].filter(near);
  };
  editor.draw(draft.work.source, reaching, within);
}

function followScreen() {
  const [was, needed] = [underlined, editor.around(0.3)];
  if (was.start <= needed.start && needed.end <= was.end) return;
  underlined = editor.around(1.5);
  drawText(was);
  drawText(underlined);
}

function drawList() {
  const at = view.notes.indexOf(view.current);
  if (at >= 0) view.near = at;
  drawNotes(list, { source: draft.work.source, canAsk }, view.notes, at, view.near);
  document.body.classList.toggle("one-note", at >= 0);
}

function drawKinds(open) {
  const counts = new Map(Object.keys(KINDS).map((kind) => [kind, 0]));
  for (const kind of open.map(kindOf)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const shown = [["", open.length], ...[...counts].filter(([, count]) => count)];
  const key = JSON.stringify([shown, view.kind]);
  if (key === $("#kinds").key) return;
  const chip = ([value, count]) => {
    const label = value ? (KINDS[value] ?? value) : "All";
    return h("button", { value, ariaPressed: String(value === view.kind) }, `${label} ${count}`);
  };
  Object.assign($("#kinds"), { key, hidden: !open.length }).replaceChildren(...shown.map(chip));
}

function drawControls(open) {
  const { source, dismissed, flags } = draft.work;
  const hidden = new Set(dismissed.map(identity));
  const gone = draft.found.notes.filter((note) => hidden.has(identity(note))).length + flags.length;
  const [safe, offered] = [safelyFixed().length, takeable().length];
  const labels = {
    fixAll: safe && `Accept ${safe} safe ${safe === 1 ? "fix" : "fixes"}`,
    takeAll: offered > 1 && `Take all ${offered}`,
    leaveAll: suggested().length > 1 && "Leave all",
    restore: gone && `Restore ${gone} dismissed`,
  };
  for (const [name, label] of Object.entries(labels)) {
    const [button] = controls(name);
    if (button.textContent !== (label || "")) button.textContent = label || "";
    button.hidden = !label;
  }
  for (const each of controls("undo")) each.disabled = !draft.canUndo;
  for (const each of controls("redo")) each.disabled = !draft.canRedo;
  $("#count").textContent = open.length || "";
  $("#welcome").hidden = Boolean(source);
  $("#draft").classList.toggle("blank", !source);
  $("#draft").dataset.format = draft.work.format;
  const isChecked = source.trim() && $("#checks").firstChild;
  const [title, advice] = isChecked
    ? ["No notes", "Summary says what was checked. Edit and Judge go deeper."]
    : ["Notes appear here", "Stock phrases, wordiness and lapses of craft are marked as you type."];
  $("#no-notes").replaceChildren(h("h3", {}, title), h("p", {}, advice));
  $("#no-notes").hidden = open.length > 0;
  drawDock();
}

function drawDock() {
  const count = $("#count").textContent;
  const isOpen = document.body.classList.contains("panel-open");
  $("#sheet-toggle").textContent = isOpen ? "Close" : `Notes ${count}`.trim();
}

function drawScope() {
  const { start, end } = editor.selection;
  const words = draft.work.source.slice(start, end).match(/\S+/g);
  const scope = words
    ? `The passage that you selected: ${plural(words.length, "word")}, from “${words.slice(0, 5).join(" ")}”.`
    : "The whole draft. To edit one passage, select it first.";
  if ($("#scope").textContent !== scope) $("#scope").textContent = scope;
}

function draw(typed = null) {
  const open = draft.open;
  // Suggestions over other marks are hard to read, so when they first appear they show alone.
  const hasSuggestions = open.some((note) => note.edits);
  if (hasSuggestions && !hadSuggestions) view.kind = "edit";
  hadSuggestions = hasSuggestions;
  const kind = view.kind;
  if (view.kind && !open.some((note) => kindOf(note) === view.kind)) view.kind = "";
  view.notes = view.kind ? open.filter((note) => kindOf(note) === view.kind) : open;
  const was = view.current;
  view.current = (was && view.notes.find((note) => identity(note) === identity(was))) ?? null;
  const near = typed && !redrawAll && kind === view.kind && Boolean(was) === Boolean(view.current);
  const typedTo = typed && typed.start + typed.replacement.length;
  if (typed && !redrawAll) drawText({ start: typed.start, end: typedTo });
  if (!near) {
    drawText();
    followScreen();
  }
  redrawAll = false;
  clearTimeout(panelTimer);
  // A keystroke waits only for its own line. The panel follows when the fingers pause.
  if (near && !$("#draft").matches(".blank") && draft.work.source)
    panelTimer = setTimeout(drawPanel, PANEL_PAUSE, open);
  else drawPanel(open);
}

function drawPanel(open) {
  drawList();
  drawKinds(open);
  drawControls(open);
  drawScope();
}

draft.addEventListener("change", ({ detail }) => draw(detail.typed));

export function showKind(kind) {
  Object.assign(view, { kind, near: 0 });
  draw();
}

export function showTab(name) {
  for (const each of $$("[role=tab]")) {
    const isChosen = each.id === `tab-${name}`;
    each.setAttribute("aria-selected", isChosen);
    document.getElementById(each.getAttribute("aria-controls")).hidden = !isChosen;
  }
}

/** On a narrow screen the panel is a sheet that rises over the text. */
export function openPanel(isOpen) {
  document.body.classList.toggle("panel-open", isOpen);
  drawDock();
}

const holding = (found, at) => shortest(found.filter((each) => each.start <= at && at <= each.end));

export function choose(note, { reveal = true, at = note?.start } = {}) {
  const was = view.current;
  view.current = note ?? null;
  for (const each of [was, note]) if (each) drawText(each);
  drawList();
  const passage = holding(draft.found.passages, at);
  drawPassage($("#passage"), passage);
  if (note && reveal) {
    showTab("notes");
    openPanel(true);
    editor.reveal(note.start, innerHeight * (isNarrow() ? 0.4 : 0.6));
  }
  if (passage && !note) list.parentElement.scrollTop = 0;
  revealNote(list);
  return Boolean(note || passage);
}

function followCaret(event) {
  if (event.type === "keyup" && !/^(Arrow|Home|End|Page)/.test(event.key)) return;
  if (!getSelection().isCollapsed) return;
  const at = editor.caret();
  const isFound = choose(holding(suggested(), at) ?? holding(view.notes, at), { reveal: false, at });
  if (event.type !== "click") return;
  if (isFound) showTab("notes");
  openPanel(isFound);
  if (isFound && isNarrow()) editor.reveal(at, innerHeight * 0.4);
}

for (const type of ["scroll", "resize"]) addEventListener(type, followScreen);
$("#draft").addEventListener("click", followCaret);
$("#draft").addEventListener("keyup", followCaret);
$("#kinds").onclick = ({ target }) => target.matches("button") && showKind(target.value);
for (const tab of $$("[role=tab]")) tab.addEventListener("click", () => showTab(tab.id.slice(4)));
