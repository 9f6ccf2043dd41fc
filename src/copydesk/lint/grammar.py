"""Spelling and grammar, through Harper. This is the only module that knows its interface."""

from __future__ import annotations

import re
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from rapidfuzz.distance import OSA

from copydesk.errors import MissingExtra
from copydesk.lint.passage import Hit, Passage
from copydesk.lint.rules import Rule
from copydesk.text.patterns import UserPattern
from copydesk.text.spans import OPAQUE

# Harper's opinions on style, which were nearly all noise on published prose.
_STYLE_KINDS = re.compile(
    "Capitalization|Enhancement|Formatting|Readability|Redundancy|Regionalism|Repetition|Style"
)
_STYLE_RULES = re.compile(r"CompoundNouns|DisjointPrefixes|OkToOkay|SplitWords|Expand\w+")
_GOES_ON = re.compile(r"[./_-]\w|\(")  # As a file's or a function's name does.
_ONE_AT_A_TIME = threading.Lock()


def grammar_rules(accepted: Sequence[str]) -> list[Rule]:
    """`accepted` holds patterns for the project's own words."""
    _harper()
    reasons = {"spelling": "A word is not in the dictionary.", "usage": "A slip of grammar."}
    return [
        Rule(
            f"grammar.{name}",
            reason,
            level="suggestion",
            message="{message}",
            detector="grammar",
            options={"spelling": name == "spelling", "accepted": tuple(accepted)},
        )
        for name, reason in reasons.items()
    ]


def _harper() -> Any:
    try:
        import harper
    except ImportError:
        raise MissingExtra("Checking spelling and grammar", "grammar") from None
    return harper


@cache
def _linter(dialect: str) -> Any:
    return _harper().Linter(getattr(_harper().Dialect, dialect))


def _lints(text: str, dialect: str = "AMERICAN") -> dict[str, list[Any]]:
    with _ONE_AT_A_TIME:
        return dict(_linter(dialect).organized_lints(text, language="plaintext"))


def _all_lints(passage: Passage) -> dict[str, list[Any]]:
    # Code and quotations become a name of the same length, so the sentence keeps its shape.
    return _lints(passage.text.replace(OPAQUE, "X"))


def hits(passage: Passage, spelling: bool, accepted: Sequence[str]) -> Iterator[Hit]:
    found, text = passage.once(_all_lints), passage.text
    if spelling:
        lints = _misspelt(text, found.get("SpellCheck", []))
    else:
        lints = [
            lint
            for rule, each in found.items()
            for lint in each
            if rule != "SpellCheck"
            and not (_STYLE_RULES.fullmatch(rule) or _STYLE_KINDS.fullmatch(lint.lint_kind))
        ]
    own = UserPattern(
        "|".join(f"^(?:{each})$" for each in accepted), "the vocabulary", ignore_case=True
    )
    for lint in lints:
        start, end = lint.span.start, lint.span.end
        if OPAQUE in text[max(0, start - 2) : end + 2] or own.matches(text[start:end]):
            continue
        fix, message = None, f"“{' '.join(text[start:end].split())}”: {lint.message}"
        message = message.replace("`", "'")
        if lint.suggestions:
            first = lint.suggestions[0]
            kept = text[start:end] if first.kind == _harper().SuggestionKind.INSERT_AFTER else ""
            fix = passage.document.edit(start, end, kept + first.replacement_text)
            if spelling:
                message = f"“{text[start:end]}” may be a slip for “{first.replacement_text}”."
        yield Hit(start, end, {"message": message, "fix": fix})


def _misspelt(text: str, lints: list[Any]) -> list[Any]:
    """Those that look like slips: a name, a term or a British spelling is none."""
    uses = Counter(lint.problem_text for lint in lints)
    slips = [
        lint
        for lint in lints
        if re.fullmatch("[a-z']{3,}", word := lint.problem_text)
        and uses[word] < 3
        and not text.endswith((".", "/", "_", "-"), 0, lint.span.start)
        and not _GOES_ON.match(text, lint.span.end)
        and any(
            OSA.distance(word, each.replacement_text) <= 1 + (len(word) > 5)
            for each in lint.suggestions
        )
    ]
    if not slips:
        return []
    words = ". ".join(lint.problem_text for lint in slips)
    unknown = {lint.problem_text for lint in _lints(words, "BRITISH").get("SpellCheck", [])}
    return [lint for lint in slips if lint.problem_text in unknown]
