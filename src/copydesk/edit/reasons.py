"""Why a suggestion was made, from what the checks found in the passage and no longer find."""

from __future__ import annotations

from collections.abc import Iterable

from copydesk import text
from copydesk.revise.proposals import Proposal, after_of, before_of
from copydesk.text import Document, Finding

_FAMILIES = {
    "residue": "Left over from a chat",
    "reasoning": "Left over from a chat",
    "stock": "Stock wording",
    "vocabulary": "Stock wording",
    "puffery": "Puffery",
    "throat-clearing": "Throat-clearing",
    "connective": "Throat-clearing",
    "closer": "A stock ending",
    "wordiness": "Wordy",
    "hedging": "Hedging",
    "contrast": "A staged contrast",
    "triad": "A reflex three",
    "participle": "A tacked-on comment",
    "flourish": "A flourish",
    "formatting": "Chatbot formatting",
    "punctuation": "Heavy punctuation",
    "rhythm": "Monotonous rhythm",
}
_MOST_KINDS, _MOST_QUOTES, _LONGEST_QUOTE = 3, 2, 40


def why(draft: Document, proposal: Proposal, findings: Iterable[Finding], otherwise: str) -> str:
    before, after = before_of(draft, proposal), after_of(draft, proposal)
    kinds: dict[str, dict[str, None]] = {}
    others: list[str] = []
    for each in findings:
        if not any(edit.span.overlaps(each.span) for edit in proposal):
            continue
        quote, family = draft.quote(each.span), each.rule.partition(".")[0]
        if family != "formatting" and text.fold(quote) in text.fold(after):
            continue
        if family not in _FAMILIES:
            others.append(text.split_sentences(each.message)[0])
            continue
        quotes = kinds.setdefault(_FAMILIES[family], {})
        if len(quote) <= _LONGEST_QUOTE:
            quotes[f"“{' '.join(quote.split())}”"] = None
    if after and before.count("**") > after.count("**"):
        kinds.setdefault(_FAMILIES["formatting"], {})
    said = [
        f"{kind}: {', '.join(list(quotes)[:_MOST_QUOTES])}." if quotes else f"{kind}."
        for kind, quotes in kinds.items()
    ]
    said = (said or list(dict.fromkeys(others))[:1])[:_MOST_KINDS]
    return " ".join(filter(None, [_shape(proposal, before, after), *said])) or otherwise


def _shape(proposal: Proposal, before: str, after: str) -> str:
    if not (before and after):
        return "Cut." if before else "Added."
    if len(proposal) > 1:
        return (
            "Moved." if any(e.span.start == e.span.end for e in proposal) else "Brought together."
        )
    if text.words(before) == text.words(after):
        return "Punctuation and formatting only."
    return ""
