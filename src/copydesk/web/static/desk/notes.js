// The notes beside the draft. The current one is open; the rest take a few lines.

import { h } from "../dom.js";

// Only a page of cards exists at a time, so the last note costs no more than the first.
const PAGE = 40;
const flat = (text) => text.replace(/\s+/g, " ");
const clipped = (text, most) => (text.length > most ? `${text.slice(0, most).trimEnd()}…` : text);
const readable = (message) => message.replaceAll("\ufffc", "…");

export const KINDS = {
  edit: "Suggestions",
  sources: "Sources",
  critic: "Critic",
  lint: "Tells",
  voice: "Voice",
  style: "Craft",
  load: "Load",
  outline: "Outline",
};
const ORDER = Object.keys(KINDS);
const rank = (kind) => (ORDER.includes(kind) ? ORDER.indexOf(kind) : ORDER.length);
const kindsOf = (note) =>
  [...new Set([note, ...(note.also ?? [])].map((each) => each.check))].sort((a, b) => rank(a) - rank(b));
/** A note that several checks share is listed under the first, so the counts add up. */
export const kindOf = (note) => (note.also?.length ? kindsOf(note)[0] : note.check);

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

function action(name, label, key = "", className = "") {
  const button = h("button", { className }, label, key && h("kbd", { ariaHidden: "true" }, key));
  button.dataset.do = name;
  return button;
}

const bar = (...buttons) => h("div", { className: "bar tight" }, buttons);

function ofNote(source, note) {
  const origin = (remark) =>
    h("small", {}, `${remark.rule}${remark.judged ? ", judged by a model" : ""}`);
  const others = new Set(note.also.map((remark) => remark.message));
  others.delete(note.message);
  return [
    ...[...others].map((message) => h("p", { className: "also" }, readable(message))),
    note.fix && change(source, note.fix),
    bar(
      note.fix && action("accept", "Accept", "a", "main"),
      action("dismiss", "Dismiss", "d"),
      action("edit", "Edit", "e"),
      action("next", "Next", "j"),
    ),
    h("p", { className: "origin" }, [note, ...note.also].map(origin)),
  ];
}

function ofSuggestion(note, canAsk) {
  const warn = (lead) => (text) => h("p", { className: "notice" }, lead + readable(text));
  const isHeld = note.faults.length > 0;
  const words = h("textarea", { rows: 4, ariaLabel: "Your words" });
  return [
    h("p", { className: `change${isHeld ? " refused" : ""}` }, readable(note.reads) || "(Cut it.)"),
    ...note.faults.map(warn("")),
    ...note.doubts.map(warn("Check: ")),
    ...note.left_out.map(warn("Left out: ")),
    !isHeld && h("p", { className: "also" }, note.checked),
    bar(
      !isHeld && action("accept", "Take", "a", "main"),
      action("dismiss", "Leave", "d"),
      action("reword", "Reword"),
      canAsk && action("again", "Ask again"),
      action("next", "Next", "j"),
    ),
    h("div", { className: "revise", hidden: true }, words, bar(action("revise", "Send", "", "main"))),
  ];
}

function heading(note) {
  if (note.edits) return note.faults.length ? "held back" : "suggestion";
  const kinds = kindsOf(note).map((kind) => KINDS[kind] ?? kind);
  return [kinds.join(", "), note.level === "error" && "error", note.fix && "fix"]
    .filter(Boolean)
    .join(" · ");
}

function card({ source, canAsk }, note, isCurrent) {
  const quote = clipped(flat(source.slice(note.start, note.end)), isCurrent && !note.edits ? 140 : 60);
  const said = note.faults?.length ? "Your words stay: this failed a check." : note.message;
  const item = h(
    "li",
    { className: `note ${note.level}${isCurrent ? " current" : ""}`, tabIndex: -1 },
    h(
      "p",
      { className: "where" },
      h("span", { className: `mark ${note.level}` }, quote || "An addition"),
      h("small", {}, heading(note)),
    ),
    h("p", { className: "message" }, readable(said)),
    isCurrent && (note.edits ? ofSuggestion(note, canAsk) : ofNote(source, note)),
  );
  if (isCurrent) item.setAttribute("aria-current", "true");
  return item;
}

/** `at` is the index of the current note, and `near` of one that must be on the page. */
export function drawNotes(list, about, notes, at, near) {
  const { source } = about;
  const first = Math.floor(Math.max(0, Math.min(near, notes.length - 1)) / PAGE) * PAGE;
  const hadFocus = list.contains(document.activeElement);
  const spare = Map.groupBy([...list.children], (each) => each.key);
  // Most keystrokes only move the notes. Their cards then stay, and point at the new places.
  const cards = notes.slice(first, first + PAGE).map((note, index) => {
    const isCurrent = first + index === at;
    const open = isCurrent && [
      note.also?.map((each) => each.message),
      note.fix && change(source, note.fix).innerHTML,
      note.after,
      note.faults,
    ];
    const key = JSON.stringify([source.slice(note.start, note.end), note.message, heading(note), open]);
    return Object.assign(spare.get(key)?.shift() ?? card(about, note, isCurrent), { key, note });
  });
  const turn = (to, label) =>
    Object.assign(spare.get(label)?.[0] ?? h("li", { className: "note more" }, label), {
      key: label,
      note: notes[to],
    });
  if (first) cards.unshift(turn(first - 1, `${first} earlier`));
  const rest = notes.length - first - PAGE;
  if (rest > 0) cards.push(turn(first + PAGE, `${rest} more`));
  for (const old of [...list.children]) if (!cards.includes(old)) old.remove();
  cards.forEach((each, n) => list.children[n] === each || list.insertBefore(each, list.children[n]));
  list.tabIndex = 0;
  if (hadFocus && !list.contains(document.activeElement)) list.focus({ preventScroll: true });
}

/** Scroll the panel, never the page, to the current note. */
export function revealNote(list) {
  const [view, open] = [list.parentElement, list.querySelector(".current")];
  if (!open) return;
  const [frame, box] = [view.getBoundingClientRect(), open.getBoundingClientRect()];
  if (box.top < frame.top || box.bottom > frame.bottom) view.scrollTop += box.top - frame.top - 60;
}

export function drawPassage(place, passage) {
  place.hidden = !passage;
  if (!passage) return;
  const [before, own, after] = passage.context ?? [];
  const title = passage.verdict === "unchecked" ? "Not checked. The closest passage" : passage.verdict;
  place.replaceChildren(
    h("p", {}, h("strong", {}, own ? title : "No passage in the sources is close.")),
    h("small", {}, passage.where),
    own ? h("blockquote", {}, `${before} `, h("mark", {}, own), ` ${after}`) : "",
  );
}
