"""The ways of writing a report that a trial compares."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from typing import Any

import oslex

from copydesk import writer
from copydesk.errors import nearest
from copydesk.models import DATA_NOTICE, Reply, Request
from copydesk.writer.report_blocks import as_markdown

_FREE = "Write a report that answers the question from this evidence."
_PLAIN = (
    "Write a report that answers the question. Give only facts that the quotes state, their "
    "caveats, and the gaps: what the evidence does not answer. Add no figure, name or claim that "
    "the quotes lack, and do not spell out their abbreviations. Use at most {words} words."
)
_CITE = "Cite quote n as [n] in each sentence that rests on it."
_CITE_FIRST = (
    'For each sentence, first choose its quotes in "cites", then write it in "text", with no '
    "citation numbers. A sentence that states a gap cites nothing."
)


@dataclass(frozen=True)
class Arm:
    """One of `prompt`, `command` and `drafts` says how it writes. A0 to A4 need only a name."""

    name: str
    prompt: str = ""
    prompt_file: str = ""
    command: str = ""
    drafts: int = 0
    """The compiled writer, with this many drafts."""
    schema: bool = False
    """The reply is sentences, each with its citations first."""
    citations: bool = True
    """Whether it cites quotes by number. If not, its citation validity is not comparable."""
    max_tokens: int = 1500

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", " ".join(self.name.split()))
        ways = sum(map(bool, (self.prompt, self.prompt_file, self.command, self.drafts)))
        if not self.name:
            raise ValueError("an arm needs a name.")
        if ways > 1:
            raise ValueError("give just one of prompt, prompt_file, command and drafts.")
        if self.drafts < 0 or self.max_tokens < 1:
            raise ValueError("drafts and max_tokens must be at least 1.")
        if self.schema and (self.command or self.drafts or not self.citations):
            raise ValueError("“schema” goes with a prompt that cites. Remove it.")

    @property
    def is_defined(self) -> bool:
        return bool(self.prompt or self.prompt_file or self.command or self.drafts)

    @property
    def description(self) -> str:
        if self.drafts:
            drafts = f"best of {self.drafts} drafts" if self.drafts > 1 else "one draft"
            return f"the compiled writer, {drafts}."
        if self.command:
            return f"the command “{self.command}”."
        how = "the citation schema" if self.schema else "citations" if self.citations else ""
        return f"the prompt “{self.prompt}”, with {how or 'no citations'}."

    @property
    def needs_schema(self) -> bool:
        return self.schema or bool(self.drafts)


def built_in(name: str, words: int) -> Arm:
    plain = _PLAIN.format(words=words)
    arms = {
        "A0": Arm("A0", _FREE, citations=False),
        "A1": Arm("A1", plain),
        "A2": Arm("A2", plain, schema=True),
        "A3": Arm("A3", drafts=1),
        "A4": Arm("A4", drafts=3),
    }
    if name.upper() not in arms:
        raise ValueError(
            f"“{name}” is not a built-in arm (A0 to A4), and has no prompt or command. "
            + (nearest(name, arms) if len(name) < 4 else "Give it one.")
        )
    return arms[name.upper()]


def request_for(arm: Arm, evidence: writer.Evidence, seed: int) -> Request:
    """What a prompt arm asks of the model, or what a command reads."""
    if arm.command:
        prompt = json.dumps(_without_answers(evidence), ensure_ascii=False)
        return Request(purpose="trial.command", prompt=prompt, seed=seed, max_tokens=arm.max_tokens)
    numbers = range(1, len(evidence.quotes) + 1)
    citing = _CITE_FIRST if arm.schema else _CITE if arm.citations else ""
    return Request(
        purpose="trial.write",
        system=DATA_NOTICE,
        prefix=writer.evidence_text(evidence, numbered=arm.citations),
        prompt=f"{arm.prompt.strip()} {citing}".strip(),
        schema=writer.sentences_schema(numbers) if arm.schema else None,
        seed=seed,
        max_tokens=arm.max_tokens,
    )


def command_for(arm: Arm, model: str, seed: int) -> str:
    """The arm's command as a model's name, with its placeholders filled in."""
    return "cmd:" + arm.command.replace("{seed}", str(seed)).replace(
        "{model}", oslex.quote(model, ms_for_cmd=False)
    )


def markdown_of(reply: Reply) -> str:
    if reply.data is None:
        return reply.text.strip() + "\n"
    sentences = (
        writer.Sentence(" ".join(each["text"].split()), tuple(dict.fromkeys(each["cites"])))
        for each in reply.data["sentences"]
    )
    # A paragraph each, so that a sentence with no full stop cannot run into the next.
    return "\n\n".join(as_markdown(each) for each in sentences if each.text) + "\n"


def _without_answers(evidence: writer.Evidence) -> dict[str, Any]:
    """An evidence file that stands alone: no answers, and no paths to look for."""
    parts = tuple(replace(part, answer="") for part in evidence.parts)
    sources = tuple(replace(source, path="") for source in evidence.sources)
    return replace(evidence, parts=parts, sources=sources).to_json()
