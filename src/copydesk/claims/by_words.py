"""The verdicts that words alone can prove. Every other claim is left unchecked."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from copydesk import facts
from copydesk.claims.conflicts import Conflict, find_conflicts, is_rounded
from copydesk.claims.passages import Found, paragraphs_from, shared_terms, terms, with_neighbours
from copydesk.claims.results import Claim, Excerpt, Verdict
from copydesk.errors import InputError
from copydesk.sources.passages import SourceFile, SourcePassage
from copydesk.text import find_quote, fold, read_text, split_sentences, words

_SHOWN = 3
_FILES_READ_WHOLE = 3
_LITERAL = ("figure", "date", "name", "misquote")
_MOSTLY = 0.6
"""The share of a claim's terms that a passage must hold to be taken as its origin."""
_REWORDINGS = (
    (r"^The sentence", "The report"),
    (r"the quote (?=says|denies|affirms)", "the source "),
    (r"not in the quotes( for this)?, which give", r"not in the source\1, which gives"),
    (r"^The quotes name", "The source names"),
)
_CLEAR_LEAD = 0.25
_BEARS = 0.25
_FOREIGN = 0.3
"""The share of a claim's terms that its cited sources must lack altogether."""
_QUANTIFIERS = frozenset(
    (
        "all",
        "every",
        "each",
        "always",
        "only",
        "most",
        "many",
        "some",
        "few",
        "often",
        "if",
        "unless",
    )
)


def check_by_words(claim: Claim, found: Found, sources: Sequence[SourceFile]) -> Claim:
    def given(verdict: Verdict, reason: str, *grounds: SourcePassage) -> Claim:
        closest = sorted(found.first, key=lambda each: -_share(claim, each))[:1]
        shown = dict.fromkeys((*grounds, *closest, *found.first[:_SHOWN], *found.elsewhere[:1]))
        return replace(claim, verdict=verdict, reason=reason, passages=tuple(map(Excerpt, shown)))

    if same := _restated(claim, found.first):
        return given("supported", "The source says this in the same words.", same)
    if claim.cites_a_missing_source:
        return given("unchecked", "It cites a source that is not in the folder.")
    near = _support(claim, found.first)
    absent = _absent(claim, found.first, near)
    if not claim.files:
        absent = [each for each in absent if not _is_named_in(claim, each, sources)]
    if other := _true_origin(claim, found, bool(absent)):
        return given("miscited", miscited_reason(other.file), other)
    if conflict := next(_conflicts(claim, found.first, near), None):
        return given("contradicted", *conflict)
    if absent:
        where = "the source it cites" if claim.files else "the sources closest to it"
        return given("unsupported", f"“{_written(claim, absent[0])}” is not in {where}.")
    if stray := _stray_figure(claim, found.first):
        return given("unsupported", f"“{stray}” is not in the passages that bear on this.")
    return given("unchecked", "Words alone cannot settle it.")


def miscited_reason(file: SourceFile) -> str:
    return f"This is in “{file.title}”, not in the source it cites."


def changed_values(claim: Claim, passages: Sequence[SourcePassage]) -> list[facts.Problem]:
    """The figures and dates for which these passages give another value."""
    found = _support(claim, passages).contradictions
    return [each for each in found if each.kind in ("figure", "date")]


def _restated(claim: Claim, passages: Iterable[SourcePassage]) -> SourcePassage | None:
    """A passage with a sentence that has the claim's words in order, and the same limits."""
    said, limits = _plain_words(claim.text), _limits(claim.text)
    for passage in passages if said else ():
        for sentence in split_sentences(passage.text):
            remaining = iter(_plain_words(sentence))
            in_order = all(word in remaining for word in said) and _limits(sentence) == limits
            if in_order and facts.support(claim.text, [sentence]).supported:
                return passage
    return None


def _plain_words(wording: str) -> list[str]:
    return [facts.stem(word) for word in words(fold(wording)) if word not in ("a", "an", "the")]


def _limits(wording: str) -> list[str]:
    """The words that deny, hedge or narrow it."""
    markers = (*facts.find_negations(wording), *facts.find_hedges(wording))
    return [each.text for each in markers] + [w for w in words(fold(wording)) if w in _QUANTIFIERS]


def _absent(
    claim: Claim, passages: Sequence[SourcePassage], near: facts.Support
) -> list[facts.Problem]:
    """The figures, dates, names and quotations that are neither near nor elsewhere in the file."""
    files = claim.files or tuple(dict.fromkeys(each.file for each in passages))[:_FILES_READ_WHOLE]
    titles, whole = _titles(claim, files), [file.text for file in files]

    suspects = [
        each
        for each in (*near.defects, *(each for each in near.doubts if each.kind == "name"))
        if each.kind in _LITERAL
        and not _may_be_reworded(claim, each, files)
        and not is_rounded(claim.text, each.end, passages)
    ]
    if not suspects:
        return []
    anywhere = facts.support(claim.text, whole, titles=titles)
    lacking = {each[:3] for each in (*anywhere.defects, *anywhere.doubts)}
    return [
        each
        for each in suspects
        if each[:3] in lacking
        and not any(
            find_quote(text, _written(claim, each)) for text in (*whole, *map(_as_saved, files))
        )
    ]


def _stray_figure(claim: Claim, found: Sequence[SourcePassage]) -> str:
    """A figure that the source has only where it speaks of other things, as a long one will."""
    passages = [each for each in found if _share(claim, each) >= _BEARS]
    if not any(map(str.isdigit, claim.text)) or _share(claim, *passages) < _MOSTLY:
        return ""
    files = list(dict.fromkeys(each.file for each in passages))
    around = [text for each in with_neighbours(passages) for text in paragraphs_from(each)]
    for problem in _support(claim, passages).defects:
        written = _written(claim, problem)
        if problem.kind != "figure" or not (digits := re.search(r"\d(?:[\d,.]*\d)?", written)):
            continue
        alone = re.compile(rf"(?<![\d.,]){re.escape(digits[0])}(?![.,]?\d)")
        if (
            any(alone.search(file.text) for file in files)
            and not any(map(alone.search, (*around, *_titles(claim, files))))
            and not _may_be_reworded(claim, problem, files)
            and not is_rounded(claim.text, problem.end, passages)
        ):
            return written
    return ""


def _may_be_reworded(claim: Claim, problem: facts.Problem, files: Sequence[SourceFile]) -> bool:
    """Whether a true claim could well have this, though its source does not."""
    written = _written(claim, problem)
    if problem.kind == "name":
        name = _name_at(claim, problem)
        if name is None or not name.firm:
            return True
        return any(re.search(_other_forms(name.text), file.text) for file in files)
    # A number in words is often the writer's own count, and a source's date is outside its text.
    counted = problem.kind == "figure" and not any(map(str.isdigit, written))
    return counted or any(file.details.year and file.details.year in written for file in files)


def _other_forms(name: str) -> str:
    """A pattern that finds “U.S.” for “United States”, and “Visual Studio Code” for “VS Code”."""
    parts = re.findall(r"[A-Z][a-z]*", name)
    spelt_out = " ".join(part if len(part) > 1 else f"{part}[a-z]+" for part in parts)
    initials = r"\.? ?".join(part[0] for part in parts)
    return rf"\b(?:{spelt_out}|{initials})\b" if len(parts) > 1 else "(?!)"


def _name_at(claim: Claim, problem: facts.Problem) -> facts.Name | None:
    names = facts.find_names(claim.text)
    return next((each for each in names if each.start < problem.end <= each.end), None)


def _is_named_in(claim: Claim, problem: facts.Problem, files: Iterable[SourceFile]) -> bool:
    """A claim that cites nothing may take a name from any source, or be naming its author."""
    name = _written(claim, problem)
    return problem.kind == "name" and any(
        name in wording for file in files for wording in (file.text, *file.details.authors)
    )


def _as_saved(file: SourceFile) -> str:
    """With what its running text lacks, such as code and front matter."""
    with suppress(InputError):
        if file.path.suffix.lower() not in (".pdf", ".docx"):
            return read_text(file.path)
    return ""


def _true_origin(claim: Claim, found: Found, lacks_something: bool) -> SourcePassage | None:
    """A passage in a source that is not cited, which has what the cited ones plainly lack."""
    if same := _restated(claim, found.elsewhere):
        return same if _share(claim, *found.first) < 1 else None
    cited = max((_share(claim, each) for each in found.first), default=0)
    for other in sorted(found.elsewhere, key=lambda each: -_share(claim, each))[:2]:
        share = _share(claim, other)
        leads = share > cited if lacks_something else share >= cited + _CLEAR_LEAD
        if share >= _MOSTLY and leads and not _support(claim, [other]).defects:
            return other
    # A claim may join two passages, and is then held against the whole of what it cites.
    said = terms(claim.text)
    lacking = said.difference(*(terms(file.text) for file in claim.files))
    for other in found.elsewhere[:2] if len(lacking) >= _FOREIGN * len(said) else ():
        around = with_neighbours([other])
        held = lacking & terms(" ".join(each.text for each in around))
        mostly = _share(claim, *around) >= max(_MOSTLY, cited + _CLEAR_LEAD)
        if mostly and len(held) >= 2 and not _support(claim, [other]).defects:
            return other
    return None


def _conflicts(
    claim: Claim, passages: Sequence[SourcePassage], near: facts.Support
) -> Iterator[Conflict]:
    """How the closest passage says otherwise, where the others do not put the claim right."""
    yield from find_conflicts(
        claim.text, passages, " ".join(_titles(claim, (each.file for each in passages)))
    )
    best = max((_share(claim, each) for each in passages), default=0)
    for passage in (
        each for each in passages if near.contradictions and _share(claim, each) == best
    ):
        alone = {each[:3] for each in _support(claim, [passage]).contradictions}
        for problem in near.contradictions:
            if problem[:3] in alone and not _is_weak(claim, problem, passage):
                yield Conflict(_reworded(problem.message), passage)


def _is_weak(claim: Claim, problem: facts.Problem, passage: SourcePassage) -> bool:
    """A name in another form, or a “later” that orders the report's story and not the source's."""
    if problem.kind == "name":
        return _may_be_reworded(claim, problem, [passage.file])
    markers = facts.find_directions(claim.text)
    return any(each.group == "time" and each.start == problem.start for each in markers)


def _written(claim: Claim, problem: facts.Problem) -> str:
    return claim.text[problem.start : problem.end].strip('“”"')


def _share(claim: Claim, *passages: SourcePassage) -> float:
    said = terms(claim.text)
    wordings = (part for each in passages for part in (each.text, each.lead_in, each.heading))
    held = (shared_terms(claim.text, each) for each in wordings)
    return 1 - len(said.difference(*held)) / len(said) if said else 0


def _support(claim: Claim, passages: Sequence[SourcePassage]) -> facts.Support:
    texts = [text for each in with_neighbours(passages) for text in paragraphs_from(each)]
    return facts.support(claim.text, texts, titles=_titles(claim, (p.file for p in passages)))


def _titles(claim: Claim, files: Iterable[SourceFile]) -> list[str]:
    """What a claim may call its sources, without that being a name or figure to look for."""
    named = dict.fromkeys((*claim.files, *files))
    titles = [each for file in named for each in (file.label, ", ".join(file.details.authors))]
    return list(filter(None, (*titles, *(f"{each.label} {each.text}" for each in claim.cited))))


def _reworded(message: str) -> str:
    """`facts.support` speaks of a sentence and its quotes."""
    for pattern, wording in _REWORDINGS:
        message = re.sub(pattern, wording, message, count=1)
    return message
