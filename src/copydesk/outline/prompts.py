"""What the outline's judges are asked, and the shape of their replies."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from copydesk.models import DATA_NOTICE
from copydesk.models.schemas import Schema, array, choice, integer, record, text

SYSTEM = (
    "You are a developmental editor. You read a draft for its structure and its argument, not "
    "for its wording. Each numbered part begins with a mark such as [¶3]; the marks are not the "
    "author's. A quote is 4 to 30 consecutive words copied exactly from one part, with no mark "
    f"and no ellipsis. {DATA_NOTICE}"
)

KINDS = {
    "an argument": "an essay, opinion or proposal that wants the reader to agree",
    "a report": "a paper, study or memo that presents findings",
    "an explanation": "it teaches how something works, or surveys a subject",
    "a how-to": "steps or a tutorial to follow",
    "reference": "entries to look up, notes, or a list of news",
    "a story": "fiction, memoir or an account of events",
    "a message": "a letter or announcement",
}
NEEDS_A_POINT = ("an argument", "a report")
MAKES_NO_CASE = ("a how-to", "reference", "a story")

ROLES = {
    "main point": "states what the whole draft wants the reader to believe or do",
    "claim": "gives a reason that bears directly on the main point",
    "evidence": "backs a claim or other evidence, and so the main point only through that",
    "example": "illustrates a claim with a case",
    "background": "gives context, definitions or events, and argues nothing",
    "objection": "speaks for the other side, or concedes something to it",
    "reply": "answers an objection",
    "step": "tells the reader what to do next",
    "transition": "announces or connects, and adds nothing itself",
    "conclusion": "sums up or restates a point that was made earlier",
}
RELATIONS = ("supports", "opposes", "answers")


class FaultKind(NamedTuple):
    title: str
    question: str
    reason: str
    """Why it matters, for a writer."""
    second: str = ""
    """What the second passage is, for a fault that must quote two."""
    of_argument: bool = False
    """Whether only a draft that makes a case can have it."""


FAULTS = {
    "unsupported": FaultKind(
        "A claim with no support",
        "Is there a claim that the draft's case rests on, that its reader would doubt, and that "
        "has no reason, figure, example or source anywhere? Common knowledge, the author's own "
        "experience and an opinion in passing need none. Quote the claim.",
        "A reader who doubts a claim needs a reason to accept it.",
        of_argument=True,
    ),
    "stray-evidence": FaultKind(
        "Evidence for no claim",
        "Are there figures, findings or examples that bear on nothing that the draft claims, so "
        "that a reader asks why they are there? Quote them.",
        "Evidence that backs no claim leaves the reader to guess why it is there.",
        of_argument=True,
    ),
    "dropped-objection": FaultKind(
        "An objection raised and dropped",
        "Does the draft raise a serious objection to its own case, and then neither answer it, "
        "weigh it nor accept it as a limit? Quote the objection.",
        "An objection that gets no answer stays in the reader's mind.",
        of_argument=True,
    ),
    "does-not-follow": FaultKind(
        "A step that does not follow",
        "Is a conclusion drawn that does not follow from what is offered for it? Quote the "
        "conclusion.",
        "A reader who cannot make a step stops trusting the rest.",
    ),
    "contradiction": FaultKind(
        "Two passages that contradict each other",
        "Do two passages, both in the author's own voice, say things that cannot both be true? A "
        "view that is reported or openly revised is no contradiction. Quote the later one.",
        "The reader cannot tell which of the two to believe.",
        second="the passage that it contradicts",
    ),
    "repetition": FaultKind(
        "Two passages that say the same thing",
        "Does a passage say again what another has said, adding nothing? A summary, abstract or "
        "conclusion may restate. Quote the later one.",
        "A point made twice costs the reader time, and suggests that something new was missed.",
        second="the passage that it repeats",
    ),
    "out-of-order": FaultKind(
        "A passage out of order",
        "Does a passage stand in the wrong place: it relies on something that comes only later, "
        "or breaks into another line of thought? Quote it.",
        "A reader meets each passage knowing only what came before it.",
    ),
    "unexplained-term": FaultKind(
        "A term never explained",
        "Is there a term that this reader must understand to follow the draft, would not know, "
        "and cannot work out, since it is never explained or linked? Quote its first use, and "
        "give each term a finding of its own.",
        "A reader who does not know a term loses every sentence that uses it.",
    ),
    "broken-promise": FaultKind(
        "A promise never kept",
        "Does the draft promise something (a topic, a number of reasons, an answer “below”) that "
        "it never delivers? What is left to a later work is no fault. Quote the promise.",
        "A reader keeps waiting for what was announced.",
    ),
}
CALLS = (
    ("unsupported", "stray-evidence", "dropped-objection"),
    ("does-not-follow", "contradiction", "repetition"),
    ("out-of-order", "unexplained-term", "broken-promise"),
)
"""A judge that is asked everything at once answers the first questions and skims the rest."""
ACROSS_SECTIONS = ("contradiction", "repetition", "out-of-order")

READERS = {
    "general": "The reader is intelligent and chose to read this, but is no specialist.",
    "expert": "The reader is an expert in the draft's field, and knows its standard terms.",
}
ONE_SECTION = (
    "The draft is long. You have its whole outline, and the text of one section. Report only on "
    "that section, and nothing that the outline suggests is settled in another."
)
ONLY_OUTLINE = (
    "The draft is long, so you have only its outline. Quote only from what follows “Its words”."
)


def _listed(meanings: dict[str, str]) -> str:
    return "\n".join(f"- {name}: {meaning}" for name, meaning in meanings.items())


ASK_WHOLE = (
    f"Say what kind of document this is:\n{_listed(KINDS)}\n\n"
    "Give its main point: the one thing that the whole draft wants its reader to believe or do, "
    "which the rest is there to support. Quote the place where the text first states it, not a "
    "title and not a passage that only raises the topic. If none is stated, give part 0 and "
    "empty strings."
)
ASK_GISTS = (
    "Outline every numbered part, in order: quote the words that carry it, put what it says in "
    f"one plain line of at most 20 words, and name what it chiefly does:\n{_listed(ROLES)}"
)
ASK_LINKS = (
    "List the links of the argument, if it has one. A link joins two different passages, which "
    "may be in one part: the first supports the second, opposes it (an objection), or answers "
    "it (a reply to an objection). Join each claim to its best support."
)

_PART = integer("The number after ¶.")
_PLACE = record(part=_PART, quote=text())
WHOLE = {"kind": choice(KINDS), "main_point": record(part=_PART, quote=text(), says=text())}
GISTS = {"parts": array(record(part=_PART, quote=text(), says=text(), role=choice(ROLES)))}
LINKS = {"links": array(record(first=_PLACE, relation=choice(RELATIONS), second=_PLACE))}


def ask_faults(kinds: Sequence[str], audience: str, known: Iterable[str]) -> str:
    questions = {
        name: kind.question + (f" As `other`, quote {kind.second}." if kind.second else "")
        for name, kind in FAULTS.items()
        if name in kinds
    }
    terms = ", ".join(sorted(known)) if "unexplained-term" in kinds else ""
    return (
        f"{READERS[audience]}{f' The reader knows these terms: {terms}.' if terms else ''}\n\n"
        f"Answer these questions, and no others:\n{_listed(questions)}\n\n"
        "Hold the draft to what its kind needs: a how-to, a reference page or a story need not "
        "argue. Report only what a good editor would ask the author to change, the gravest "
        "first. Sound drafts are common, and an empty list is a good answer for one."
    )


def faults_schema(kinds: Sequence[str]) -> Schema:
    fault = record(
        part=_PART,
        quote=text(),
        other=record("A second passage, or part 0 and no quote.", part=_PART, quote=text()),
        kind=choice(kinds),
        message=text("To the author, in at most 40 words: what is wrong and what to do."),
        weight=choice(("major", "minor"), "Major if it would stop or mislead the reader."),
    )
    return record(findings=array(fault))
