"""Functions that find what no phrase or pattern can describe, by the names that rules use."""

from collections.abc import Callable, Iterable

from copydesk.lint.detectors import clauses, layout, residue, rhythm
from copydesk.lint.passage import Hit

DETECTORS: dict[str, Callable[..., Iterable[Hit]]] = {
    "bold-lead-ins": layout.bold_lead_ins,
    "citation-tokens": residue.citation_tokens,
    "comma-chains": clauses.comma_chains,
    "dashes": clauses.dashes,
    "emoji-lead-ins": layout.emoji_lead_ins,
    "even-paragraphs": rhythm.even_paragraphs,
    "even-sentences": rhythm.even_sentences,
    "fragment-questions": rhythm.fragment_questions,
    "long-sentences": rhythm.long_sentences,
    "reasoning-tags": residue.reasoning_tags,
    "repeated-openers": rhythm.repeated_openers,
    "repeated-paragraph-openers": rhythm.repeated_paragraph_openers,
    "staccato": rhythm.staccato,
    "trailing-participles": clauses.trailing_participles,
    "triads": clauses.triads,
}
