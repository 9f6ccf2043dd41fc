// Highlights. They are drawn on a copy of the text that lies exactly under the text area.

import { h } from "./dom.js";

const length = (note) => note.end - note.start;

/** The text in pieces, each under the shortest note that covers it. */
function pieces(source, notes, current) {
  const cuts = [...new Set([0, source.length, ...notes.flatMap((note) => [note.start, note.end])])];
  cuts.sort((a, b) => a - b);
  let [active, next] = [[], 0];
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index];
    while (notes[next]?.start <= start) active.push(notes[next++]);
    active = active.filter((note) => note.end > start);
    const text = source.slice(start, end);
    if (!active.length) return { text };
    const className = `mark ${shortest(active).level}${active.includes(current) ? " current" : ""}`;
    return { text, className };
  });
}

export function shortest(notes) {
  return notes.reduce((best, note) => (length(note) < length(best) ? note : best), notes[0]);
}

/** Each line keeps its line end, the last too, since a text area shows a last, empty line. */
function inLines(all) {
  const lines = [[]];
  for (const { text, className } of [...all, { text: "\n" }]) {
    for (const part of text.split(/(?<=\n)/)) {
      lines.at(-1).push({ text: part, className });
      if (part.endsWith("\n")) lines.push([]);
    }
  }
  return lines.slice(0, -1).map((parts) => ({ parts, key: JSON.stringify(parts) }));
}

/** Only the lines that differ are drawn again, so a keystroke does not lay out the whole draft. */
export function drawMarks(layer, source, notes, current) {
  const [lines, drawn] = [inLines(pieces(source, notes, current)), [...layer.children]];
  const shared = Math.min(lines.length, drawn.length);
  let [head, tail] = [0, 0];
  while (head < shared && drawn[head].key === lines[head].key) head++;
  while (head + tail < shared && drawn.at(-1 - tail).key === lines.at(-1 - tail).key) tail++;
  const fresh = new DocumentFragment();
  const piece = ({ text, className }) => (className ? h("mark", { className }, text) : text);
  for (const { parts, key } of lines.slice(head, lines.length - tail)) {
    fresh.append(h("div", { key }, parts.map(piece)));
  }
  for (const line of drawn.slice(head, drawn.length - tail)) line.remove();
  layer.insertBefore(fresh, drawn[drawn.length - tail] ?? null);
}

/** Scroll the page, if need be, until the text at `offset` is in view. */
export function reveal(layer, offset) {
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && offset >= walker.currentNode.length)
    offset -= walker.currentNode.length;
  if (offset >= (walker.currentNode.length ?? 0)) return;
  const range = new Range();
  range.setStart(walker.currentNode, offset);
  range.setEnd(walker.currentNode, offset + 1);
  const { top } = range.getBoundingClientRect();
  if (top < 70 || top > innerHeight * 0.6) scrollBy({ top: top - innerHeight * 0.3 });
}
