// The draft on the desk: its text, what was found in it, and the way back.
// Every position here counts UTF-16 units, as a browser does.

const MOST_STEPS = 200;
const TYPING_PAUSE = 1000;

export const NOTHING = { notes: [], suggestions: [], looks: [], passages: [] };
export const identity = (note) => (note.edits ? note.rule : `${note.start} ${note.end} ${note.rule}`);

const growth = ({ start, end, replacement }) => replacement.length - (end - start);

/** A range as it lies after an edit, or null if the edit touches it. */
function moved(range, edit) {
  if (range.end <= edit.start) return range;
  if (range.start < edit.end) return null;
  return { ...range, start: range.start + growth(edit), end: range.end + growth(edit) };
}

/** The same, but a range that is typed in grows or shrinks. */
function stretched(range, edit) {
  const clear = moved(range, edit);
  if (clear) return clear;
  const typedTo = edit.start + edit.replacement.length;
  const start = range.start <= edit.start ? range.start : typedTo;
  const end = range.end >= edit.end ? range.end + growth(edit) : edit.start;
  return start < end ? { ...range, start, end } : null;
}

const all = (ranges, move) => ranges.map(move).filter(Boolean);

function edited({ work, found }, edit) {
  const note = (each) => {
    const kept = moved(each, edit);
    return kept && each.fix ? { ...kept, fix: moved(each.fix, edit) } : kept;
  };
  const suggestion = (each) => {
    const kept = stretched(each, edit);
    const edits = each.edits.map((change) => moved(change, edit));
    return kept && { ...kept, edits: edits.includes(null) ? [] : edits };
  };
  return {
    work: {
      ...work,
      source: work.source.slice(0, edit.start) + edit.replacement + work.source.slice(edit.end),
      dismissed: all(work.dismissed, (each) => moved(each, edit)),
    },
    found: {
      notes: all(found.notes, note),
      suggestions: all(found.suggestions, suggestion),
      looks: all(found.looks, (each) => stretched(each, edit)),
      passages: all(found.passages, (each) => moved(each, edit)),
    },
  };
}

/** `work` is what the server keeps. `found` is its last reply, which moves with the text. */
export class Draft extends EventTarget {
  #undo = [];
  #redo = [];
  #typedAt = 0;
  work = { source: "", rounds: [], dismissed: [], flags: [] };
  found = NOTHING;

  get canUndo() {
    return this.#undo.length > 0;
  }

  get canRedo() {
    return this.#redo.length > 0;
  }

  get round() {
    return this.work.rounds.at(-1);
  }

  /** Suggestions, and the notes that are not dismissed, in the order of the text. */
  get open() {
    const dismissed = new Set(this.work.dismissed.map(identity));
    const left = new Set(this.round?.left);
    return [
      ...this.found.suggestions.filter((each) => !left.has(each.id)),
      ...this.found.notes.filter((each) => !dismissed.has(identity(each))),
    ].sort((a, b) => a.start - b.start);
  }

  /** Begin on another text, with nothing to undo. */
  start(work) {
    [this.#undo, this.#redo] = [[], []];
    this.#become({ work, found: NOTHING });
  }

  /** Change the work, with no step to undo. */
  set(change) {
    this.#become({ work: { ...this.work, ...change }, found: this.found });
  }

  show(found) {
    this.#become({ work: this.work, found: { ...this.found, ...found } });
  }

  /** One step that can be undone: `edits` in the order of the text, then the rest. */
  step({ edits = [], found = {}, ...change }) {
    this.#remember();
    const next = edits.reduceRight(edited, this);
    this.#become({ work: { ...next.work, ...change }, found: { ...next.found, ...found } });
  }

  typed(edit) {
    const isKeystroke = edit.replacement.length + edit.end - edit.start <= 2;
    if (!isKeystroke || Date.now() - this.#typedAt > TYPING_PAUSE) this.#remember();
    this.#typedAt = isKeystroke ? Date.now() : 0;
    this.#become(edited(this, edit), edit);
  }

  /** Make the fixes of these notes, and count those made: of two that overlap, one waits. */
  accept(notes) {
    const edits = [];
    for (const { fix } of notes.toSorted((a, b) => a.fix.start - b.fix.start))
      if (fix.start >= (edits.at(-1)?.end ?? 0)) edits.push(fix);
    const settled = new Set(notes);
    const { found } = this;
    const rest = { ...found, notes: found.notes.filter((each) => !settled.has(each)) };
    this.step({ edits, found: edits.reduceRight(edited, { work: this.work, found: rest }).found });
    return edits.length;
  }

  dismiss({ rule, start, end, flags }) {
    // The critic's flags are dismissed in the project, and then are not found again.
    if (!flags) return this.step({ dismissed: [...this.work.dismissed, { rule, start, end }] });
    const notes = this.found.notes.filter((each) => each.flags !== flags);
    this.step({ flags: [...this.work.flags, ...flags], found: { notes } });
  }

  leave(suggestions) {
    const left = [...this.round.left, ...suggestions.map((each) => each.id)];
    this.step({ rounds: this.work.rounds.with(-1, { ...this.round, left }) });
  }

  undo() {
    this.#travel(this.#undo, this.#redo);
  }

  redo() {
    this.#travel(this.#redo, this.#undo);
  }

  #remember() {
    this.#undo = [...this.#undo.slice(1 - MOST_STEPS), { work: this.work, found: this.found }];
    [this.#redo, this.#typedAt] = [[], 0];
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push({ work: this.work, found: this.found });
    this.#typedAt = 0;
    const { work, found } = from.pop();
    this.#become({ work: { ...work, name: this.work.name }, found });
  }

  #become({ work, found }, typed = null) {
    const detail = { typed, worked: work !== this.work };
    Object.assign(this, { work, found });
    this.dispatchEvent(new CustomEvent("change", { detail }));
  }
}
