"""Functions that find what no phrase or pattern can describe, by the names that rules use."""

from collections.abc import Callable, Iterable

from copydesk.lint.detectors import clauses, layout, proofreading, residue, rhythm
from copydesk.lint.passage import Hit

DETECTORS: dict[str, Callable[..., Iterable[Hit]]] = {
    "bold-lead-ins": layout.bold_lead_ins,
    "bold-phrases": layout.bold_phrases,
    "citation-tokens": residue.citation_tokens,
    "closing-questions": rhythm.closing_questions,
    "colon-reveals": clauses.colon_reveals,
    "comma-chains": clauses.comma_chains,
    "dashes": clauses.dashes,
    "doubled-words": proofreading.doubled_words,
    "emoji-lead-ins": layout.emoji_lead_ins,
    "entity-markers": residue.entity_markers,
    "even-paragraphs": rhythm.even_paragraphs,
    "even-sentences": rhythm.even_sentences,
    "fragment-lists": layout.fragment_lists,
    "fragment-questions": rhythm.fragment_questions,
    "grammar": proofreading.grammar,
    "label-dashes": clauses.label_dashes,
    "labelled-headings": layout.labelled_headings,
    "long-sentences": rhythm.long_sentences,
    "reasoning-tags": residue.reasoning_tags,
    "repeated-openers": rhythm.repeated_openers,
    "repeated-paragraph-openers": rhythm.repeated_paragraph_openers,
    "ruled-headings": layout.ruled_headings,
    "signs-for-words": clauses.signs_for_words,
    "slash-pairs": clauses.slash_pairs,
    "staccato": rhythm.staccato,
    "tracking-links": residue.tracking_links,
    "trailing-participles": clauses.trailing_participles,
    "triads": clauses.triads,
    "vale": proofreading.vale,
}
