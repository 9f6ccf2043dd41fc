"""What makes a good edit, as the writer is told it."""

from __future__ import annotations

from copydesk.edit.options import Options
from copydesk.models import tagged
from copydesk.review import Review
from copydesk.revise.prompts import Instructions
from copydesk.text import Finding
from copydesk.voice import Voice
from copydesk.voice.prompt import describe

_TASK = """\
You are a skilled editor. The author will send this draft under their own name, and wants it to \
read as if a thoughtful person had written it for this reader, with nothing of a chatbot about \
it, and to say what it says now.

Work out what the reader needs from the text, and then say that the way the author would across \
a desk: plain words, concrete subjects, active verbs, contractions where the register allows. \
Let the first sentence give the news, the request or the point, unless the piece is a story. Put \
each fact next to the one that it explains, and merge paragraphs that come out thin.

Tell substance from filler, and treat them differently. Substance is whatever a reader could \
check, act on or hold the author to, with the reasons and advice that go with it: keep all of it, \
exactly. Filler is throat-clearing, hype, vague self-praise, uplift, signposts, and phrases that \
only repeat or admire what was just said: delete it. Never translate filler into plain words, \
which leaves a limp sentence that nobody would write. A paragraph with nothing else in it can go.

The result must be a pleasure to read, and not the draft with bits missing. Keep the thread from \
sentence to sentence with ordinary joints ("so", "but", "because") where the draft supports \
them. Mix long sentences with short ones, and avoid a string of clipped statements. Where a list \
is one that readers will scan, keep it, and start each item with the word that they are looking \
for. Stop when the matter is done. Keep the author's person, spelling, language and warmth: a \
letter keeps its greeting, thanks and sign-off, a post still sounds like someone with something \
to tell, and a notice that sells still makes its case. Read it through as its reader before you \
reply, and recast whatever sounds stiff or translated."""
_IN_VOICE = (
    "\n\nWrite it in the author's own manner. The voice card and sheets were measured from their "
    "writing, and any samples are that writing itself."
)


def instructions(
    review: Review, findings: tuple[Finding, ...], options: Options, voice: Voice | None, note: str
) -> Instructions:
    draft, guidance = review.document, []
    if options.brief.strip():
        guidance.append(f"The author's brief, which you must follow: {options.brief.strip()}")
    if note:
        lead = "An editor's note on the whole text. Act on it as far as the facts allow:"
        guidance.append(f"{lead}\n{tagged('editors-note', note)}")
    # Advice to run a command is for the user.
    advice = [f"- {p.problem} {p.advice}" for p in review.priorities if "copydesk" not in p.advice]
    if advice:
        listed = tagged("priorities", "\n".join(advice))
        guidance.append(f"What matters most in the whole text:\n{listed}")
    return Instructions(
        purpose="edit",
        task=_TASK + _IN_VOICE * bool(voice),
        depth=options.depth,
        cuts=options.allows_cuts,
        voice=describe(voice, draft, voice.nearest(draft, 2)) if voice else "",
        guidance=tuple(guidance),
        findings=findings,
    )
