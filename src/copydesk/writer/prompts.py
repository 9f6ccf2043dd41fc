"""What the writing model is told, and the shape of its reply."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from copydesk.models import DATA_NOTICE, schemas, tagged
from copydesk.writer.evidence import Evidence
from copydesk.writer.statements import gap_statements

WRITER = f"""\
You write the short connecting sentences of a report. Code prints the quotes themselves, the \
citation numbers, the gaps and the sources, and it checks each of your sentences against the \
quotes that the sentence cites.

For each sentence, first choose the quotes in "cites", then write one sentence in "text".
- Say only what those quotes say, and keep their key words. Add no cause, verdict or background.
- Copy figures, units, dates and names exactly. Never calculate, round, count or spell out an \
abbreviation.
- Keep every hedge and limit: "may", "about", "up to", "not".
- A quote holds only for what its section and its opening words are about. Never make it general.
- Sum up and connect. Do not copy a quote whole. Where quotes disagree, give both.
- Make each sentence stand alone, since any one may be cut.
- Write plain text, with no citation numbers, markup or remarks on what is missing.
{DATA_NOTICE}"""

OVERVIEW = (
    "Write the report's overview: two to four sentences that answer the question "
    "as far as these quotes do."
)
TOPIC = "Write this topic's paragraph: one to three sentences."
REPAIR = (
    "Code checked the draft above. Give the whole paragraph again: keep each sentence that passed, "
    "and mend or drop each that was refused. The quotes' own words are the safest."
)
AGAIN = "Code refused the draft above, which was try {}. Write another that avoids its faults."
UNUSABLE = "The reply to try {} could not be used ({}). Write the paragraph afresh."
TOO_SHORT = "The overview has only one sentence. Add at least one more, from another quote."
VOICE = (
    "Write in the voice that this card describes, as far as the rules allow. "
    "Facts outrank voice: take no figure, name or claim from the card."
)


def evidence_text(evidence: Evidence, *, numbered: bool = True) -> str:
    """All that a writing model may see: never a part's `answer`."""
    sections = [tagged("question", evidence.question)]
    if evidence.parts:
        sections.append(tagged("parts", "\n".join(f"- {part.label}" for part in evidence.parts)))
    sections.append(quotes_text(evidence, range(1, len(evidence.quotes) + 1), numbered=numbered))
    stated = [f"- {asked} {said}" for gap, asked, said in gap_statements(evidence) if gap.text]
    if stated:
        sections.append(tagged("gaps", "\n".join(stated)))
    return "\n\n".join(sections)


def quotes_text(evidence: Evidence, numbers: Iterable[int], *, numbered: bool = True) -> str:
    lines = []
    for number in numbers:
        source, quote = evidence.source_of(number), evidence.quote(number)
        where = " › ".join(filter(None, (source.label if source else "", quote.section)))
        label = f"[{number}]" if numbered else "-"
        lines.append(f"{label} {f'({where}) ' if where else ''}{quote.text}")
    return tagged("quotes", "\n".join(lines))


def sentences_schema(numbers: Sequence[int]) -> dict[str, Any]:
    """`cites` comes before `text`, so that a model picks its quotes before it writes."""
    sentence = schemas.record(
        cites=schemas.array(schemas.choice(numbers), "The quotes that this sentence rests on."),
        text=schemas.text("One sentence."),
    )
    return schemas.record(sentences=schemas.array(sentence, least=1))
