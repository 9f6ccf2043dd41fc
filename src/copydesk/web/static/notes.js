// The notes beside the draft. The current one is open; the rest take a few lines.

import { h } from "./dom.js";

const MOST_SHOWN = 300;
const flat = (text) => text.replace(/\s+/g, " ");
const clipped = (text, most) => (text.length > most ? `${text.slice(0, most).trimEnd()}…` : text);
const readable = (message) => message.replaceAll("\ufffc", "…");

function change(source, { start, end, replacement }) {
  const before = source
    .slice(Math.max(0, start - 28), start)
    .split("\n")
    .at(-1);
  const after = source.slice(end, end + 28).split("\n")[0];
  return h(
    "p",
    { className: "change" },
    before.length === 28 ? before.replace(/^\S*\s/, "…") : before,
    start < end && h("del", {}, flat(source.slice(start, end))),
    replacement && h("ins", {}, flat(replacement)),
    after.length === 28 ? after.replace(/\s\S*$/, "…") : after,
  );
}

function action(name, label, key, className = "") {
  const button = h(
    "button",
    { className, value: name },
    label,
    h("kbd", { ariaHidden: "true" }, key),
  );
  button.setAttribute("aria-keyshortcuts", key);
  return button;
}

function particulars(source, note) {
  const origin = (remark) =>
    h("small", {}, `${remark.rule}${remark.judged ? ", judged by a model" : ""}`);
  const others = new Set(note.also.map((remark) => remark.message));
  others.delete(note.message);
  return [
    [...others].map((message) => h("p", { className: "also" }, readable(message))),
    note.fix && change(source, note.fix),
    h(
      "div",
      { className: "bar tight" },
      note.fix && action("accept", "Accept", "a", "main"),
      action("dismiss", "Dismiss", "d"),
      action("edit", "Edit", "e"),
      action("next", "Next", "j"),
    ),
    h("p", { className: "origin" }, [note, ...note.also].map(origin)),
  ].flat();
}

function card(source, note, isCurrent) {
  const quote = clipped(flat(source.slice(note.start, note.end)), isCurrent ? 140 : 60);
  const item = h(
    "li",
    { className: `note ${note.level}${isCurrent ? " current" : ""}`, tabIndex: -1, note },
    h(
      "p",
      { className: "where" },
      h("span", { className: `mark ${note.level}` }, quote),
      h("small", {}, note.fix ? `${note.level} · fix` : note.level),
    ),
    h("p", { className: "message" }, readable(note.message)),
    isCurrent && particulars(source, note),
  );
  if (isCurrent) item.setAttribute("aria-current", "true");
  return item;
}

export function drawNotes(list, source, notes, current) {
  const hadFocus = list.contains(document.activeElement);
  const pressed = hadFocus && document.activeElement.value;
  const first = Math.max(0, notes.indexOf(current) - MOST_SHOWN + 20);
  const shown = notes.slice(first, first + MOST_SHOWN);
  const rest = notes.length - shown.length;
  // Most keystrokes only move the notes. Their cards then stay, and point at the new places.
  const looks = (note) => [source.slice(note.start, note.end), note.message, note.level, !note.fix];
  const open = current && [
    notes.indexOf(current),
    current.also,
    current.fix && change(source, current.fix).innerHTML,
  ];
  const key = JSON.stringify([shown.map(looks), open, rest]);
  if (key === list.key) return shown.forEach((note, index) => (list.children[index].note = note));
  list.key = key;
  list.replaceChildren(...shown.map((note) => card(source, note, note === current)));
  if (rest)
    list.append(h("li", { className: "soft" }, `${rest.toLocaleString()} more follow as you go.`));
  list.tabIndex = current ? -1 : 0;
  if (hadFocus) {
    const item = list.querySelector(".current");
    const again = pressed && item?.querySelector(`[value="${pressed}"]`);
    (again || item || list).focus({ preventScroll: true });
  }
}

/** Scroll the panel, never the page, to the current note. */
export function revealNote(list) {
  const [view, open] = [list.parentElement, list.querySelector(".current")];
  if (!open) return;
  const [frame, box] = [view.getBoundingClientRect(), open.getBoundingClientRect()];
  if (box.top < frame.top || box.bottom > frame.bottom) view.scrollTop += box.top - frame.top - 60;
}
