"""What makes a good edit, as the writer is told it."""

from __future__ import annotations

from copydesk.edit.options import Options
from copydesk.models import tagged
from copydesk.review import Review
from copydesk.revise.prompts import Instructions
from copydesk.text import Finding
from copydesk.voice import Voice
from copydesk.voice.prompt import describe

# Short on purpose: blind readers found the prose stiffer under longer advice on style.
_TASK = """\
Make this sound less like AI.

The author will send it under their own name. Trust your own ear, and write what a capable person \
would have written in the first place: natural, connected and lean, in a register that suits its \
reader. The title, subject line and first sentence give the actual news or point. Say things \
afresh where the wording is stock.

Delete outright what such a person would never have written: generic openings, truisms, \
promotional adjectives, uplift, canned sympathy or caring, obvious benefits, closing morals, and \
sentences that repeat a table or an earlier point. A plainer version of those is no better. \
But look inside each before you cut it. If it holds the piece's purpose, the author's motive or \
lesson, a judgement that they would stand by, or a request to the reader, say that once, \
briefly and concretely, where it belongs. A letter keeps its ordinary warmth."""
_LIGHT_TASK = (
    "You are a copy editor with a light hand. The author will send this draft under their own "
    "name, and wants the places that sound like a chatbot mended. Cut filler outright, and say "
    "the rest as the author would."
)
_IN_VOICE = (
    "\n\nWrite it in the author's own manner. The voice card and sheets were measured from their "
    "writing, and any samples are that writing itself. Where they differ from the advice "
    "above, follow the author."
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
        task=(_LIGHT_TASK if options.depth == "light" else _TASK) + _IN_VOICE * bool(voice),
        depth=options.depth,
        cuts=options.allows_cuts,
        voice=describe(voice, draft, voice.nearest(draft, 2)) if voice else "",
        guidance=tuple(guidance),
        findings=findings,
    )
