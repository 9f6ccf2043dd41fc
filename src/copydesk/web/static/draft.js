// The draft on the Evaluate page: its text, what was dismissed, and the way back.
// Every position here counts UTF-16 units, as a text area does.

import { keep } from "./storage.js";

const MOST_STEPS = 200;
const TYPING_PAUSE = 1000;

export const BLANK = {
  name: "untitled.md",
  format: "markdown",
  source: "",
  file: null, // The id of the file that it was opened from.
  dismissed: [],
  judged: [], // A model's notes, which cannot be had again for free.
};

/** The one stretch that differs between two texts. `caret` settles where, in a run of like letters. */
export function difference(before, after, caret = 0) {
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  const longestTail = Math.min(shorter, after.length - caret);
  while (tail < longestTail && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  let start = 0;
  while (start < shorter - tail && before[start] === after[start]) start++;
  return { start, end: before.length - tail, replacement: after.slice(start, after.length - tail) };
}

function movedRange(range, { start, end, replacement }) {
  if (range.end <= start) return range;
  if (range.start < end) return null;
  const growth = replacement.length - (end - start);
  return { ...range, start: range.start + growth, end: range.end + growth };
}

/** Notes as they lie after an edit. One that the edit touches is gone, and so is such a fix. */
export function moved(notes, edit) {
  return notes.flatMap((note) => {
    const kept = movedRange(note, edit);
    return kept ? [{ ...kept, fix: note.fix && movedRange(note.fix, edit) }] : [];
  });
}

export class Draft {
  #undo = [];
  #redo = [];
  #typedAt = 0;

  /** `notes` are the server's latest. They move with the text until the next arrive. */
  constructor(state, onChange) {
    this.state = { ...BLANK, ...state, notes: [] };
    this.onChange = onChange;
  }

  get canUndo() {
    return this.#undo.length > 0;
  }

  get canRedo() {
    return this.#redo.length > 0;
  }

  get forServer() {
    const { name, format, source } = this.state;
    return { name: name || BLANK.name, format, source };
  }

  get allNotes() {
    return [...this.state.notes, ...this.state.judged].sort(
      (a, b) => a.start - b.start || a.end - b.end,
    );
  }

  get openNotes() {
    const dismissed = new Set(this.state.dismissed.map(identity));
    return this.allNotes.filter((note) => !dismissed.has(identity(note)));
  }

  /** Change the state as one step that can be undone. */
  step(change) {
    this.#remember();
    this.#typedAt = 0;
    this.set(change);
  }

  set(change) {
    this.state = { ...this.state, ...change };
    if (Object.keys(change).some((key) => key !== "notes"))
      keep("draft", { ...this.state, notes: [] });
    this.onChange();
  }

  typed(source, caret) {
    const edit = difference(this.state.source, source, caret);
    const isKeystroke = edit.replacement.length + edit.end - edit.start <= 2;
    if (!isKeystroke || Date.now() - this.#typedAt > TYPING_PAUSE) this.#remember();
    this.#typedAt = isKeystroke ? Date.now() : 0;
    this.set(edited(this.state, edit));
  }

  /** Make the fixes of these notes, and count those made: of two that overlap, one waits. */
  accept(notes) {
    let [state, limit, count] = [this.state, Infinity, 0];
    for (const note of notes.toSorted((a, b) => b.fix.start - a.fix.start)) {
      if (note.fix.end > limit) continue;
      const without = (list) => list.filter((each) => identity(each) !== identity(note));
      state = edited(
        { ...state, notes: without(state.notes), judged: without(state.judged) },
        note.fix,
      );
      [limit, count] = [note.fix.start, count + 1];
    }
    this.step(state);
    return count;
  }

  dismiss({ rule, start, end }) {
    this.step({ dismissed: [...this.state.dismissed, { rule, start, end }] });
  }

  /** Take up a state that is stored already. Storing it again would echo between tabs. */
  adopt(state) {
    this.#remember();
    const same = state.source === this.state.source;
    this.state = { ...state, notes: same ? this.state.notes : [] };
    this.onChange();
  }

  undo() {
    this.#travel(this.#undo, this.#redo);
  }

  redo() {
    this.#travel(this.#redo, this.#undo);
  }

  #remember() {
    this.#undo = [...this.#undo.slice(1 - MOST_STEPS), this.state];
    this.#redo = [];
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.state);
    this.#typedAt = 0;
    this.set(from.pop());
  }
}

export const identity = (note) => `${note.start} ${note.end} ${note.rule}`;

function edited(state, edit) {
  return {
    ...state,
    source: state.source.slice(0, edit.start) + edit.replacement + state.source.slice(edit.end),
    notes: moved(state.notes, edit),
    judged: moved(state.judged, edit),
    dismissed: moved(state.dismissed, edit),
  };
}
