"""Run the checks that code can make."""

from __future__ import annotations

import re

from copydesk import text
from copydesk.errors import InputError
from copydesk.store import Project, parse_json, parse_yaml
from copydesk.tune.grading.evals import Check, EvalResult
from copydesk.tune.grading.scripts import run_script

_FENCED = re.compile(r"\A```\w*\n(.*)\n```\Z", re.S)


def run_check(check: Check, given: str, output: str, project: Project) -> EvalResult:
    """A check that cannot be made is unjudged, with the reason."""
    try:
        match check.kind:
            case "contains" | "pattern":
                return _presence(check, output)
            case "count":
                return _count(check, output)
            case "json":
                return _json(check, output)
            case "script":
                return run_script(check.script, given, output)
            case "lint":
                return _lint(text.parse(output))
            case "voice":
                return _voice(check.voice, text.parse(output), project)
            case "facts":
                return _facts(text.parse(given), text.parse(output))
            case "verify":
                return _verify(check.evidence, given, text.parse(output), project)
    except InputError as error:
        return EvalResult("unjudged", str(error))


def _result(passed: bool, reason: str, quote: str = "") -> EvalResult:
    return EvalResult("pass" if passed else "fail", reason, quote[:200])


def _presence(check: Check, output: str) -> EvalResult:
    if check.kind == "pattern":
        found = [match[0] for match in text.UserPattern(check.text, "the check").matches(output)]
    else:
        phrase, whole = (" ".join(text.fold(part).split()) for part in (check.text, output))
        found = [check.text] if phrase in whole else []
    reason = f"It has “{found[0][:80]}”." if found else f"Nothing matches “{check.text}”."
    return _result(bool(found) != check.absent, reason, found[0] if found else "")


def _count(check: Check, output: str) -> EvalResult:
    match check.unit:
        case "words":
            number = len(text.words(output))
        case "lines":
            number = sum(bool(line.strip()) for line in output.splitlines())
        case "sentences":
            number = len(text.parse(output).sentences)
        case "characters":
            number = len(output.strip())
        case "matches":
            number = len(text.UserPattern(check.text, "the check").matches(output))
    within = number >= (check.min or 0) and (check.max is None or number <= check.max)
    return _result(within, f"It has {number} {check.unit}.")


def _json(check: Check, output: str) -> EvalResult:
    try:
        value = parse_json(_FENCED.sub(r"\1", output.strip()), "the output")
    except (InputError, ValueError):
        return _result(False, "It is not JSON.")
    for key in filter(None, check.field.split(".")):
        if isinstance(value, list):
            value = {str(index): item for index, item in enumerate(value)}
        if not isinstance(value, dict) or key not in value:
            return _result(False, f"It has no {check.field}.")
        value = value[key]
    spelt = {"True": "true", "False": "false", "None": "null"}.get(repr(value), str(value))
    return _result(check.equals in (None, spelt), f"{check.field or 'The value'} is {spelt[:80]}.")


def _lint(output: text.Document) -> EvalResult:
    from copydesk import lint

    report = lint.check(output)
    quote = output.quote(report.findings[0].span) if report.findings else ""
    return _result(report.passed, f"lint has {len(report.findings)} finding(s).", quote)


def _voice(name: str, output: text.Document, project: Project) -> EvalResult:
    from copydesk import voice

    verdict = voice.load(name, project).score(output).verdict
    if verdict == "provisional":
        return EvalResult("unjudged", "There is too little text for the voice to give a verdict.")
    return _result(verdict == "alike", f"The voice's verdict is “{verdict}”.")


def _facts(given: text.Document, output: text.Document) -> EvalResult:
    from copydesk import facts

    moved = facts.compare(given, output).certain
    return _result(not moved, " ".join(change.message for change in moved[:3]) or "No fact moved.")


def _verify(evidence: str, given: str, output: text.Document, project: Project) -> EvalResult:
    from copydesk import writer

    if evidence:
        quotes = writer.load_evidence(project.inside(evidence), confine=project)
    else:
        data = parse_yaml(given, "the input")
        quotes = writer.parse_evidence(data, "the input", project.root, confine=project)
    defects = writer.verify(output, quotes).defects
    return _result(not defects, " ".join(fault.message for fault in defects[:3]) or "No defect.")
