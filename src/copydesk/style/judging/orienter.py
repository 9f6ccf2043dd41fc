"""The one cheap call that orients a draft. The model only chooses among what the library has."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from copydesk.models import DATA_NOTICE, Client, Failure, Request, schemas as s, tagged
from copydesk.style.guides.library import Library
from copydesk.style.judging.orientation import EFFORTS, Orientation
from copydesk.text import OPAQUE, Document, shield, words

_SYSTEM = f"""You are an editor deciding how a draft should be read. Do not edit it.
Choose only from the guides and categories listed, and invent no criteria.
- primary_concerns: three to five categories in which this draft most needs attention.
- relevant_guides: for each guide, its categories that bear on this draft; none if it does not.
- skip_categories: categories that would mislead for this kind of text. Often there are none.
- effort_level: light for a note, standard for most work, deep for long or weighty work.
{DATA_NOTICE}"""

_MEANINGS = """clarity: who does what. concision: idle words. cohesion: links between sentences.
emphasis: what gets the stress. structure: order and shape. rhythm: variety and sound.
diction: words and images. usage: grammar and spelling. punctuation: marks. tone: voice.
reader: what the reader knows and needs. honesty: claims, evidence and evasion."""

_STRETCH = 1_200  # characters from each of the opening, the middle and the end
_LONGEST_LABEL, _LONGEST_RATIONALE = 80, 600


def ask(
    document: Document, plain: Orientation, library: Library, usage: str, client: Client
) -> Orientation | Failure:
    """The model's orientation. Length and language stay as code found them, in `plain`."""
    offered = plain.relevant_guides
    guides = (f"{id}: {library.guide(id).focus} ({', '.join(has)})" for id, has in offered.items())
    parts = (
        tagged("categories", _MEANINGS),
        tagged("guides", "\n".join(guides)),
        tagged("usage", usage) if usage else "",
        tagged("draft", _excerpt(document), words=document.word_count, language=plain.language),
    )
    model = client.model_for("orienter")
    result = client.call(
        Request(
            purpose="style.orient",
            role="orienter",
            system=_SYSTEM,
            prompt="\n\n".join(filter(None, parts)),
            schema=_schema(offered, library.categories),
            check=lambda data: _problem(_read(data, plain, library, model)),
            max_tokens=700,
        )
    )
    return result if isinstance(result, Failure) else _read(result.data, plain, library, model)


def _schema(offered: Mapping[str, tuple[str, ...]], categories: Sequence[str]) -> Mapping[str, Any]:
    category = s.choice(categories)
    return s.record(
        document_type=s.text("Such as essay, report, letter or manual."),
        register=s.text("Such as formal, neutral or informal."),
        audience=s.text("Who will read it, in a few words."),
        rationale=s.text("One or two sentences, in the draft's language."),
        effort_level=s.choice(EFFORTS),
        primary_concerns=s.array(category, least=3, most=5),
        relevant_guides=s.record(**{id: s.array(s.choice(has)) for id, has in offered.items()}),
        skip_categories=s.array(category),
    )


def _read(data: Mapping[str, Any], plain: Orientation, library: Library, model: str) -> Orientation:
    def label(name: str, longest: int = _LONGEST_LABEL) -> str:
        return " ".join(data[name].split())[:longest] or str(getattr(plain, name))

    # A house guide is the user's own rule, so a model cannot waive it.
    guides = {
        id: has
        if id in library.house
        else tuple(c for c in has if c in data["relevant_guides"][id])
        for id, has in plain.relevant_guides.items()
    }
    return replace(
        plain,
        document_type=label("document_type"),
        register=label("register"),
        audience=label("audience"),
        rationale=label("rationale", _LONGEST_RATIONALE),
        effort_level=data["effort_level"],
        primary_concerns=tuple(dict.fromkeys(data["primary_concerns"])),
        relevant_guides={id: categories for id, categories in guides.items() if categories},
        skip_categories=tuple(dict.fromkeys(data["skip_categories"])),
        source=model,
    )


def _problem(orientation: Orientation) -> str | None:
    concerns, skipped = set(orientation.primary_concerns), set(orientation.skip_categories)
    if len(concerns) < 3:
        return "primary_concerns needs three to five different categories."
    if both := concerns & skipped:
        return f"{min(both)} cannot be both a concern and skipped."
    if not any(set(has) - skipped for has in orientation.relevant_guides.values()):
        return "relevant_guides selects nothing. List the categories to take from a guide."
    return None


def _excerpt(document: Document) -> str:
    """Enough to tell the kind of text. Judging, unlike this, reads all of it."""
    prose = document.prose
    if len(prose) <= 3 * _STRETCH:
        stretches = [(0, len(prose))]
    else:
        starts = (0, (len(prose) - _STRETCH) // 2, len(prose) - _STRETCH)
        stretches = [(start, start + _STRETCH) for start in starts]
    shown = (shield(document, document.span(*stretch)).text for stretch in stretches)
    return "\n[…]\n".join(part.replace(OPAQUE, "")[: 4 * _STRETCH] for part in shown if words(part))
