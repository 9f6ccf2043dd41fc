"""Check a report against its sources, from start to end."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from copydesk.claims.by_words import check_by_words
from copydesk.claims.matching import Matcher
from copydesk.claims.passages import find_passages
from copydesk.claims.results import CheckedReport
from copydesk.claims.sentences import find_claims
from copydesk.errors import InputError
from copydesk.sources.bibliography import BibEntry, read_bibliography
from copydesk.text import Document

if TYPE_CHECKING:
    from copydesk.models import Client
    from copydesk.sources import SourceIndex
    from copydesk.store import Project

_PASSAGES = 6
_NOT_ENGLISH = "This is not English, so words alone can settle little. A judge can read it."


def check_report(
    report: Document,
    index: SourceIndex,
    *,
    judge: Client | None = None,
    confine: Project | None = None,
) -> CheckedReport:
    """Give each claim a verdict: by words alone, and then by `judge` if there is one.

    The .bib files beside the report are read too. With `confine`, none outside that project is.
    """
    if not report.blocks:
        raise InputError(f"{report.name}: there is no text to verify. Check the file.")
    notices = list(index.notices)
    entries = [*_bibliographies(report, confine, notices), *index.bibliography]
    claims, citations = find_claims(report, Matcher(index.files, entries))
    claims = [
        check_by_words(each, find_passages(each, index, _PASSAGES), index.files) for each in claims
    ]
    if not (judge or report.is_english):
        notices.append(_NOT_ENGLISH)
    checked = CheckedReport(
        report, tuple(claims), tuple(citations), len(index.files), tuple(notices)
    )
    if judge is None:
        return checked
    from copydesk.claims.judge import judge_claims

    claims, answers = judge_claims(claims, index, judge)
    return replace(
        checked,
        claims=tuple(claims),
        judge=judge.model_for("judge"),
        unjudged=sum(answer.value is None for answer in answers),
        dropped=sum(answer.dropped for answer in answers),
    )


def _bibliographies(
    report: Document, confine: Project | None, notices: list[str]
) -> Iterator[BibEntry]:
    if report.path is None or not ("@" in report.source or "cite" in report.source):
        return
    for path in sorted(report.path.parent.glob("*.bib")):
        try:
            read, faults = read_bibliography(confine.inside(path.absolute()) if confine else path)
            notices += (said for each in faults if (said := f"{path}: {each}") not in notices)
            yield from read
        except InputError as error:
            notices.append(f"Skipped {error}")
