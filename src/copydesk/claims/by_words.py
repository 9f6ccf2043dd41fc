"""The verdicts that words alone can prove. Every other claim is left unchecked."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from copydesk import facts
from copydesk.claims.passages import Found
from copydesk.claims.results import Claim, Excerpt, Verdict
from copydesk.sources.passages import SourceFile, SourcePassage

_SHOWN = 3
_LITERAL = ("figure", "date", "name", "abbreviation", "misquote")


def check_by_words(claim: Claim, found: Found) -> Claim:
    def given(verdict: Verdict, reason: str, *grounds: SourcePassage) -> Claim:
        passages = dict.fromkeys((*grounds, *found.first[:_SHOWN], *found.elsewhere[:1]))
        return replace(
            claim, verdict=verdict, reason=reason, passages=tuple(map(Excerpt, passages))
        )

    return given("unchecked", "Words alone cannot settle it.")


def changed_values(claim: Claim, passages: Sequence[SourcePassage]) -> list[facts.Problem]:
    """The figures and dates for which these passages give another value."""
    found = _support(claim, passages).contradictions
    return [each for each in found if each.kind in ("figure", "date")]


def _support(claim: Claim, passages: Sequence[SourcePassage]) -> facts.Support:
    texts = [" ".join(passage.in_context()) for passage in passages]
    return facts.support(claim.text, texts, titles=_titles(claim, (p.file for p in passages)))


def _titles(claim: Claim, files: Iterable[SourceFile]) -> list[str]:
    """What a claim may call its sources, without that being a name or figure to look for."""
    named = dict.fromkeys((*claim.files, *files))
    titles = [each for file in named for each in (file.label, ", ".join(file.details.authors))]
    return list(filter(None, (*titles, *(f"{each.label} {each.text}" for each in claim.cited))))
