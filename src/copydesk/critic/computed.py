"""The two dimensions that need no judge: the marker profile and disproportion."""

from __future__ import annotations

from copydesk.critic import rates
from copydesk.critic.paragraphs import Paragraphs
from copydesk.critic.report import Dimension, Evidence, Flag, contexts
from copydesk.text import Document, Span, counted, words
from copydesk.voice.idiolect import SENTENCE_LENGTH, Idiolect, MarkerReading

_SHOWN = 10  # uses of one marker; the count gives the rest
_SENTENCES_SHOWN = 3


def disproportion(paragraphs: Paragraphs) -> Dimension:
    """One declared overrun passes. None, or several, is a note and never a failure."""
    document = paragraphs.document
    overruns = tuple(
        Evidence(lock, "overrun", counted(len(words(_prose(document, lock))), "word"))
        for lock in document.locks
    )
    details = {"overruns": len(overruns)}
    if len(overruns) == 1:
        summary = f"One overrun is declared, of {overruns[0].note}."
        return Dimension("disproportion", "PASS", summary, overruns, details=details)
    if overruns:
        rule, span = "several-overruns", overruns[1].span
        summary = f"{len(overruns)} passages are locked. Which of them is the one overrun?"
    else:
        rule, span = "no-overrun", paragraphs.opening
        summary = (
            "No passage is locked as deliberately long. If one passage runs long on purpose, "
            "put it between <!-- lock --> and <!-- /lock -->."
        )
    rests_on = contexts(rule, [_prose(document, lock) for lock in document.locks] or [""])
    note = Flag("disproportion", rule, span, summary, False, rests_on, whole_draft=True)
    return Dimension("disproportion", "NOTE", summary, overruns, (note,), details=details)


def marker_profile(paragraphs: Paragraphs, idiolect: Idiolect | None) -> Dimension:
    if idiolect is None:
        summary = "There is no writing-voice/idiolect.yaml; `copydesk critic init` writes one."
        return Dimension("marker-profile", "NOT CHECKED", summary, details={"markers": []})
    readings = idiolect.measure(paragraphs.document)
    details = {"markers": [{**r.to_json(), "standing": rates.standing_of(r)} for r in readings]}
    checked = [reading for reading in readings if reading.marker.target is not None]
    if not checked or not readings[0].words:
        summary = (
            "The draft has no words of the author's own to measure."
            if checked
            else "No marker in idiolect.yaml has an essay_target."
        )
        return Dimension("marker-profile", "NOT CHECKED", summary, details=details)
    evidence: list[Evidence] = []
    flags = []
    for reading in checked:
        if rates.standing_of(reading) != "within":
            spans = _uses(paragraphs, reading)
            evidence += (Evidence(span, reading.marker.id) for span in spans[:_SHOWN])
            flags.append(_marker_flag(paragraphs, reading, spans))
    total = counted(len(checked), "marker")
    return Dimension(
        "marker-profile",
        "FAIL" if flags else "PASS",
        f"{len(checked) - len(flags)} of {total} near enough to their targets.",
        tuple(evidence),
        tuple(flags),
        details=details,
    )


def _uses(paragraphs: Paragraphs, reading: MarkerReading) -> list[Span]:
    """A marker's matches; for sentence length, the sentences that pull hardest the wrong way."""
    document = paragraphs.document
    if reading.marker.id != SENTENCE_LENGTH:
        return [document.span(*_whole_words(document.prose, *each)) for each in reading.ranges]
    longest_first = rates.standing_of(reading) == "high"
    ranked = sorted(paragraphs.own_sentences, key=lambda each: each.words, reverse=longest_first)
    return [document.span(each.start, each.end) for each in ranked[:_SENTENCES_SHOWN]]


def _whole_words(prose: str, start: int, end: int) -> tuple[int, int]:
    """A pattern may match part of a word, which would make a baffling quote."""
    while start and prose[start - 1 : start + 1].isalpha():
        start -= 1
    while end < len(prose) and prose[end - 1 : end + 1].isalpha():
        end += 1
    return start, end


def _marker_flag(paragraphs: Paragraphs, reading: MarkerReading, spans: list[Span]) -> Flag:
    marker, standing = reading.marker, rates.standing_of(reading)
    is_length = marker.id == SENTENCE_LENGTH
    uses = "" if is_length else f" ({counted(reading.count, 'use')})"
    message = (
        f"{marker.id} is too {standing}: {reading.rate:.1f} {rates.unit(marker)}{uses}, "
        f"against a target of {marker.target:g}."
    )
    # Too many uses rest on the sentences that hold them, so a new use opens the flag again.
    passages = [""] if standing == "low" or is_length else _sentences(paragraphs, spans)
    rests_on = contexts(f"marker {marker.id} {standing} {marker.target}", passages)
    span = spans[0] if spans else paragraphs.opening
    return Flag("marker-profile", f"marker.{marker.id}", span, message, True, rests_on, True)


def _sentences(paragraphs: Paragraphs, spans: list[Span]) -> list[str]:
    return list(dict.fromkeys(s.text for span in spans for s in paragraphs.sentences(span))) or [""]


def _prose(document: Document, span: Span) -> str:
    return document.prose[slice(*document.prose_range(span))]
