"""Findings for other programs, from lint or a review: SARIF 2.1.0 and GitHub's annotations."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote

from copydesk import __version__
from copydesk.lint.results import FileResult, Results, finding_key
from copydesk.lint.rules import Rule

GATE_RULE = "gate.tell-score"
_GATE_REASON = "The text is denser in machine-writing tells than nearly all human prose."
_SARIF_LEVELS = {"error": "error", "warning": "warning", "suggestion": "note"}
_GITHUB_LEVELS = {"error": "error", "warning": "warning", "suggestion": "notice"}
_MOST_RESULTS = 25_000  # GitHub rejects a run that has more.
_IN_MESSAGE = "%\r\n"
_IN_PROPERTY = "%\r\n:,"


def to_sarif(results: Results) -> dict[str, Any]:
    used = sorted({finding["rule"] for file in results.files for finding in file.findings})
    # A review's other checks have no `Rule`, so it gives the reasons with each file.
    reasons = {k: v for file in results.files for k, v in file.record.get("reasons", {}).items()}
    if any(map(_too_dense, results.files)):
        used.append(GATE_RULE)
        reasons[GATE_RULE] = _GATE_REASON
    rules = [
        _sarif_rule(results.rules[rule])
        if rule in results.rules
        else _described(rule, reasons[rule])
        for rule in used
    ]
    index = {rule: number for number, rule in enumerate(used)}
    problems: list[dict[str, Any]] = [
        {
            "level": _SARIF_LEVELS[level],
            "message": {"text": problem},
            "locations": [{"physicalLocation": {"artifactLocation": _artifact(file)}}],
        }
        for file in results.files
        for level, problem in _problems(file)
    ]
    found = [
        _sarif_result(file, finding, index[finding["rule"]], fingerprint)
        for file in results.files
        for finding, fingerprint in _fingerprinted(_with_gate(file))
    ]
    if len(found) > _MOST_RESULTS:
        left = f"{len(found) - _MOST_RESULTS:,} findings of the lowest levels are left out"
        problems.append(
            {"level": "warning", "message": {"text": f"{left}, to fit GitHub's limit."}}
        )
        found.sort(key=lambda result: list(_SARIF_LEVELS.values()).index(result["level"]))
    run = {
        "tool": {"driver": {"name": "copydesk", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "invocations": [
            {"executionSuccessful": results.complete, "toolExecutionNotifications": problems}
        ],
        "results": found[:_MOST_RESULTS],
    }
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [run],
    }


def to_github(results: Results) -> Iterator[str]:
    """One workflow command a line. Each message names its place, since the log shows no more."""
    for file in results.files:
        name = _relative(file).as_posix()
        for level, problem in _problems(file):
            yield _command(
                _GITHUB_LEVELS[level],
                problem if name in problem else f"{name}: {problem}",
                file=name,
            )
        for finding in _with_gate(file):
            place = {"line": finding["line"], "endLine": finding["end_line"]}
            # GitHub takes columns only within one line, and its end is inclusive.
            if finding["line"] == finding["end_line"]:
                last = max(finding["column"], finding["end_column"] - 1)
                place |= {"col": finding["column"], "endColumn": last}
            level = _GITHUB_LEVELS[finding["level"]]
            message = f"{name}:{finding['line']}: {finding['message']}"
            yield _command(level, message, file=name, **place, title=finding["rule"])


def _command(level: str, message: str, **properties: object) -> str:
    def escape(value: object, special: str) -> str:
        return str(value).translate({ord(mark): f"%{ord(mark):02X}" for mark in special})

    listed = ",".join(f"{key}={escape(value, _IN_PROPERTY)}" for key, value in properties.items())
    return f"::{level} {listed}::{escape(message, _IN_MESSAGE)}"


def _too_dense(file: FileResult) -> bool:
    score = file.record.get("tell_score")
    accepted = file.record.get("accepted", {}).get("tell_score")
    return score is not None and score >= file.record["threshold"] and not accepted


def _with_gate(file: FileResult) -> list[dict[str, Any]]:
    """These formats know only findings, so a score that fails the gate leads them as one."""
    if not _too_dense(file):
        return file.findings
    habits = ", ".join(f"{h['title']} {h['points']:.1f}" for h in file.record["habits"][:3])
    gate = {
        "rule": GATE_RULE,
        "level": "error",
        "message": f"Failed: {file.record['summary']}. Most points: {habits}.",
        **dict.fromkeys(("line", "column", "end_line", "end_column"), 1),
    }
    return [gate, *file.findings]


def _problems(file: FileResult) -> Iterator[tuple[str, str]]:
    """What was not checked, each with a level, so that silence never passes for a clean file."""
    if file.status == "error":
        yield "error", file.record["error"]
    if file.status == "not checked":
        yield "warning", f"Not checked: {file.record['summary']}."
    if unjudged := file.record.get("unjudged"):
        yield "suggestion", f"Unjudged: {'; '.join(unjudged)}."


def _relative(file: FileResult) -> Path:
    path, here = Path(file.path), Path.cwd()
    return path.relative_to(here) if path.is_relative_to(here) else path


def _artifact(file: FileResult) -> dict[str, str]:
    path = _relative(file)
    if path.is_absolute():
        return {"uri": path.as_uri()}
    return {"uri": quote(path.as_posix(), errors="surrogateescape")}


def _fingerprinted(findings: list[dict[str, Any]]) -> Iterator[tuple[dict[str, Any], str]]:
    """Each with a value that survives moved lines, so that a dismissed alert stays dismissed."""
    seen: Counter[str] = Counter()
    for finding in findings:
        seen[key := finding_key(finding)] += 1
        yield finding, f"{sha256(key.encode(errors='replace')).hexdigest()[:16]}:{seen[key]}"


def _described(rule: str, reason: str, examples: str = "") -> dict[str, Any]:
    """GitHub requires all three texts, and takes 1,024 characters of a description."""
    return {
        "id": rule,
        "shortDescription": {"text": reason[:1024]},
        "fullDescription": {"text": reason[:1024]},
        "help": {"text": reason + examples},
    }


def _sarif_rule(rule: Rule) -> dict[str, Any]:
    examples = f"\nCaught: {rule.catches}\nLeft alone: {rule.allows}" if rule.catches else ""
    return {
        **_described(rule.id, rule.reason, examples),
        "defaultConfiguration": {"level": _SARIF_LEVELS[rule.level]},
        "properties": {"tags": [rule.family]},
    }


def _sarif_result(
    file: FileResult, finding: dict[str, Any], index: int, fingerprint: str
) -> dict[str, Any]:
    region = {
        "startLine": finding["line"],
        "startColumn": finding["column"],
        "endLine": finding["end_line"],
        "endColumn": finding["end_column"],
    }
    if "quote" in finding:
        region["snippet"] = {"text": finding["quote"]}
    result = {
        "ruleId": finding["rule"],
        "ruleIndex": index,
        "level": _SARIF_LEVELS[finding["level"]],
        "message": {"text": finding["message"]},
        "partialFingerprints": {"primaryLocationLineHash": fingerprint},
        "locations": [
            {"physicalLocation": {"artifactLocation": _artifact(file), "region": region}}
        ],
    }
    # A .docx has no characters to count, so another tool could not apply its fixes.
    if (fix := finding.get("fix")) and fix["safe"] and not file.path.lower().endswith(".docx"):
        replacement = {
            "deletedRegion": {"charOffset": fix["start"], "charLength": fix["end"] - fix["start"]},
            "insertedContent": {"text": fix["replacement"]},
        }
        change = {"artifactLocation": _artifact(file), "replacements": [replacement]}
        result["fixes"] = [{"artifactChanges": [change]}]
    return result
