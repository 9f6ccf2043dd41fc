"""What the linter would have an editor cut. Cutting it must not count as losing a fact."""

from __future__ import annotations

from collections.abc import Iterator

from copydesk import lint
from copydesk.text import Document

# Rule families, by how much of the text may go when one of their findings is mended.
_REACHES = {
    "sentence": ("residue", "reasoning", "closer", "throat-clearing.signpost"),
    "clause": ("participle.commentary", "puffery.significance", "throat-clearing.scene-setting"),
    "phrase": ("stock", "throat-clearing", "puffery", "connective", "flourish.self-answer"),
    "words": ("contrast", "vocabulary", "hedging", "triad", "wordiness"),
}


def find_tells(document: Document) -> Iterator[tuple[int, int, str]]:
    """The prose range and reach of each. Beyond “words”, its markers and names are empty too."""
    for finding in lint.check(document).findings:
        reaches = [reach for reach, rules in _REACHES.items() if finding.rule.startswith(rules)]
        if reaches:
            yield *document.prose_range(finding.span), reaches[0]
