"""Review files and folders."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from copydesk import lint, text
from copydesk.errors import InputError
from copydesk.review.protocol import Request, listed_findings, reason_for
from copydesk.review.report import Review
from copydesk.review.run import review_draft
from copydesk.workspace import Workspace


class Reviewed(NamedTuple):
    path: Path
    named: bool
    """False for a file that was found in a folder."""
    review: Review | None
    error: str = ""
    """Why there is no review."""


def review_files(
    paths: Sequence[Path],
    workspace: Workspace,
    request: Request,
    read: Callable[[Path], text.Document] = text.read,
) -> Iterator[Reviewed]:
    """Each draft under its own settings. A bad file is a result, and the rest still run."""
    drafts = workspace.drafts(paths)
    for folder in dict.fromkeys(path.parent for path in drafts):
        _ = workspace.at(folder).linter  # Bad settings or a missing voice are said once.
    for path in drafts:
        try:
            document = read(path)
            review = review_draft(document, workspace.at(document.path), request)
        except InputError as error:
            yield Reviewed(path, path in paths, None, str(error))
        else:
            yield Reviewed(path, path in paths, review)


def as_lint_results(files: Iterable[Reviewed]) -> lint.Results:
    """Every check's findings as lint gives its own, for `lint.to_sarif` and `lint.to_github`."""
    records = []
    rules: dict[str, lint.Rule] = {}
    for path, named, review, error in files:
        if not review:
            records.append(lint.FileResult.unreadable(str(path), error))
            continue
        findings = sorted(listed_findings(review.results), key=lambda each: each.span)
        rules |= review.lint.rules
        record = review.lint.to_json() | {
            "status": "passed" if review.passed else "failed" if review.failed else "not checked",
            "findings": [review.document.describe(each) for each in findings],
            "reasons": {each.rule: reason_for(each, review.results) for each in findings},
            "unjudged": review.unjudged,
        }
        if gates := [each.summary for each in review.results if each.is_gate and not each.ran]:
            record["summary"] = "; ".join(gates)
        records.append(lint.FileResult(record, named))
    return lint.Results(tuple(records), rules)
