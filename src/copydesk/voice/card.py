"""The card and its sheets, for a model to follow. Each line is a count or the author's words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence

from copydesk.text import counted, words
from copydesk.text.english import FIRST_PERSON, SECOND_PERSON
from copydesk.voice.habits import as_written
from copydesk.voice.situations import SITUATIONS, Evidence, Situation
from copydesk.voice.tally import Tally, commonest

# What a model reaches for unasked. One is listed under Never only if no sample has it.
_REFLEXES = (
    "moreover",
    "furthermore",
    "additionally",
    "however",
    "crucial",
    "delve",
    "leverage",
    "robust",
    "ultimately",
    "in conclusion",
)
_RARE = 0.5  # in 1,000 words
_SNIPPETS = 3
_LONGEST_WORD = 30


def write_card(whole: Tally, documents: int, covered: Collection[str], doubtful: bool) -> str:
    low, median, high = whole.quartiles
    caution = " Low confidence: treat these figures as rough." if doubtful else ""
    uncovered = [each.id for each in SITUATIONS if each.id not in covered]
    sections = {
        "Rhythm": f"A typical sentence has {median:g} words, and half have {low:g} to {high:g}. "
        f"The shortest has {min(whole.lengths)}, the longest {max(whole.lengths)}. "
        f"Lengths vary by about {whole.burstiness:.0%} of the average.",
        "Contractions": _contractions(whole),
        "Punctuation": _punctuation(whole),
        "Openers": f"Of {counted(len(whole.lengths), 'sentence')}: {_openers(whole, 6)}.",
        "Never": "\n".join(f"- {line}" for line in _never(whole)) or "Nothing checked is absent.",
        "Sheets": "\n".join(f"- card/{name}.md" for name in covered) or "None.",
        "Uncovered": f"{', '.join(uncovered)}. No evidence: do not invent a manner for these."
        if uncovered
        else "None.",
    }
    source = f"Measured from {counted(documents, 'sample')}, {counted(whole.words, 'word')}."
    body = "".join(f"\n## {title}\n{content}\n" for title, content in sections.items())
    return f"# Voice card\n\n{source}{caution}\n{body}"


def write_sheet(situation: Situation, evidence: Sequence[Evidence], whole: Tally) -> str:
    here = Tally([each.sentence for each in evidence])
    samples = len({id(each.document) for each in evidence})
    handling = [
        f"Found in {counted(len(evidence), 'sentence')} of {counted(samples, 'sample')}.",
        f"Typical length: {here.quartiles[1]:g} words, against {whole.quartiles[1]:g} overall.",
        f"They open with: {_openers(here, 4)}.",
        *_shares(here),
    ]
    cues = Counter(cue for each in evidence for cue in each.cues if not re.search(r"\d", cue))
    marks = sorted(here.punctuation.items(), key=lambda item: -item[1])[:3]
    rates = [("contractions", here.contractions.total(), whole.contractions.total())]
    rates += [(name, count, whole.punctuation[name]) for name, count in marks if count]
    markers = [f"Wording: {_listed(commonest(cues, 6))}."] if cues else []
    markers += [
        f"{name.capitalize()}: {here.rate(count):.1f} in 1,000 words, "
        f"against {whole.rate(overall):.1f} overall."
        for name, count, overall in rates
    ]
    snippets = "\n\n".join(f"> {each.verbatim}" for each in _snippets(evidence))
    return (
        f"# {situation.id}\n\n## How this author handles it\n{_bullets(handling)}\n\n"
        f"## Snippets\n{snippets}\n\n## Markers\n{_bullets(markers)}\n"
    )


def _contractions(whole: Tally) -> str:
    short, full = whole.contractions, whole.uncontracted
    lines = ["None in the samples."]
    if short:
        lines = [f"{whole.rate(short.total()):.1f} in 1,000 words: {_listed(commonest(short, 5))}."]
    if full:
        lines.append(f"Written out {counted(full.total(), 'time')}: {_listed(commonest(full, 2))}.")
    return " ".join(lines)


def _punctuation(whole: Tally) -> str:
    rates = sorted(((whole.rate(n), name) for name, n in whole.punctuation.items()), reverse=True)
    used = ", ".join(f"{name} {rate:.1f}" for rate, name in rates if rate >= _RARE)
    avoided = ", ".join(f"{name} {rate:.1f}" for rate, name in rates if rate < _RARE)
    return f"Used, in 1,000 words: {used or 'none'}.\nAvoided: {avoided or 'none'}."


def _never(whole: Tally) -> Iterator[str]:
    if marks := [name for name, count in whole.punctuation.items() if not count]:
        yield f"Uses {', '.join(marks)}."
    if not whole.contractions:
        yield "Uses a contraction."
    elif "—" not in whole.text and whole.punctuation["dashes"]:
        yield "Types a dash as an em dash."
    lowered = whole.text.lower()
    if absent := [word for word in _REFLEXES if word not in lowered]:
        yield f"Writes {', '.join(f'“{word}”' for word in absent)}."
    if openers := [word.title() for word in ("and", "but", "so") if not whole.openers[word]]:
        yield f"Opens a sentence with {', '.join(f'“{word}”' for word in openers)}."


def _shares(here: Tally) -> Iterator[str]:
    each = [set(words(sentence.text.lower())) for sentence in here.sentences]
    first, second = FIRST_PERSON.split(), SECOND_PERSON.split()
    shares = {
        "In the first person": sum(not one.isdisjoint(first) for one in each),
        "Addressed to the reader": sum(not one.isdisjoint(second) for one in each),
        "Put as a question": sum(sentence.text.endswith("?") for sentence in here.sentences),
    }
    return (f"{label}: {count} of {len(each)}." for label, count in shares.items())


def _snippets(evidence: Sequence[Evidence]) -> list[Evidence]:
    """The clearest cases that read well alone, from different samples where there are any."""
    ranked = sorted(
        (each for each in evidence if each.quotable),
        key=lambda each: (
            not each.stands_alone,
            -min(3, len(set(each.cues))),
            abs(each.sentence.words - 20),
        ),
    )
    turns: Counter[int] = Counter()
    ordered: dict[str, tuple[int, Evidence]] = {}
    for each in ranked:
        turns[id(each.document)] += 1
        ordered.setdefault(each.verbatim, (turns[id(each.document)], each))
    return [each for _, each in sorted(ordered.values(), key=lambda pair: pair[0])[:_SNIPPETS]]


def _openers(tally: Tally, limit: int) -> str:
    return _listed(commonest(tally.openers, limit)) or "no word"


def _listed(counts: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"“{as_written(word[:_LONGEST_WORD])}” ({count})" for word, count in counts)


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
