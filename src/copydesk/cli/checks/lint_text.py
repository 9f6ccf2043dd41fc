"""Lint's results, as a person reads them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from copydesk import lint
from copydesk.cli.output import Styled
from copydesk.page.blocks import Badge
from copydesk.text import counted
from copydesk.text.phrasing import printable


def show_results(results: lint.Results, write: Callable[..., None], *, brief: bool = False) -> None:
    """`brief` leaves out the findings and habits."""
    alone = len(results.files) == 1
    for file in results.files:
        record = file.record
        quiet = file.status == "passed" and not (alone or file.findings or record.get("fixed"))
        if file.status == "error" or quiet:
            continue
        for finding in () if brief else file.findings:
            write(
                Styled(f"{printable(file.path)}:{finding['line']}:{finding['column']}: ", "bold"),
                Badge(finding["level"]),
                f": {finding['message']} ",
                Styled(f"[{finding['rule']}]", "dim"),
            )
        write(f"{printable(file.path)}: ", Badge(file.status), f": {record['summary']}")
        if not brief and (alone or file.status == "failed"):
            _show_habits(record, write)
        if not brief and not alone:
            write()
    if totals := _totals(results):
        write(totals)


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
    if safe := sum(finding.get("fix", {}).get("safe", False) for finding in findings):
        parts.append(f"--fix can mend {counted(safe, 'finding', 'findings')}.")
    return " ".join(parts)
