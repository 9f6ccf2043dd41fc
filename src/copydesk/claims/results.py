"""A report's claims, each with its verdict and the passages that bear on it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, get_args

from copydesk.text import Document, Finding, Span, counted, fold, split_sentences, words
from copydesk.text.phrasing import one_line, printable

if TYPE_CHECKING:
    from copydesk.sources.passages import SourceFile, SourcePassage

Verdict = Literal["contradicted", "unsupported", "miscited", "supported", "unchecked"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
FAILING = VERDICTS[:3]


class Cited(NamedTuple):
    """One source as the report cites it. `files` is empty if it matches nothing."""

    label: str
    text: str
    files: tuple[SourceFile, ...]
    span: Span
    """The first citation of it."""

    @property
    def finding(self) -> Finding:
        said = f" (“{one_line(self.text)}”)" if self.text not in ("", self.label) else ""
        message = f"The citation {one_line(self.label)}{said} matches no file among the sources."
        return Finding("sources.unmatched-citation", self.span, message, "warning")

    def to_json(self) -> dict[str, Any]:
        paths = [printable(file.path.as_posix()) for file in self.files]
        return {"label": self.label, "matched": bool(paths), "paths": paths}


class Excerpt(NamedTuple):
    passage: SourcePassage
    words: str = ""
    """What a judge quoted, which starts in this passage."""

    @property
    def quote(self) -> str:
        return self.words or self.passage.text

    def to_json(self) -> dict[str, Any]:
        before, text, after = self.passage.in_context()
        context = {"before": before, "passage": text, "after": after}
        return {**self.passage.to_json(), "quote": self.quote, "context": context}


@dataclass(frozen=True)
class Claim:
    """A sentence or table row that says something a source could bear out."""

    text: str
    """As it reads, without its citation marks."""
    span: Span
    cited: tuple[Cited, ...] = ()
    context: str = ""
    """What it needs to be understood: its heading, and the text or table header before it."""
    verdict: Verdict = "unchecked"
    reason: str = ""
    passages: tuple[Excerpt, ...] = ()
    """Those that the verdict rests on, and then the closest others."""
    judge: str = ""
    """The model that gave the verdict. Empty if words alone did."""

    @property
    def files(self) -> tuple[SourceFile, ...]:
        """The sources that it cites."""
        return tuple(dict.fromkeys(file for each in self.cited for file in each.files))

    @property
    def cites_a_missing_source(self) -> bool:
        return any(not each.files for each in self.cited)

    @property
    def fails(self) -> bool:
        return self.verdict in FAILING

    @property
    def key_words(self) -> str:
        """For where there is little room: what the judge quoted, or the likest sentence."""
        best, said = self.passages[0], set(words(fold(self.text)))
        sentences = split_sentences(best.quote)
        return best.words or max(sentences, key=lambda s: len(said.intersection(words(fold(s)))))

    @property
    def finding(self) -> Finding:
        """With the passage, since an editor or a Word comment shows nothing else."""
        message = self.reason
        if self.passages and self.verdict != "unsupported":
            message += f" {self.passages[0].passage.where}: “{one_line(self.key_words, 300)}”"
        rule = f"sources.{self.verdict}"
        return Finding(rule, self.span, message, "error", judged=bool(self.judge))

    def to_json(self, document: Document) -> dict[str, Any]:
        return {
            **document.place(self.span),
            "verdict": self.verdict,
            "reason": self.reason,
            "judged": bool(self.judge),
            "citations": [each.to_json() for each in self.cited],
            "passages": [each.to_json() for each in self.passages],
        }


@dataclass(frozen=True)
class CheckedReport:
    document: Document
    claims: tuple[Claim, ...]
    citations: tuple[Cited, ...]
    sources: int
    """How many files were searched."""
    notices: tuple[str, ...] = ()
    judge: str = ""
    """The model that was asked, if one was."""
    unjudged: int = 0
    """The claims for which it gave no usable answer."""
    dropped: int = 0
    """Those of them whose quote was not in the sources."""

    @property
    def failing(self) -> tuple[Claim, ...]:
        return tuple(claim for claim in self.claims if claim.fails)

    @property
    def passed(self) -> bool:
        """No claim was found wrong, and a judge that was asked read them all."""
        return not self.failing and not self.unjudged

    @property
    def unmatched(self) -> tuple[Cited, ...]:
        return tuple(each for each in self.citations if not each.files)

    @property
    def counts(self) -> dict[Verdict, int]:
        found = Counter(claim.verdict for claim in self.claims)
        return {verdict: found[verdict] for verdict in VERDICTS}

    @property
    def summary(self) -> str:
        """“11 claims: 2 contradicted, 3 supported, 6 unchecked”."""
        counts = ", ".join(f"{n} {verdict}" for verdict, n in self.counts.items() if n)
        return counted(len(self.claims), "claim") + (f": {counts}" if counts else "")

    @property
    def findings(self) -> tuple[Finding, ...]:
        found = [claim.finding for claim in self.failing] + [c.finding for c in self.unmatched]
        return tuple(sorted(found, key=lambda finding: finding.span))

    def to_json(self) -> dict[str, Any]:
        """It has each key of a check against evidence too, so one program can read both."""
        document = self.document

        def described(finding: Finding) -> dict[str, Any]:
            return {"kind": finding.rule.partition(".")[2], **document.describe(finding)}

        return {
            "path": document.name,
            "passed": self.passed,
            "counts": self.counts,
            "claims": [claim.to_json(document) for claim in self.claims],
            "citations": [document.place(each.span) | each.to_json() for each in self.citations],
            "sources": self.sources,
            "judge": self.judge or None,
            "unjudged": self.unjudged,
            "units": len(self.claims),
            "defects": [described(claim.finding) for claim in self.failing],
            "doubts": [described(each.finding) for each in self.unmatched],
            "parts": [],
            "dropped": self.dropped,
            "notices": list(self.notices),
        }
