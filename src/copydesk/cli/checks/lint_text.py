"""Lint's results, as a person reads them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from copydesk import lint
from copydesk.cli.output import Styled
from copydesk.page.blocks import Badge
from copydesk.text import counted
from copydesk.text.phrasing import printable

_COLLAPSED_FROM = 3
_SUMMED_FROM = 6
_LINES_SHOWN = 8


def show_results(
    results: lint.Results, write: Callable[..., None], *, brief: bool = False, every: bool = False
) -> None:
    """`brief` leaves out the findings and habits. `every` lists repeats one by one."""
    alone = len(results.files) == 1
    for file in results.files:
        record = file.record
        quiet = file.status == "passed" and not (alone or file.findings or record.get("fixed"))
        if file.status == "error" or quiet:
            continue
        if not brief:
            _show_findings(file, write, every=every)
        write(f"{printable(file.path)}: ", Badge(file.status), f": {record['summary']}")
        if not brief and (alone or file.status == "failed"):
            _show_habits(record, write)
        if not brief and not alone:
            write()
    if not brief:
        _show_rules(results, write)
    if totals := _totals(results):
        write(totals)


def _show_findings(file: lint.FileResult, write: Callable[..., None], *, every: bool) -> None:
    """Findings that give the same advice are shown once, with the lines of the others."""
    alike: dict[tuple[str, str], list[dict[str, Any]]] = {}
    for finding in file.findings:
        alike.setdefault(_advice(finding), []).append(finding)
    for finding in file.findings:
        same = alike[_advice(finding)]
        collapsed = len(same) >= _COLLAPSED_FROM and not every
        if collapsed and finding is not same[0]:
            continue
        write(
            Styled(f"{printable(file.path)}:{finding['line']}:{finding['column']}: ", "bold"),
            Badge(finding["level"]),
            f": {finding['message']} ",
            Styled(f"[{finding['rule']}]", "dim"),
        )
        if collapsed:
            where = _on_lines(each["line"] for each in same[1:])
            write(Styled(f"  and {len(same) - 1:,} more like it, {where}", "dim"))


def _advice(finding: dict[str, Any]) -> tuple[str, str]:
    """A message that counts its kind (“one of 12 dashes”) gives one advice, whatever it quotes."""
    message = finding["message"].casefold()
    return finding["rule"], "" if re.search(r"\bone of \d+ ", message) else message


def _on_lines(lines: Iterable[int]) -> str:
    distinct = list(dict.fromkeys(lines))
    listed = ", ".join(map(str, distinct[:_LINES_SHOWN])) + "…" * (len(distinct) > _LINES_SHOWN)
    return f"on {'line' if len(distinct) == 1 else 'lines'} {listed}"


def _show_rules(results: lint.Results, write: Callable[..., None]) -> None:
    """The findings counted by rule, if there are too many to count at a glance."""
    counts = Counter(finding["rule"] for file in results.files for finding in file.findings)
    if counts.total() < _SUMMED_FROM:
        return
    files = Counter(rule for file in results.files for rule in {f["rule"] for f in file.findings})
    alone = len(results.files) == 1
    if alone:
        write()
    write(Styled(f"{counted(counts.total(), 'finding')}, by rule:", "bold"))
    for rule, count in counts.most_common():
        spread = "" if alone else f" in {counted(files[rule], 'file')}"
        write(f"  {count:5,}  {rule}", Styled(spread, "dim"))


def _show_habits(record: dict[str, Any], write: Callable[..., None]) -> None:
    for habit in record["habits"]:
        if habit["points"] < 0.05:
            continue
        unit = habit["unit"] if habit["unit"].startswith("%") else f" {habit['unit']}"
        write(
            f"  {habit['points']:5.1f}  {habit['title']}: {habit['value']:g}{unit} ",
            Styled(f"(usual: {habit['usual']:g})", "dim"),
        )
        if record["status"] == "failed" and habit["points"] >= 1:
            examples = f" Here: {', '.join(habit['examples'])}." if habit["examples"] else ""
            write(Styled(f"         {habit['advice']}{examples}", "dim"))
            write(Styled(f"         Start {_on_lines(habit['lines'])}.", "dim"))
    if record["status"] == "failed" and record["tell_score"] >= record["threshold"]:
        write(Styled("  --all shows every match that was counted.", "dim"))
    if excused := sum(record["excused"].values()):
        write(f"  Left alone as the author's own: {counted(excused, 'match', 'matches')}.")


def _totals(results: lint.Results) -> str:
    parts = []
    if len(results.files) != 1:
        names = {"error": "could not be read"}
        counts = [f"{n} {names.get(status, status)}" for status, n in results.counts.most_common()]
        listed = f": {', '.join(counts)}" if counts else " to check"
        parts.append(f"{counted(len(results.files), 'file', 'files')}{listed}.")
    if results.unchanged:
        parts.append(f"{results.unchanged} unchanged in git.")
    if any("fixed" in file.record for file in results.files):
        fixed = sum(file.record.get("fixed", 0) for file in results.files)
        parts.append(f"Made {counted(fixed, 'fix', 'fixes')}.")
    findings = (finding for file in results.files for finding in file.findings)
    # A patch also mends what a baseline leaves out of the findings.
    patched = sum(file.record.get("fixable", 0) for file in results.files)
    if safe := patched or sum(finding.get("fix", {}).get("safe", False) for finding in findings):
        parts.append(f"--fix can mend {counted(safe, 'finding', 'findings')}.")
    return " ".join(parts)
