// One line of the draft as elements. Its text nodes spell exactly its source: whatever else shows,
// such as a suggestion's new words or a footnote's number, is drawn by the stylesheet.

import { h } from "../dom.js";

const length = (range) => range.end - range.start;
export const shortest = (ranges) =>
  ranges.reduce((best, each) => (length(each) < length(best) ? each : best), ranges[0]);

/** What to draw for the line `text`, which starts at `from`, under the `ranges` that reach it. */
export function describe(text, from, ranges) {
  const to = from + text.length;
  const own = ranges.find((each) => each.whole_line);
  const inline = ranges.filter((each) => !each.whole_line);
  const isRow = own?.kind.startsWith("row");
  const bars = isRow ? [...text.matchAll(/(?<!\\)\|/g)].map((each) => from + each.index) : [];
  const ends = inline.flatMap((each) => [each.start, each.end]).filter((at) => from < at && at < to);
  const cuts = [...new Set([from, to, ...bars, ...ends])].sort((a, b) => a - b);
  const cells = [[]];
  cuts.forEach((start, index) => {
    for (const each of inline)
      if (each.label && each.start === start) cells.at(-1).push(["", each.kind, each.label]);
    if (start === to) return;
    if (bars.slice(1, -1).includes(start)) cells.push([]);
    const end = cuts[index + 1];
    const over = inline.filter((each) => each.start <= start && end <= each.end);
    const note = shortest(over.filter((each) => each.level));
    const kinds = [note && `mark ${note.level}`, ...over.map((each) => each.kind)];
    cells.at(-1).push([text.slice(start - from, end - from), kinds.filter(Boolean).join(" ")]);
  });
  return { kind: own?.kind ?? "", label: own?.label, columns: own?.columns, isRow, cells };
}

function piece([text, className, label]) {
  if (!className) return text;
  const element = h(className.startsWith("mark ") ? "mark" : "span", { className }, text);
  if (label) element.dataset.label = label;
  return element;
}

export function element({ kind, label, columns, isRow, cells }) {
  const parts = cells.map((cell) => cell.map(piece));
  const children = isRow ? parts.map((each) => h("span", { className: "column" }, each)) : parts[0];
  const line = h("div", { className: kind }, children);
  if (!line.textContent) line.append(h("br"));
  if (label) line.dataset.label = label;
  if (columns) line.style.setProperty("--columns", columns);
  return line;
}
