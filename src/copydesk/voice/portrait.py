"""The portrait: an author's manner in words. A model proposes each trait; code finds its evidence.

portrait.md has a heading for each aspect, and under it a list item for each trait, followed by the
snippets that show it. The author may edit the file, so the file is the only record.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from copydesk import text
from copydesk.errors import InputError
from copydesk.models import DATA_NOTICE, Client, ModelError, Request, schemas, tagged
from copydesk.models.judge import Question, Unquoted, ask_judge, keep_quoted, quoted
from copydesk.text import Document
from copydesk.voice.samples import excerpt

ASPECTS = {
    "opens": "Opening",
    "argues": "Arguing and explaining",
    "jokes": "Joking",
    "coins": "Coining terms and choosing words",
    "addresses": "Addressing the reader",
    "phrases": "Building sentences",
    "ends": "Ending",
}
_WITNESSES = 2  # samples; what one alone shows may be its subject or its mood
_MOST_SNIPPETS = 4
_SNIPPET_WORDS = range(2, 61)
_MOST_SAMPLES = 12
_WORDS_SHOWN = 10_000  # of all the samples together
_QUOTATION = re.compile(r'["“]([^"“”]+)["”]')
_INNER_CAPITAL = re.compile(r"(?<=[\w,;] )[A-Z]\w*[a-z]\w*")

_SYSTEM = f"""\
You describe how one author writes, so that another writer could rewrite any text, on any subject, \
as this author would have put it.

Give 8 to 14 traits: the things that a regular reader would recognise, and that set this author \
apart from a competent writer in general. Cover how they open, argue and explain, joke, coin terms \
and choose words, address the reader, build sentences, and end. Leave out an aspect that the \
samples do not show.

For each trait:
- First copy 3 or 4 snippets that show it, each from a different sample, word for word, of 3 to 40 \
words. A program looks for them, and drops a trait that is not found in two samples.
- Then state the trait in one or two sentences, as an instruction that can be followed without \
inventing facts. Say when the author does it and how often, so that it is not overdone. Put any of \
the author's pet words in quotation marks.
- Describe manner, never subject: no topic, name, product, opinion or fact of the author's life.

{DATA_NOTICE}"""

_SCHEMA = schemas.record(
    traits=schemas.array(
        schemas.record(
            aspect=schemas.choice(ASPECTS),
            snippets=schemas.array(schemas.text("Exact words from one sample.")),
            manner=schemas.text("The trait, as an instruction."),
        )
    )
)


class Trait(NamedTuple):
    heading: str
    manner: str
    snippets: tuple[str, ...]


class Portrait(NamedTuple):
    page: str
    """The text of portrait.md."""
    traits: int
    dropped: int
    """Traits that the model proposed without evidence, or that named a subject."""

    def to_json(self) -> dict[str, Any]:
        return {"traits": self.traits, "dropped": self.dropped}


def draw(samples: Sequence[Document], client: Client) -> Portrait:
    """Ask a model for the author's traits, in one call, and keep those that the samples show."""
    if len(samples) < _WITNESSES:
        raise InputError("A portrait needs two or more samples, since each trait must show in two.")
    shown = sorted(samples, key=lambda sample: -sample.word_count)[:_MOST_SAMPLES]
    pages = (tagged("sample", excerpt(each, _WORDS_SHOWN // len(shown))) for each in shown)
    request = Request(
        purpose="teach.portrait",
        system=_SYSTEM,
        prompt="\n\n".join([*pages, "Describe this author's manner."]),
        schema=_SCHEMA,
        max_tokens=4_000,
    )

    def proposed(entry: Mapping[str, Any]) -> Trait:
        trait = Trait(ASPECTS[entry["aspect"]], _one_line(entry["manner"]), entry["snippets"])
        if not trait.manner or _names_a_subject(trait.manner, samples):
            raise Unquoted
        return _evidenced(trait, samples)

    def read(data: Any) -> Portrait:
        traits, dropped = keep_quoted(data["traits"], proposed)
        if not traits:
            raise Unquoted("No trait had snippets that are found in two samples.")
        traits.sort(key=lambda trait: list(ASPECTS.values()).index(trait.heading))
        return Portrait(_page(traits), len(traits), dropped)

    [answer] = ask_judge(client, [Question(request, read)])
    if answer.value is None:
        raise ModelError(
            f"The model gave no portrait, so nothing was saved. {answer.why} "
            "To ask afresh, add --try-again, or name a larger model."
        )
    return answer.value


def shown_by(page: str, samples: Sequence[Document]) -> str | None:
    """The part of a portrait that these samples alone bear out, or None if there is none.

    No word of any other sample is left in it, and no line that lacks evidence.
    """
    traits, _ = keep_quoted(_traits(page), lambda trait: _evidenced(trait, samples, strict=True))
    return _page(traits) if traits else None


def _evidenced(trait: Trait, samples: Sequence[Document], *, strict: bool = False) -> Trait:
    """The trait with one located snippet from each sample that shows it. Raises `Unquoted`."""
    fit = (each for each in trait.snippets if len(each.split()) in _SNIPPET_WORDS)
    found, _ = keep_quoted(fit, lambda snippet: quoted(snippet, *samples))
    snippets = {each.source: _one_line(each.text) for each in reversed(found)}
    if len(snippets) < _WITNESSES:
        raise Unquoted
    if strict:
        known = " ".join(f" {' '.join(text.words(each.folded))} " for each in samples)
        for phrase in _QUOTATION.findall(trait.manner):
            if f" {' '.join(text.words(text.straighten(phrase).lower()))} " not in known:
                raise Unquoted
    return trait._replace(snippets=tuple(reversed(snippets.values()))[:_MOST_SNIPPETS])


def _names_a_subject(manner: str, samples: Sequence[Document]) -> bool:
    """Whether it holds, unquoted, a word that the samples write only as a name."""
    written = {word for sample in samples for word in text.words(sample.prose)}
    capitalised = _INNER_CAPITAL.findall(_QUOTATION.sub("", manner))
    return any(word in written and word.lower() not in written for word in capitalised)


def _page(traits: Iterable[Trait]) -> str:
    lines = ["# Portrait"]
    for heading, group in groupby(traits, key=lambda trait: trait.heading):
        lines.append(f"## {heading}")
        for trait in group:
            lines += [f"- {trait.manner}", *(f"  > {each}" for each in trait.snippets)]
    return "\n\n".join(lines) + "\n"


def _traits(page: str) -> Iterator[Trait]:
    """Read by line, as a snippet is a sample's plain text and may look like any markup."""
    heading = ""
    for part in re.split(r"^(?=#|[-*+] |\d+[.)] )", page, flags=re.MULTILINE):
        if part.startswith("#"):
            heading = part.partition("\n")[0].lstrip("#").strip()
        else:
            manner, *quotes = re.split(r"\n\s*\n\s*>|\n\s*>", part)
            snippets = (_one_line(each.partition("\n\n")[0]) for each in quotes)
            yield Trait(heading, _one_line(manner).partition(" ")[2], tuple(snippets))


def _one_line(words: str) -> str:
    return " ".join(words.split())
