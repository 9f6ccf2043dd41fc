"""What the linter would have an editor cut. Cutting it must not count as losing a fact."""

from __future__ import annotations

from typing import NamedTuple

from copydesk import lint
from copydesk.text import Document, Span

# Rule families, by how much of the text may go when one of their findings is mended.
_WHOLE_SENTENCE = ("residue", "reasoning", "closer", "throat-clearing.signpost")
_REST_OF_CLAUSE = ("participle.commentary", "puffery.significance", "throat-clearing.scene-setting")
_PHRASE = ("stock", "throat-clearing", "puffery", "connective", "flourish.self-answer", "wordiness")
_WORDS_ONLY = ("contrast", "vocabulary", "hedging", "triad")


class Tell(NamedTuple):
    span: Span
    reach: str
    """“sentence”, “clause” or “phrase”."""
    idle: bool
    """Whether its negations, hedges and names are empty too, as in “cannot be overstated”."""


def find_tells(document: Document) -> list[Tell]:
    tells = []
    for finding in lint.check(document).findings:
        if finding.rule.startswith(_WHOLE_SENTENCE):
            tells.append(Tell(finding.span, "sentence", idle=True))
        elif finding.rule.startswith(_REST_OF_CLAUSE):
            tells.append(Tell(finding.span, "clause", idle=True))
        elif finding.rule.startswith((*_PHRASE, *_WORDS_ONLY)):
            idle = not finding.rule.startswith((*_WORDS_ONLY, "wordiness"))
            tells.append(Tell(finding.span, "phrase", idle))
    return tells
