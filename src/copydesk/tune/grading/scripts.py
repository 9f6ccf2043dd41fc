"""Evals that are programs. One runs only after this user has read and approved that very text."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from copydesk.store import user_file, write_atomic
from copydesk.tune.grading.evals import EvalResult
from copydesk.tune.original.skill import digest

SECONDS = 20
_INHERITED = ("PATH", "SYSTEMROOT", "LANG", "LC_ALL")
"""Keys and tokens in the environment are none of a script's business."""


def approve(source: str) -> None:
    write_atomic(_approval(source), source)


def is_approved(source: str) -> bool:
    return _approval(source).is_file()


def run_script(source: str, given: str, output: str) -> EvalResult:
    """The script reads {"input", "output"} as JSON, and exits 0 to pass or 1 to fail."""
    if not is_approved(source):
        return EvalResult("unjudged", "The script has not been approved.")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "check.py").write_text(source, encoding="utf-8")
        try:
            ran = subprocess.run(
                [sys.executable, "-I", "-X", "utf8", "check.py"],
                input=json.dumps({"input": given, "output": output}),
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                cwd=folder,
                env={name: os.environ[name] for name in _INHERITED if name in os.environ},
                timeout=SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            return EvalResult("unjudged", f"The script ran for over {SECONDS} s and was stopped.")
    # Python also exits with 1 when it crashes, which must not pass for a verdict.
    crashed = 'check.py", line ' in ran.stderr
    if ran.returncode not in (0, 1) or (ran.returncode and crashed):
        last = ran.stderr.strip().rpartition("\n")[2]
        return EvalResult(
            "unjudged", f"The script broke: {last or f'exit status {ran.returncode}'}"
        )
    return EvalResult(
        "fail" if ran.returncode else "pass", (ran.stdout or ran.stderr).strip()[:300]
    )


def _approval(source: str) -> Path:
    """Beside the user's own settings, since a workspace could come from anyone."""
    return user_file().with_name("approved-scripts") / f"{digest(source)}.py"
