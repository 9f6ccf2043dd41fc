// The editor. The browser may not change its text: each input becomes an edit of the source, and
// the lines that it touches are drawn again. Only composition cannot be stopped, and is read back.

import { describe, element } from "./lines.js";

const letters = new Intl.Segmenter();

/** The one stretch that differs between two texts. */
function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (tail < shorter - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start, end: before.length - tail, replacement: after.slice(start, after.length - tail) };
}

export class Editor {
  #source = "";
  #starts = [0];
  #lines = [];
  #composing = null;
  /** The last selection in the text. It outlasts a visit to the panel. */
  selection = { start: 0, end: 0 };

  /** `on.edit(edit)` must come back through `draw`. */
  constructor(root, on) {
    Object.assign(this, { root, on });
    root.addEventListener("beforeinput", (event) => this.#input(event));
    root.addEventListener("compositionstart", () => (this.#composing = this.#selected()));
    root.addEventListener("compositionend", () => this.#readBack());
    root.addEventListener("input", (event) => event.isComposing || this.#readBack());
    root.addEventListener("dragstart", (event) => event.preventDefault());
    for (const type of ["copy", "cut"]) root.addEventListener(type, (event) => this.#copy(event));
    document.addEventListener("selectionchange", () => {
      if (this.#composing || !this.#hasFocus) return;
      this.selection = this.#selected();
      on.select();
    });
  }

  get #hasFocus() {
    return document.activeElement === this.root;
  }

  /** Draw `source`, or its lines `within` a range, under the ranges `reaching(from, to)` them. */
  draw(source, reaching, within = null) {
    if (this.#composing && source === this.#source) return;
    let selection = this.#hasFocus && !this.#composing ? this.#selected() : this.selection;
    const { anchorNode, anchorOffset } = getSelection();
    if (this.#hasFocus && anchorNode && this.#offset(anchorNode, anchorOffset) > selection.start)
      selection = { ...selection, isBackward: true };
    if (source !== this.#source) {
      const edit = within ? null : difference(this.#source, source);
      const at = within?.end ?? edit.start + edit.replacement.length;
      selection = { start: at, end: at };
      this.#source = source;
      this.#starts = [0];
      for (let at = -1; (at = source.indexOf("\n", at + 1)) >= 0; ) this.#starts.push(at + 1);
    }
    const [first, last] = within
      ? [this.#lineAt(within.start), this.#lineAt(within.end)]
      : [0, this.#starts.length - 1];
    const isRedrawn = this.#replace(first, this.#described(first, last, reaching));
    this.selection = selection;
    if (isRedrawn && this.#hasFocus) this.#place(selection);
  }

  caret() {
    return this.#selected().start;
  }

  select(range) {
    this.root.focus({ preventScroll: true });
    this.#place((this.selection = { start: range.start, end: range.end }));
  }

  /** Scroll the page, if need be, until the text at `offset` lies between these heights. */
  reveal(offset, low = innerHeight * 0.6, to = innerHeight * 0.25) {
    const range = new Range();
    range.setStart(...this.#point(offset));
    const box = range.getClientRects()[0] ?? this.#lines[this.#lineAt(offset)].getBoundingClientRect();
    if (box.top < 70 || box.bottom > low) scrollBy({ top: box.top - to });
  }

  /** The text on the screen, with this many screens above and below it. */
  around(screens) {
    const lineFrom = (height) => {
      let [low, high] = [0, this.#lines.length - 1];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (this.#lines[middle].getBoundingClientRect().bottom < height) low = middle + 1;
        else high = middle;
      }
      return low;
    };
    const [first, last] = [-screens, 1 + screens].map((each) => lineFrom(each * innerHeight));
    return { start: this.#starts[first], end: this.#endOf(last) };
  }

  #described(first, last, reaching) {
    const byLine = Array.from({ length: last - first + 1 }, () => []);
    for (const range of reaching(this.#starts[first], this.#endOf(last))) {
      const stop = Math.min(last, this.#lineAt(range.end));
      for (let line = Math.max(first, this.#lineAt(range.start)); line <= stop; line++)
        byLine[line - first].push(range);
    }
    return byLine.map((own, index) => {
      const start = this.#starts[first + index];
      return describe(this.#source.slice(start, this.#endOf(first + index)), start, own);
    });
  }

  /** Lines that look the same stay, so that the browser need not lay them out again. */
  #replace(first, wanted) {
    const count = wanted.length - (this.#starts.length - this.#lines.length);
    const old = this.#lines.slice(first, first + count);
    const spare = Map.groupBy(old.toReversed(), (line) => line.key);
    const lines = wanted.map((each) => {
      const key = JSON.stringify(each);
      return spare.get(key)?.pop() ?? Object.assign(element(each), { key });
    });
    if (lines.length === old.length && lines.every((line, n) => line === old[n])) return false;
    for (const line of [...spare.values()].flat()) line.remove();
    let next = this.#lines[first + count] ?? null;
    for (const line of lines.toReversed()) {
      if (!line.isConnected || line.nextSibling !== next) this.root.insertBefore(line, next);
      next = line;
    }
    this.#lines = this.#lines.slice(0, first).concat(lines, this.#lines.slice(first + count));
    return true;
  }

  #endOf(line) {
    return (this.#starts[line + 1] ?? this.#source.length + 1) - 1;
  }

  #lineAt(offset) {
    let [low, high] = [0, this.#starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  #offset(node, at) {
    if (node === this.root) return this.#starts[at] ?? this.#source.length;
    let line = node;
    while (line && line.parentNode !== this.root) line = line.parentNode;
    const number = this.#lines.indexOf(line);
    if (number < 0) return this.selection.start;
    const before = new Range();
    before.setStart(line, 0);
    before.setEnd(node, at);
    return this.#starts[number] + before.toString().length;
  }

  #point(offset) {
    const number = this.#lineAt(offset);
    const walker = document.createTreeWalker(this.#lines[number], NodeFilter.SHOW_TEXT);
    for (let left = offset - this.#starts[number]; walker.nextNode(); ) {
      if (left <= walker.currentNode.length) return [walker.currentNode, left];
      left -= walker.currentNode.length;
    }
    return [this.#lines[number], 0];
  }

  #range({ startContainer, startOffset, endContainer, endOffset }) {
    const start = this.#offset(startContainer, startOffset);
    return { start, end: Math.max(start, this.#offset(endContainer, endOffset)) };
  }

  #selected() {
    return getSelection().rangeCount ? this.#range(getSelection().getRangeAt(0)) : this.selection;
  }

  #place({ start, end, isBackward }) {
    const [from, to] = isBackward ? [end, start] : [start, end];
    getSelection().setBaseAndExtent(...this.#point(from), ...this.#point(to));
  }

  #input(event) {
    const type = event.inputType;
    if (event.isComposing || !event.cancelable) return;
    event.preventDefault();
    if (type.startsWith("history")) return this.on[type === "historyUndo" ? "undo" : "redo"]();
    const [target] = event.getTargetRanges();
    let range = this.#selected();
    if (range.start === range.end && /^deleteContent./.test(type))
      range = this.#letter(range.start, type.endsWith("Backward"));
    else if (target && (range.start === range.end || type === "insertReplacementText"))
      range = /^delete|Replacement|Drop/.test(type) ? this.#range(target) : range;
    const text = /Paragraph|LineBreak/.test(type)
      ? "\n"
      : (event.data ?? event.dataTransfer?.getData("text/plain") ?? "");
    if (type.startsWith("delete") || (type.startsWith("insert") && text)) this.#edit(range, text);
  }

  /** The whole letter beside the caret, which may be many units, as an emoji is. */
  #letter(at, backward) {
    const from = this.#starts[this.#lineAt(Math.max(0, at - 1))];
    const near = letters.segment(this.#source.slice(from, at + 64));
    const found = near.containing(at - from - Number(backward));
    if (!found) return { start: at, end: at };
    return { start: from + found.index, end: from + found.index + found.segment.length };
  }

  #edit(range, text) {
    if (range.start === range.end && !text) return;
    const replacement = text.replace(/\r\n?/g, "\n").replaceAll("\ufeff", "").toWellFormed();
    this.on.edit({ ...range, replacement });
    const caret = range.start + replacement.length;
    if (this.selection.start !== caret) this.select({ start: caret, end: caret });
    this.reveal(this.selection.end, innerHeight - 70, innerHeight * 0.5);
  }

  #copy(event) {
    const range = this.#selected();
    if (range.start === range.end) return;
    event.preventDefault();
    event.clipboardData.setData("text/plain", this.#source.slice(range.start, range.end));
    if (event.type === "cut") this.#edit(range, "");
  }

  /** The browser has changed the elements itself. Take its text, and trust none of them. */
  #readBack() {
    const text = [...this.root.childNodes].map((line) => line.textContent).join("\n");
    const edit = difference(this.#source, text);
    const caret = this.#composing && this.#selected();
    const isOneLine = this.root.childNodes.length === this.#lines.length;
    const line = this.#lines[this.#lineAt(edit.start)];
    if (isOneLine && line.isConnected) line.key = null;
    else {
      this.root.replaceChildren();
      this.#lines = [];
    }
    this.#composing = null;
    this.on.edit(edit, { redraw: true });
    if (caret && isOneLine) this.#place((this.selection = caret));
  }
}
