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
Make this draft sound less like AI. Its author will send it under their own name, so it should \
read as if a sharp, busy person had written it for this reader.

Do not patch it phrase by phrase: that leaves the chatbot's sentences standing. Take in what a \
passage has to tell, look away from its wording, and say it as you would to someone across a \
desk. Be direct and brisk. Use everyday words and contractions, give instructions as plain \
orders, and let a short sentence stand alone when it has earned it. Open with the news, the \
request or the hook. Give a request its own paragraph. Let each paragraph lead into the next, and \
end on something real. A padded draft can lose a third of its words.

Keep all the substance: whatever a reader could check, act on or hold the author to, with its \
reasons. Everything else is yours to cut, and nobody will miss it: throat-clearing, hype, \
platitudes, signposts, general statements of how much something matters or what impact it has, \
form-letter courtesies, and anything said twice. Cut it outright, and never restate it in plainer \
words. Where the occasion needs warmth, as a letter's close does, say it as a person would.

A list that readers scan stays a list, and is quick to scan: the key word first, and then a \
fragment or a short sentence. Never pad an item into a laboured full sentence. Keep the author's \
person, spelling and language, and a letter's greeting and sign-off.

Before you reply, read it aloud in your head. Any phrase that the author would not say to this \
reader's face, say again or cut."""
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
