"""What a writer is told. The rules here are the gates, put in words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from copydesk.models import DATA_NOTICE, Request, estimate_tokens, tagged
from copydesk.revise.rulings import excerpt
from copydesk.revise.sections import Section
from copydesk.text import Document, Finding

Depth = Literal["light", "line", "full"]

_FACTS = """\
The wording is yours, and the facts are the author's. A fact-checker will hold you to these:
- Every figure, unit, date, name, quotation, citation and link stays, spelt as it is, and none is \
added. A figure keeps the word that qualifies it ("about", "over", "at least") and stays beside \
what it counts.
- Who did what, what caused what, and what rose or fell stay the same. What is denied stays \
denied. Each condition and exception stays. A claim stays exactly as sure, as wide and as binding \
as it was: keep the force of each "may", "often", "some", "must" and "should", and add no hedge.
- {claims} Invent no anecdote, example, opinion, reason or detail.
- Tables, block quotations, footnote marks, images and placeholders such as [Name] stay exactly \
as they are. So does a link whose target begins "#field-", text and all.
- A token such as [[KEEP1]] stands for code or other text that you may not change. Keep each one \
once, exactly as given, with the sentence that it belongs to; one on a line of its own stays so.
- You add no new habit of machine prose, such as "not X but Y" or dashes for drama."""
_ALL_CLAIMS = (
    "Filler apart, every fact, claim, request and piece of advice stays, and none is added."
)
_CUTS = "You may leave out whole claims to meet the brief, but what stays must not mislead."
_SAMPLES = """
- You take nothing from the samples or snippets but their manner: no sentence, name or subject. \
The author's habits appear only where they would fall naturally, and no more often than the card \
says."""

_MAY_GO = (
    "Remove what is left over from a chat (a preface, an offer of more help), emoji used as "
    "bullets or decoration, and bold used for emphasis or for empty labels. A term that the "
    "reader will scan a list for may keep its bold."
)
_STAYS = (
    "Keep the order of the sections, though any sentence may move to where it belongs. "
    "A list stays a list, with the same items, unless the notes "
    "find fault with its labels or emoji: that one may become prose if it is really an argument. "
    "Headings keep their words and levels, except that one which the notes name may be reworded "
    "or, unless it is the title or introduces a list, dropped."
)
_DEPTHS: dict[Depth | None, str] = {
    None: "Headings keep their words and levels. Lists keep their items, in order.",
    "light": "This is a light edit. Mend the places that the notes name, with the least change "
    f"that reads well, and copy every other sentence exactly. {_MAY_GO} {_STAYS}",
    "line": "This is a line edit. Rewrite sentences freely, and join, split or cut paragraphs "
    f"where that helps. Leave alone a sentence that already sounds like a person. "
    f"{_MAY_GO} {_STAYS}",
    "full": "This is a full edit. Rework sentences, and the shape too: put the point where the "
    "reader needs it, reorder, drop headings that a text of this length does not need, reword "
    "the rest plainly, and turn lists of fragments into prose. Keep a list for steps and for "
    f"things that a reader will look up. {_MAY_GO}",
}
_FORMATS = {
    "markdown": "Markdown",
    "mdx": "MDX, whose components must stay as they are",
    "text": "plain text",
    "rst": "reStructuredText, whose directives, roles and indentation must stay as they are",
    "html": "HTML, whose tags and attributes must stay as they are",
    "asciidoc": "AsciiDoc, whose delimiters, macros and attributes must stay as they are",
    "latex": "LaTeX, whose commands and environments must stay as they are",
}
_WIDEST = 130  # characters in a line of wrapped text
_PASSAGE = re.compile(r"<passage(?:-\d+)? number=\"?(\d+)\"?>(.*?)</passage(?:-\d+)?>", re.S)


@dataclass(frozen=True, kw_only=True)
class Instructions:
    """All that a writer is told, besides the text."""

    purpose: str
    """For the log: “edit” gives “edit.rewrite” and “edit.repair”."""
    task: str
    """Who the writer is, and what makes a good rewrite."""
    depth: Depth | None = None
    """None keeps every heading and list as it is."""
    cuts: bool = False
    voice: str = ""
    """From `voice.prompt.describe`."""
    guidance: tuple[str, ...] = ()
    """Paragraphs that go before the text."""
    findings: tuple[Finding, ...] = ()
    """Each section is sent with those that lie in it."""
    seed: int = 0

    @property
    def system(self) -> str:
        rules = _FACTS.format(claims=_CUTS if self.cuts else _ALL_CLAIMS)
        rules += _SAMPLES * bool(self.voice)
        return f"{self.task}\n\n{_DEPTHS[self.depth]}\n\n{rules}\n\n{DATA_NOTICE}"


class Faulty(NamedTuple):
    """A passage to repair, with tokens in place of what the writer may not see."""

    before: str
    after: str
    reasons: Sequence[str]
    doubts: Sequence[str]


def rewrite_request(told: Instructions, draft: Document, section: Section, repeat: int) -> Request:
    parts = [*told.guidance]
    if section.context:
        around = tagged("context", section.context)
        parts.append(f"The draft is one part of a longer text, and follows this:\n{around}")
    if notes := _bullets(map(section.masked, _notes(told.findings, draft, section))):
        parts.append(
            "Automatic checks left these notes on the draft below. They are hints and not a list "
            "of tasks, and a good rewrite leaves most of them behind. Pass over any that would "
            f"have you define or add what the draft does not say:\n{tagged('notes', notes)}"
        )
    parts.append(tagged("draft", section.shielded.text))
    parts.append(
        f"Reply with the whole of the rewritten draft, in {_FORMATS[draft.format]}, and nothing "
        "else: no preface, notes, tags or code fence."
        + " Wrap its lines as the draft's are." * _is_wrapped(draft)
        + " It is a part, so give it no opening or ending of its own." * section.partial
    )
    return _request(told, "rewrite", parts, section.shielded.text, repeat)


def repair_request(
    told: Instructions, draft: Document, passages: Sequence[Faulty], repeat: int
) -> Request:
    parts = [*told.guidance, "These passages of your rewrite need mending. The rest of it stands."]
    for number, (before, after, reasons, doubts) in enumerate(passages, 1):
        inner = [tagged("draft", before), tagged("rewrite", after)]
        inner += [tagged("reasons", _bullets(reasons))] if reasons else []
        inner += [tagged("doubts", _bullets(doubts))] if doubts else []
        parts.append(tagged("passage", "\n".join(inner), number=number))
    if any(each.doubts for each in passages):
        parts.append(
            "Doubts come from a word-by-word check. Put back a real claim that was lost, and "
            "remove one that was added. Where only filler was cut, leave it cut."
        )
    parts.append(
        "Mend every reason, and keep what was good in the rewrite. Where a reason names a word or "
        "figure of the draft, use that very word. An empty draft means that you added the passage, "
        "and an empty rewrite that you cut it. Reply with each passage's new text alone, in "
        f'{_FORMATS[draft.format]}, as <passage number="1">…</passage>, and nothing else.'
    )
    longest = "".join(max(each.before, each.after, key=len) for each in passages)
    return _request(told, "repair", parts, longest + " " * 80 * len(passages), repeat)


def repaired_passages(reply: str) -> dict[int, str]:
    """By their place in the request, from 0."""
    return {int(number[:6]) - 1: words for number, words in _PASSAGE.findall(reply)}


def _is_wrapped(draft: Document) -> bool:
    long = [draft.quote(draft.span_of(b)) for b in draft.paragraphs if b.end - b.start > _WIDEST]
    return 2 * sum("\n" in each for each in long) > len(long)


def _notes(findings: Iterable[Finding], draft: Document, section: Section) -> Iterator[str]:
    for each in findings:
        if section.span.contains(each.span) and not draft.is_locked(each.span):
            quote = excerpt(draft.quote(each.span))
            yield each.message if quote in each.message else f"{quote}: {each.message}"


def _request(told: Instructions, step: str, parts: Iterable[str], sent: str, n: int) -> Request:
    return Request(
        purpose=f"{told.purpose}.{step}",
        system=told.system,
        prefix=told.voice,
        prompt="\n\n".join(parts),
        seed=told.seed,
        repeat=n,
        max_tokens=2 * estimate_tokens(sent) + 256,
    )


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in dict.fromkeys(lines))
