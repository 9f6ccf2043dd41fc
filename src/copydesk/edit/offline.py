"""What can be mended with no model: the safe fixes, and what a chat left behind."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from copydesk import lint, text
from copydesk.revise.proposals import splice, units_of
from copydesk.text import Document, Edit, Finding, Sentence, Span

_HANDOVER = re.compile(r"(?:here['’]s|here (?:is|are)|below is)\b.*[:.]$", re.I)
_RULE = re.compile(r"[-*_ ]{3,}")


def mended(draft: Document, linter: lint.Linter) -> Document:
    spans = residue(draft, linter.check(draft).findings)
    units = units_of(draft)
    edits = []
    for unit in units:
        cuts = [_with_space(draft, span) for span in spans if unit.span.contains(span)]
        if cuts:
            left = draft.quote(unit.span)
            for start, end in reversed(cuts):
                left = left[: start - unit.span.start] + left[end - unit.span.start :]
            says_more = text.parse(left, draft.format).prose.strip()
            edits.append(Edit(unit.span, left.rstrip() if says_more else ""))
    # A chat sets its answer off from its remarks with rules, which go when the remarks do.
    for outer, inner in (units[:2], units[:-3:-1]) if len(units) > 2 else ():
        if Edit(outer.span, "") in edits and _RULE.fullmatch(draft.quote(inner.span)):
            edits.append(Edit(inner.span, ""))
    source = splice(draft, [tuple(set(edits))]).source
    return lint.fix(text.reparse(draft, source), linter).report.document


def residue(draft: Document, findings: Iterable[Finding]) -> list[Span]:
    """What was said to the person who asked for the text, and not to its reader. In order."""
    found = [f for f in findings if f.rule.startswith("residue.") and not draft.is_locked(f.span)]
    tokens = [each.span for each in found if each.rule == "residue.citation-token"]
    ranges: set[tuple[int, int]] = set()
    for finding in found:
        start, end = draft.prose_range(finding.span)
        at_an_end = draft.block_at(start) in (0, len(draft.blocks) - 1)
        # A letter may mean its courtesies, but they come before its signature.
        if finding.span in tokens or (finding.rule == "residue.pleasantry" and not at_an_end):
            continue
        touched = [n for n, s in enumerate(draft.sentences) if s.start < end and start < s.end]
        after = draft.sentences[touched[-1] + 1 : touched[-1] + 2] if touched else ()
        sentences = [draft.sentences[n] for n in touched]
        sentences += [s for s in after if not s.block and _HANDOVER.match(s.text)]
        ranges.update(_empty_parts(sentences, finding.rule, at_an_end))
    spans = [draft.span(*each) for each in ranges if draft.edit(*each, "")]
    return sorted([*spans, *(t for t in tokens if not any(map(t.overlaps, spans)))])


def _empty_parts(
    sentences: Iterable[Sentence], rule: str, at_an_end: bool
) -> Iterator[tuple[int, int]]:
    """A sentence may go on from its residue to something that the reader needs."""
    for each in sentences:
        if rule == "residue.assistant":
            if re.search(r"\bI (?:can(?:not|['’]t)|do(?: not|n['’]t))", each.text) and not (
                re.search(r"\d|\bbut\b|;", each.text)
            ):
                yield each.start, each.end
        elif (colon := each.text.find(": ")) >= 0:
            yield each.start, each.start + colon + 1
        elif at_an_end or not re.search(r"\d", each.text):
            yield each.start, each.end


def _with_space(draft: Document, span: Span) -> Span:
    source = draft.source
    if source[span.end : span.end + 1] == " ":
        return Span(span.start, span.end + (not source[span.start - 1 : span.start].strip()))
    closing = source[span.end : span.end + 1] in tuple(".,;:")
    return Span(span.start - (closing and source[span.start - 1 : span.start] == " "), span.end)
