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
    if (!active.length) return text;
    const className = `mark ${shortest(active).level}${active.includes(current) ? " current" : ""}`;
    return h("mark", { className }, text);
  });
}

export function shortest(notes) {
  return notes.reduce((best, note) => (length(note) < length(best) ? note : best), notes[0]);
}

export function drawMarks(layer, source, notes, current) {
  const content = new DocumentFragment();
  for (const piece of pieces(source, notes, current)) content.append(piece);
  content.append("\n"); // A text area shows a last, empty line.
  layer.replaceChildren(content);
}

/** Scroll the page, if need be, until the text at `offset` is in view. */
export function reveal(layer, offset) {
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && offset >= walker.currentNode.length) offset -= walker.currentNode.length;
  if (offset >= (walker.currentNode.length ?? 0)) return;
  const range = new Range();
  range.setStart(walker.currentNode, offset);
  range.setEnd(walker.currentNode, offset + 1);
  const { top } = range.getBoundingClientRect();
  if (top < 70 || top > innerHeight * 0.6) scrollBy({ top: top - innerHeight * 0.3 });
}
