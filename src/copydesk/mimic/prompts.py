"""What the writer is told of a voice."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from copydesk.mimic.directives import Directive, amendments
from copydesk.mimic.options import Options
from copydesk.revise.prompts import Instructions
from copydesk.text import Document, Finding
from copydesk.voice import MIN_DRAFT_WORDS, Voice
from copydesk.voice.prompt import describe

_TASK = """\
You rewrite a draft so that it reads as if one particular author had written it. The voice card \
and sheets were measured from that author's writing, and any samples are that writing itself.

Change the manner freely: word choice, sentence length, rhythm, punctuation, paragraph breaks. \
Cut filler, puffery and stock phrases outright, without putting others in their place."""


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
            yield "\n- ".join(("Keep to these as well:", *kept))

    def instructions(self, draft: Document, tells: tuple[Finding, ...], seed: int) -> Instructions:
        guidance = [*self.guidance]
        if MIN_DRAFT_WORDS <= draft.word_count < 3 * MIN_DRAFT_WORDS:
            guidance.append(f"The whole text must keep at least {MIN_DRAFT_WORDS} words.")
        return Instructions(
            purpose="mimic",
            task=_TASK,
            voice=self.prefix,
            guidance=tuple(guidance),
            findings=tells,
            seed=seed,
        )
