"""What the writer is told. The rules here are the gates, put in words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from copydesk.mimic.directives import Directive, amendments
from copydesk.mimic.options import Options
from copydesk.mimic.sections import Section
from copydesk.models import DATA_NOTICE, Request, estimate_tokens, tagged
from copydesk.text import Document
from copydesk.voice import MIN_DRAFT_WORDS, Voice
from copydesk.voice.prompt import describe

SYSTEM = f"""\
You rewrite a draft so that it reads as if one particular author had written it. The voice card \
and sheets were measured from that author's writing, and any samples are that writing itself.

Change the manner freely: word choice, sentence length, rhythm, punctuation, paragraph breaks. \
Cut filler, puffery and stock phrases outright, without putting others in their place.

A program checks your rewrite, and refuses it unless all of this holds:
- Every figure, unit, date, name, quotation and citation is kept, and none is added. A figure \
keeps the word that qualifies it ("about", "over", "at least") and stays beside what it counts.
- Who did what, and what rose or fell, stay the same. What is denied stays denied, with a "not", \
"no" or "nothing". A claim stays exactly as sure as it was: keep each "may", "probably", "must" \
and "should", and add no hedge, not even "mostly" or "I think".
- Filler apart, it makes every claim that the draft makes, and no others. Invent no anecdote, \
opinion or detail.
- It takes nothing from the samples or snippets but their manner: no sentence, name or subject.
- Headings keep their words and levels. Lists keep their items, in order. Tables and links stay.
- A token such as [[KEEP1]] stands for text that you may not change. Keep each one once, \
exactly as given and in its place; one on a line of its own stays on a line of its own.
- It adds no habit of machine prose: "not X but Y", reflex lists of three, a trailing "-ing" \
comment, a question that you then answer, a closing moral, or a run of sentences or paragraphs \
of one length.
- The author's habits appear only where they would fall naturally, and no more often than the \
card says.

Reply with the rewrite alone: no preface, notes, tags or code fence. {DATA_NOTICE}"""

_FORMATS = {
    "markdown": "Markdown",
    "mdx": "MDX, whose components must stay as they are",
    "text": "plain text",
    "rst": "reStructuredText, whose directives, roles and indentation must stay as they are",
    "html": "HTML, whose tags and attributes must stay as they are",
    "asciidoc": "AsciiDoc, whose delimiters, macros and attributes must stay as they are",
    "latex": "LaTeX, whose commands and environments must stay as they are",
}
_MOST_LISTED = 40


@dataclass(frozen=True)
class Brief:
    """All that the writer is shown of a voice, for one draft."""

    card: str
    prefix: str
    uncovered: tuple[str, ...]
    """Situations that the draft is in and no sample shows."""
    directives: tuple[Directive, ...] = ()
    earlier: tuple[Directive, ...] = ()
    """Those of past iterations. Each rewrite starts from the draft, so they must still hold."""

    @classmethod
    def of(cls, voice: Voice, draft: Document, options: Options) -> Brief:
        baseline, count = options.baseline, options.samples
        samples = voice.nearest(draft, count) if baseline == "retrieval" else voice.samples[:count]
        uncovered = tuple(name for name in voice.needs(draft) if name not in voice.sheets)
        prefix = describe(voice, draft, () if baseline == "zero" else samples)
        return cls(voice.card, prefix, uncovered)

    def directed(self, directives: Sequence[Directive]) -> Brief:
        return replace(self, directives=tuple(directives), earlier=self.earlier + self.directives)

    @property
    def guidance(self) -> Iterable[str]:
        if self.directives:
            ranked = "\n".join(f"{each.rank}. {each.instruction}" for each in self.directives)
            yield (
                "Directives, the most important first. Follow each only as far as the facts "
                f"allow: invent nothing for it, and never turn a “we” into an “I”.\n{ranked}"
            )
        current = {each.habit for each in self.directives}
        if kept := amendments(each for each in self.earlier if each.habit not in current):
            yield f"Keep to these as well:\n{_bullets(kept)}"


@dataclass(frozen=True)
class Task:
    """One section to rewrite."""

    draft: Document
    section: Section
    number: int
    total: int
    tells: tuple[str, ...]

    def request(self, brief: Brief, *, seed: int, repeat: int) -> Request:
        parts = [*brief.guidance, self._draft]
        if self.tells:
            found = tagged("tells", _bullets(map(self.section.masked, self.tells)))
            parts.append(f"Lint found these in the draft. Leave them out or recast them:\n{found}")
        parts.append(f"Rewrite the draft in the author's voice. {self._terms}")
        return self._request("mimic.rewrite", brief, parts, seed, repeat)

    def repair(
        self,
        brief: Brief,
        rewrite: str,
        reasons: Sequence[str],
        doubts: Sequence[str],
        *,
        seed: int,
        repeat: int,
    ) -> Request:
        parts = [*brief.guidance, self._draft, tagged("rewrite", rewrite)]
        if reasons:
            listed = tagged("reasons", _bullets(map(self.section.masked, reasons)))
            parts.append(f"That rewrite was refused. Mend every one of these:\n{listed}")
        if doubts:
            listed = tagged("doubts", _bullets(map(self.section.masked, doubts)))
            parts.append(
                "A word-by-word check of that rewrite raised these doubts. Put back a real claim "
                "that was lost, and remove one that was added. Where the rewrite only says the "
                f"same in other words, or cut filler, leave it as it is:\n{listed}"
            )
        parts.append(
            f"Reply with the whole rewrite, changed no more than that needs. {self._terms}"
        )
        return self._request("mimic.repair", brief, parts, seed, repeat)

    @property
    def _draft(self) -> str:
        return tagged("draft", self.section.shielded.text)

    @property
    def _terms(self) -> str:
        terms = f"Write {_FORMATS[self.draft.format]}."
        if self.total > 1:
            return (
                f"{terms} This is part {self.number} of {self.total} of a longer text, so give "
                "it no opening or ending of its own."
            )
        if MIN_DRAFT_WORDS <= self.draft.word_count < 3 * MIN_DRAFT_WORDS:
            return f"{terms} Use at least {MIN_DRAFT_WORDS} words."
        return terms

    def _request(
        self, purpose: str, brief: Brief, parts: Sequence[str], seed: int, repeat: int
    ) -> Request:
        return Request(
            purpose=purpose,
            system=SYSTEM,
            prefix=brief.prefix,
            prompt="\n\n".join(parts),
            seed=seed,
            repeat=repeat,
            max_tokens=2 * estimate_tokens(self.section.shielded.text) + 256,
        )


def _bullets(lines: Iterable[str]) -> str:
    listed = list(dict.fromkeys(lines))
    shown = [f"- {line}" for line in listed[:_MOST_LISTED]]
    if len(listed) > _MOST_LISTED:
        shown.append(f"- And {len(listed) - _MOST_LISTED} more of the same kinds.")
    return "\n".join(shown)
