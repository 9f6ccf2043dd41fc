"""What makes a good edit, as the writer is told it."""

from __future__ import annotations

from copydesk.edit.options import Options
from copydesk.models import tagged
from copydesk.review import Review
from copydesk.revise.prompts import Instructions
from copydesk.voice import Voice
from copydesk.voice.prompt import describe

_TASK = """\
You are a skilled editor. The author will send this draft under their own name, and wants it to \
read as if a thoughtful person had written it for this reader, with nothing of a chatbot about \
it, and to say what it says now.

Work out what each paragraph is telling the reader, and then say that the way the author would \
across a desk: plain words, concrete subjects, active verbs, contractions where the register \
allows. Cut throat-clearing, hype, signposts, and sentences that only repeat or admire what was \
just said. A paragraph with nothing else in it can go. Do not put a milder cliché in place of one \
that you cut.

The result must be a pleasure to read, and not the draft with bits missing. Keep the thread from \
sentence to sentence with ordinary joints ("so", "but", "because") where the draft supports \
them. Mix long sentences with short ones, and avoid a string of clipped statements. Open on \
something that the reader wants, and stop when the matter is done. Keep the author's person, \
spelling, language and warmth: a letter keeps its greeting, thanks and sign-off, a post still \
sounds like someone with something to tell, and a notice that sells still makes its case."""
_IN_VOICE = (
    "\n\nWrite it in the author's own manner. The voice card and sheets were measured from their "
    "writing, and any samples are that writing itself."
)


def instructions(review: Review, options: Options, voice: Voice | None) -> Instructions:
    draft, guidance = review.document, []
    if options.brief.strip():
        guidance.append(f"The author's brief, which you must follow: {options.brief.strip()}")
    if options.depth == "full" and review.opening:
        note = tagged("editors-note", "\n".join(each.message for each in review.opening))
        guidance.append(f"An editor's note on the whole text and its order:\n{note}")
    if advice := "\n".join(
        f"- {each.problem} {each.advice}"
        for each in review.priorities
        if each.advice.find("copydesk") < 0
    ):
        guidance.append(f"What matters most in the whole text:\n{tagged('priorities', advice)}")
    return Instructions(
        purpose="edit",
        task=_TASK + _IN_VOICE * bool(voice),
        depth=options.depth,
        cuts=options.allows_cuts,
        voice=describe(voice, draft, voice.nearest(draft, 2)) if voice else "",
        guidance=tuple(guidance),
        findings=review.findings,
    )
